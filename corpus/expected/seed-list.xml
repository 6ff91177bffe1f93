<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="seed-list.html" title="Seed exchange" version="1">
  <table index="0" kind="column-wise" xsi:type="column_column_e67cf3" heading="Packets left from last season">
    <record>
      <column_1 label="">Runner bean</column_1>
      <column_2 label="">Scarlet Tower</column_2>
      <column_3 label="" value="14">14</column_3>
      <column_4 label="" value="1.20" unit="£">£1.20</column_4>
    </record>
    <record>
      <column_1 label="">Beetroot</column_1>
      <column_2 label="">Ruby Globe</column_2>
      <column_3 label="" value="32">32</column_3>
      <column_4 label="" value="0.90" unit="£">£0.90</column_4>
    </record>
    <record>
      <column_1 label="">Leek</column_1>
      <column_2 label="">Winter Giant</column_2>
      <column_3 label="" value="8">8</column_3>
      <column_4 label="" value="1.05" unit="£">£1.05</column_4>
    </record>
    <record>
      <column_1 label="">Parsnip</column_1>
      <column_2 label="">Long White</column_2>
      <column_3 label="" value="21">21</column_3>
      <column_4 label="" value="0.85" unit="£">£0.85</column_4>
    </record>
    <record>
      <column_1 label="">Radish</column_1>
      <column_2 label="">Early Red</column_2>
      <column_3 label="" value="40">40</column_3>
      <column_4 label="" value="0.60" unit="£">£0.60</column_4>
    </record>
    <record>
      <column_1 label="">Kale</column_1>
      <column_2 label="">Frost Curl</column_2>
      <column_3 label="" value="17">17</column_3>
      <column_4 label="" value="1.10" unit="£">£1.10</column_4>
    </record>
  </table>
</tables>
