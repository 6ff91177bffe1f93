<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="camera-specs.html" title="Lumen X2 specifications" version="1">
  <table index="0" kind="row-wise" xsi:type="Sensor_Lens_3a3be3" heading="Lumen X2 specifications">
    <record>
      <Sensor value="24.2" unit="megapixels">24.2 megapixels</Sensor>
      <Lens_mount label="Lens mount">LX bayonet</Lens_mount>
      <Shutter_speed label="Shutter speed">1/4000 to 30 s</Shutter_speed>
      <Screen>3.0 in, tilting</Screen>
      <Weight value="412" unit="g">412 g</Weight>
      <Price value="749.00" unit="$">$749.00</Price>
    </record>
  </table>
</tables>
