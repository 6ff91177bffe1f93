<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="infobox-island.html" title="Skerrow" version="1">
  <table index="0" kind="row-wise" xsi:type="Location_Area_a438c2" heading="Skerrow">
    <caption>Skerrow</caption>
    <record>
      <Location>North Sound</Location>
      <Area value="41.6" unit="km²">41.6 km²</Area>
      <Highest_point label="Highest point">Ward Hill, 212 m</Highest_point>
      <Population value="1184" note="1">1,184</Population>
      <Main_settlement label="Main settlement" href="/wiki/Saltby">Saltby</Main_settlement>
      <Website href="https://skerrow.example/">skerrow.example</Website>
    </record>
    <note mark="1">Island census.</note>
  </table>
</tables>
