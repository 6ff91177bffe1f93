<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="telescope-log.html" title="Observing log" version="1">
  <table index="0" kind="mix-cell" xsi:type="Object_Date_0bd405" heading="Observing log">
    <record>
      <Object>M31</Object>
      <Date value="2023-09-14">2023-09-14</Date>
      <Start value="22:40:00">22:40</Start>
      <Seeing>good</Seeing>
    </record>
    <record>
      <Object>M57</Object>
      <Date value="2023-09-15">2023-09-15</Date>
      <Start value="23:05:00">23:05</Start>
      <Seeing>fair</Seeing>
    </record>
    <record>
      <Object>M13</Object>
      <Date value="2023-09-21">2023-09-21</Date>
      <Start value="21:30:00">21:30</Start>
      <Seeing>good</Seeing>
    </record>
    <record>
      <Object>M42</Object>
      <Date value="2023-11-02">2023-11-02</Date>
      <Start value="01:15:00">01:15</Start>
      <Seeing>poor</Seeing>
    </record>
  </table>
</tables>
