<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="river-gauges.html" title="River Levels" version="1">
  <table index="2" kind="column-wise" xsi:type="Station_Level_b78b34">
    <caption>River Levels</caption>
    <record>
      <Station>Millbrook Weir</Station>
      <Level_ft label="Level (ft)" value="4.2" unit="ft">4.2</Level_ft>
      <Change value="0.3">+0.3</Change>
      <Flood_stage label="Flood stage" value="9.0">9.0</Flood_stage>
    </record>
    <record>
      <Station>Fenwick Bridge</Station>
      <Level_ft label="Level (ft)" value="6.8" unit="ft">6.8</Level_ft>
      <Change value="0.5">+0.5</Change>
      <Flood_stage label="Flood stage" value="12.0">12.0</Flood_stage>
    </record>
    <record>
      <Station>Oakhurst Lock</Station>
      <Level_ft label="Level (ft)" value="5.1" unit="ft">5.1</Level_ft>
      <Change value="-0.1">-0.1</Change>
      <Flood_stage label="Flood stage" value="10.5">10.5</Flood_stage>
    </record>
    <record>
      <Station>Eastgate Ford</Station>
      <Level_ft label="Level (ft)" value="2.9" unit="ft">2.9</Level_ft>
      <Change value="0.0">0.0</Change>
      <Flood_stage label="Flood stage" value="7.0">7.0</Flood_stage>
    </record>
    <record>
      <Station>Saltby Quay</Station>
      <Level_ft label="Level (ft)" value="8.4" unit="ft">8.4</Level_ft>
      <Change value="1.2">+1.2</Change>
      <Flood_stage label="Flood stage" value="14.0">14.0</Flood_stage>
    </record>
    <record>
      <Station>Marsh End</Station>
      <Level_ft label="Level (ft)" value="3.3" unit="ft">3.3</Level_ft>
      <Change value="-0.2">-0.2</Change>
      <Flood_stage label="Flood stage" value="6.5">6.5</Flood_stage>
    </record>
  </table>
</tables>
