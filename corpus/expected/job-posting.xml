<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="job-posting.html" title="County Job Bank" version="1">
  <table index="2" kind="row-wise" xsi:type="Position_Department_cb705a">
    <caption>County Job Bank</caption>
    <record>
      <Position>Assistant Surveyor</Position>
      <Department>Roads and Bridges</Department>
      <Salary>$31,200 - $38,900</Salary>
      <Hours>8:00 to 16:30</Hours>
      <Closing_date label="Closing date" value="2001-06-15">June 15, 2001</Closing_date>
      <Duties>Measures sites, keeps field notes and prepares drawings under the direction of the county surveyor.</Duties>
    </record>
  </table>
</tables>
