<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="orchard-varieties.html" title="Apples we grow" version="1">
  <table index="0" kind="row-wise" xsi:type="Variety_Harvest_b4e108" heading="Apples we grow">
    <record>
      <Variety>Early Amber</Variety>
      <Harvest>August</Harvest>
      <Use>Dessert</Use>
      <Trees value="120">120</Trees>
    </record>
    <record>
      <Variety>Fenwick Russet</Variety>
      <Harvest>October</Harvest>
      <Use>Cider</Use>
      <Trees value="340">340</Trees>
    </record>
    <record>
      <Variety>Winter Queen</Variety>
      <Harvest>November</Harvest>
      <Use>Cooking</Use>
      <Trees value="85">85</Trees>
    </record>
  </table>
</tables>
