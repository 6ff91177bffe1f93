<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="german-towns.html" title="Gemeinden im Landkreis" version="1">
  <table index="0" kind="column-wise" xsi:type="Gemeinde_Einwohner_951878" heading="Gemeinden im Landkreis">
    <record>
      <Gemeinde>Altenried</Gemeinde>
      <Einwohner value="12480">12.480</Einwohner>
      <Fläche_km2 label="Fläche (km²)" value="41.75" unit="km²">41,75</Fläche_km2>
      <Stand value="2023-12-31">31.12.2023</Stand>
    </record>
    <record>
      <Gemeinde>Birkenau am See</Gemeinde>
      <Einwohner value="3905">3.905</Einwohner>
      <Fläche_km2 label="Fläche (km²)" value="18.20" unit="km²">18,20</Fläche_km2>
      <Stand value="2023-12-31">31.12.2023</Stand>
    </record>
    <record>
      <Gemeinde>Eschfelde</Gemeinde>
      <Einwohner value="27113">27.113</Einwohner>
      <Fläche_km2 label="Fläche (km²)" value="66.08" unit="km²">66,08</Fläche_km2>
      <Stand value="2023-06-30">30.06.2023</Stand>
    </record>
    <record>
      <Gemeinde>Mühlgrund</Gemeinde>
      <Einwohner value="1264">1.264</Einwohner>
      <Fläche_km2 label="Fläche (km²)" value="9.93" unit="km²">9,93</Fläche_km2>
      <Stand value="2023-12-31">31.12.2023</Stand>
    </record>
  </table>
</tables>
