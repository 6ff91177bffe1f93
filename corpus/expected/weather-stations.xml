<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="weather-stations.html" title="Station summaries" version="1">
  <table index="0" kind="composite" xsi:type="composite" heading="Station summaries">
    <table index="0" part="0" kind="time" xsi:type="Rainfall_Spring_943ea3" heading="Station summaries">
      <record>
        <Rainfall_mm label="Rainfall (mm)">Ward Hill</Rainfall_mm>
        <Spring value="210">210</Spring>
        <Summer value="164">164</Summer>
        <Autumn value="305">305</Autumn>
        <Winter value="342">342</Winter>
      </record>
      <record>
        <Rainfall_mm label="Rainfall (mm)">Saltby Quay</Rainfall_mm>
        <Spring value="148">148</Spring>
        <Summer value="120">120</Summer>
        <Autumn value="231">231</Autumn>
        <Winter value="255">255</Winter>
      </record>
    </table>
    <table index="0" part="1" kind="column-wise" xsi:type="Station_Opened_f54133" heading="Station summaries">
      <record>
        <Station>Ward Hill</Station>
        <Opened value="1961">1961</Opened>
        <Height_m label="Height (m)" value="212" unit="m">212</Height_m>
        <Observer>Coastguard</Observer>
        <Instrument>Tipping bucket</Instrument>
      </record>
      <record>
        <Station>Saltby Quay</Station>
        <Opened value="1908">1908</Opened>
        <Height_m label="Height (m)" value="4" unit="m">4</Height_m>
        <Observer>Harbour office</Observer>
        <Instrument>Copper gauge</Instrument>
      </record>
    </table>
  </table>
</tables>
