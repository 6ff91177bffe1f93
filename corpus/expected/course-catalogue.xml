<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="course-catalogue.html" title="Evening courses" version="1">
  <table index="0" kind="column-wise" xsi:type="Department_Course_1caeb7" heading="Evening courses">
    <group label="Crafts">
      <record>
        <Department>Crafts</Department>
        <Course>Pottery</Course>
        <Weeks value="10">10</Weeks>
        <Fee value="180" unit="€">€180</Fee>
      </record>
      <record>
        <Department>Crafts</Department>
        <Course>Weaving</Course>
        <Weeks value="8">8</Weeks>
        <Fee value="150" unit="€">€150</Fee>
      </record>
      <record>
        <Department>Crafts</Department>
        <Course>Woodturning</Course>
        <Weeks value="6">6</Weeks>
        <Fee value="165" unit="€">€165</Fee>
      </record>
    </group>
    <group label="Languages">
      <record>
        <Department>Languages</Department>
        <Course>Italian I</Course>
        <Weeks value="12">12</Weeks>
        <Fee value="140" unit="€">€140</Fee>
      </record>
      <record>
        <Department>Languages</Department>
        <Course>Italian II</Course>
        <Weeks value="12">12</Weeks>
        <Fee value="140" unit="€">€140</Fee>
      </record>
    </group>
    <record>
      <Department>Music</Department>
      <Course>Choir</Course>
      <Weeks value="20">20</Weeks>
      <Fee value="60" unit="€">€60</Fee>
    </record>
  </table>
</tables>
