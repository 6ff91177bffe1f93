<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="medal-tables.html" title="Regatta results" version="1">
  <table index="0" kind="composite" xsi:type="composite" heading="Regatta results">
    <table index="0" part="0" kind="column-wise" xsi:type="Place_Crew_fbe993" heading="Regatta results">
      <record>
        <Place value="1">1</Place>
        <Crew>Oakhurst A</Crew>
        <Time>7:42.1</Time>
      </record>
      <record>
        <Place value="2">2</Place>
        <Crew>Fenwick</Crew>
        <Time>7:49.8</Time>
      </record>
      <record>
        <Place value="3">3</Place>
        <Crew>Saltby</Crew>
        <Time>7:55.3</Time>
      </record>
      <record>
        <Place value="4">4</Place>
        <Crew>Oakhurst B</Crew>
        <Time>8:10.0</Time>
      </record>
    </table>
    <table index="0" part="1" kind="column-wise" xsi:type="Place_Crew_fbe993" heading="Regatta results">
      <record>
        <Place value="1">1</Place>
        <Crew>Saltby</Crew>
        <Time>6:58.4</Time>
      </record>
      <record>
        <Place value="2">2</Place>
        <Crew>Oakhurst A</Crew>
        <Time>7:01.0</Time>
      </record>
      <record>
        <Place value="3">3</Place>
        <Crew>Millbrook</Crew>
        <Time>7:12.6</Time>
      </record>
      <record>
        <Place value="4">4</Place>
        <Crew>Eastgate</Crew>
        <Time>7:20.9</Time>
      </record>
    </table>
  </table>
</tables>
