<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="ferry-particulars.html" title="MV Guillemot" version="1">
  <table index="0" kind="row-wise" xsi:type="Dimensions_Capacity_e0fdf8" heading="MV Guillemot">
    <record>
      <Dimensions>
        <Length value="54.3" unit="m">54.3 m</Length>
        <Beam value="13.4" unit="m">13.4 m</Beam>
        <Draught value="3.1" unit="m">3.1 m</Draught>
      </Dimensions>
      <Capacity>
        <Passengers value="250">250</Passengers>
        <Cars value="32">32</Cars>
      </Capacity>
      <Machinery>
        <Power value="2400" unit="kW">2,400 kW</Power>
        <Speed value="14" unit="knots">14 knots</Speed>
      </Machinery>
    </record>
  </table>
</tables>
