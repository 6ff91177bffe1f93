<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="wildlife-survey.html" title="Hedgerow survey" version="1">
  <table index="0" kind="column-wise" xsi:type="Animal_Colour_7f7cab" heading="Hedgerow survey">
    <record>
      <Animal>badger</Animal>
      <Colour>grey</Colour>
      <Habitat>wood</Habitat>
    </record>
    <record>
      <Animal>fox</Animal>
      <Colour>red</Colour>
      <Habitat>meadow</Habitat>
    </record>
    <record>
      <Animal>otter</Animal>
      <Colour>brown</Colour>
      <Habitat>river</Habitat>
    </record>
    <record>
      <Animal>mole</Animal>
      <Colour>black</Colour>
      <Habitat>garden</Habitat>
    </record>
  </table>
</tables>
