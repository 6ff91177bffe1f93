<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="crop-report.html" title="Annual Crop Report" version="1">
  <table index="2" kind="time" xsi:type="Crop_Area_d03ab2" heading="Annual Crop Report">
    <caption>Table 4. Area and yield of field crops</caption>
    <group label="Grains">
      <record>
        <Crop>Wheat</Crop>
        <Area_acres label="Area (acres)">
          <_1999 label="1999" value="12400" unit="acres">12,400</_1999>
          <_2000 label="2000" value="13150" unit="acres">13,150</_2000>
        </Area_acres>
        <Yield_bushels label="Yield (bushels)">
          <_1999 label="1999" value="41.2" unit="bushels">41.2</_1999>
          <_2000 label="2000" value="43.0" unit="bushels">43.0</_2000>
        </Yield_bushels>
      </record>
      <record>
        <Crop>Barley</Crop>
        <Area_acres label="Area (acres)">
          <_1999 label="1999" value="8020" unit="acres">8,020</_1999>
          <_2000 label="2000" value="7660" unit="acres">7,660</_2000>
        </Area_acres>
        <Yield_bushels label="Yield (bushels)">
          <_1999 label="1999" value="58.5" unit="bushels">58.5</_1999>
          <_2000 label="2000" value="55.1" unit="bushels">55.1</_2000>
        </Yield_bushels>
      </record>
      <record>
        <Crop>Oats</Crop>
        <Area_acres label="Area (acres)">
          <_1999 label="1999" value="2310" unit="acres">2,310</_1999>
          <_2000 label="2000">(D)</_2000>
        </Area_acres>
        <Yield_bushels label="Yield (bushels)">
          <_1999 label="1999" value="61.0" unit="bushels">61.0</_1999>
          <_2000 label="2000">(D)</_2000>
        </Yield_bushels>
      </record>
    </group>
    <group label="Oilseeds">
      <record>
        <Crop>Flax</Crop>
        <Area_acres label="Area (acres)">
          <_1999 label="1999" value="940" unit="acres">940</_1999>
          <_2000 label="2000" value="1105" unit="acres">1,105</_2000>
        </Area_acres>
        <Yield_bushels label="Yield (bushels)">
          <_1999 label="1999" value="18.7" unit="bushels">18.7</_1999>
          <_2000 label="2000" value="19.4" unit="bushels">19.4</_2000>
        </Yield_bushels>
      </record>
      <record>
        <Crop>Canola</Crop>
        <Area_acres label="Area (acres)">
          <_1999 label="1999" value="3480" unit="acres">3,480</_1999>
          <_2000 label="2000" value="4020" unit="acres">4,020</_2000>
        </Area_acres>
        <Yield_bushels label="Yield (bushels)">
          <_1999 label="1999" value="29.9" unit="bushels">29.9</_1999>
          <_2000 label="2000" value="31.6" unit="bushels">31.6</_2000>
        </Yield_bushels>
      </record>
    </group>
    <note mark="D">Withheld to avoid disclosing data for single farms.</note>
  </table>
</tables>
