<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="trail-guide.html" title="Walks from the village" version="1">
  <table index="0" kind="column-wise" xsi:type="Route_Distance_02c9a2" heading="Walks from the village">
    <record>
      <Route>Beacon Loop</Route>
      <Distance value="6.5" unit="km">6.5 km</Distance>
      <Ascent value="210" unit="m">210 m</Ascent>
      <Grade>Easy</Grade>
      <Start>Church car park</Start>
    </record>
    <record>
      <Route>Three Tarns</Route>
      <Distance value="14.2" unit="km">14.2 km</Distance>
      <Ascent value="640" unit="m">640 m</Ascent>
      <Grade>Hard</Grade>
      <Start>Quarry gate</Start>
    </record>
    <record>
      <Route>River Path</Route>
      <Distance value="4.0" unit="km">4.0 km</Distance>
      <Ascent value="15" unit="m">15 m</Ascent>
      <Grade>Easy</Grade>
      <Start>Old bridge</Start>
    </record>
    <record>
      <Route>Drovers' Way</Route>
      <Distance value="11.8" unit="km">11.8 km</Distance>
      <Ascent value="380" unit="m">380 m</Ascent>
      <Grade>Moderate</Grade>
      <Start>Market square</Start>
    </record>
  </table>
</tables>
