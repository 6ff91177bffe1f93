<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="class-timetable.html" title="Year 9 Timetable" version="1">
  <table index="2" kind="time" xsi:type="column_Monday_b672fd">
    <caption>Year 9 Timetable</caption>
    <record>
      <column_1 label="" value="09:00:00">09:00</column_1>
      <Monday>Maths</Monday>
      <Tuesday>English</Tuesday>
      <Wednesday>Science</Wednesday>
      <Thursday>French</Thursday>
      <Friday>Maths</Friday>
    </record>
    <record>
      <column_1 label="" value="10:00:00">10:00</column_1>
      <Monday>History</Monday>
      <Tuesday>Maths</Tuesday>
      <Wednesday>Science</Wednesday>
      <Thursday>Art</Thursday>
      <Friday>English</Friday>
    </record>
    <record>
      <column_1 label="" value="11:15:00">11:15</column_1>
      <Monday>Games</Monday>
      <Tuesday>Geography</Tuesday>
      <Wednesday>English</Wednesday>
      <Thursday>Maths</Thursday>
      <Friday>Music</Friday>
    </record>
    <record>
      <column_1 label="" value="12:15:00">12:15</column_1>
      <Monday>Games</Monday>
      <Tuesday>French</Tuesday>
      <Wednesday>History</Wednesday>
      <Thursday>Science</Thursday>
      <Friday>Drama</Friday>
    </record>
  </table>
</tables>
