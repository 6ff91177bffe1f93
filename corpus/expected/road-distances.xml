<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="road-distances.html" title="Distances by road" version="1">
  <table index="0" kind="time" xsi:type="column_Eastgate_1223ba" heading="Distances by road">
    <caption>Kilometres between towns</caption>
    <record>
      <column_1 label="">Eastgate</column_1>
      <Eastgate missing="true">–</Eastgate>
      <Fenwick value="18">18</Fenwick>
      <Millbrook value="42">42</Millbrook>
      <Saltby value="65">65</Saltby>
    </record>
    <record>
      <column_1 label="">Fenwick</column_1>
      <Eastgate value="18">18</Eastgate>
      <Fenwick missing="true">–</Fenwick>
      <Millbrook value="27">27</Millbrook>
      <Saltby value="51">51</Saltby>
    </record>
    <record>
      <column_1 label="">Millbrook</column_1>
      <Eastgate value="42">42</Eastgate>
      <Fenwick value="27">27</Fenwick>
      <Millbrook missing="true">–</Millbrook>
      <Saltby value="33">33</Saltby>
    </record>
    <record>
      <column_1 label="">Saltby</column_1>
      <Eastgate value="65">65</Eastgate>
      <Fenwick value="51">51</Fenwick>
      <Millbrook value="33">33</Millbrook>
      <Saltby missing="true">–</Saltby>
    </record>
  </table>
</tables>
