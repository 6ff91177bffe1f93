<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="club-history.html" title="Oakhurst Rowing Club" version="1">
  <table index="2" kind="column-wise" xsi:type="column_column_8aff57" heading="Milestones">
    <record>
      <column_1 label="" value="1921">1921</column_1>
      <column_2 label="">Club founded at the Ferry Inn</column_2>
    </record>
    <record>
      <column_1 label="" value="1934">1934</column_1>
      <column_2 label="">First boathouse built</column_2>
    </record>
    <record>
      <column_1 label="" value="1958">1958</column_1>
      <column_2 label="">Women's section formed</column_2>
    </record>
    <record>
      <column_1 label="" value="1977">1977</column_1>
      <column_2 label="">Boathouse lost in the spring flood</column_2>
    </record>
    <record>
      <column_1 label="" value="1980">1980</column_1>
      <column_2 label="">New boathouse opened</column_2>
    </record>
    <record>
      <column_1 label="" value="1999">1999</column_1>
      <column_2 label="">First win at the county regatta</column_2>
    </record>
  </table>
</tables>
