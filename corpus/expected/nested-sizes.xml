<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="nested-sizes.html" title="Work jackets" version="1">
  <table index="0" kind="column-wise" xsi:type="Model_Fabric_bba35f" heading="Work jackets">
    <record>
      <Model>Deckhand</Model>
      <Fabric>Canvas</Fabric>
      <Sizes><table index="1" kind="column-wise" xsi:type="Size_Chest_704070" heading="Work jackets">
          <record>
            <Size>S</Size>
            <Chest_cm label="Chest (cm)" value="92" unit="cm">92</Chest_cm>
          </record>
          <record>
            <Size>M</Size>
            <Chest_cm label="Chest (cm)" value="100" unit="cm">100</Chest_cm>
          </record>
          <record>
            <Size>L</Size>
            <Chest_cm label="Chest (cm)" value="108" unit="cm">108</Chest_cm>
          </record>
        </table></Sizes>
    </record>
    <record>
      <Model>Pilot</Model>
      <Fabric>Waxed cotton</Fabric>
      <Sizes><table index="2" kind="column-wise" xsi:type="Size_Chest_704070" heading="Work jackets">
          <record>
            <Size>S</Size>
            <Chest_cm label="Chest (cm)" value="96" unit="cm">96</Chest_cm>
          </record>
          <record>
            <Size>M</Size>
            <Chest_cm label="Chest (cm)" value="104" unit="cm">104</Chest_cm>
          </record>
          <record>
            <Size>L</Size>
            <Chest_cm label="Chest (cm)" value="112" unit="cm">112</Chest_cm>
          </record>
        </table></Sizes>
    </record>
  </table>
</tables>
