<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="farm-shop.html" title="This week in the farm shop" version="1">
  <table index="0" kind="composite" xsi:type="composite" heading="This week in the farm shop">
    <table index="0" part="0" kind="column-wise" xsi:type="Vegetable_Unit_f9e847" heading="This week in the farm shop">
      <record>
        <Vegetable>Leeks</Vegetable>
        <Unit>kg</Unit>
        <Price value="2.40">2.40</Price>
      </record>
      <record>
        <Vegetable>Carrots</Vegetable>
        <Unit>kg</Unit>
        <Price value="1.10">1.10</Price>
      </record>
      <record>
        <Vegetable>Chard</Vegetable>
        <Unit>bunch</Unit>
        <Price value="1.80">1.80</Price>
      </record>
      <record>
        <Vegetable>Squash</Vegetable>
        <Unit>each</Unit>
        <Price value="2.75">2.75</Price>
      </record>
    </table>
    <table index="0" part="1" kind="column-wise" xsi:type="Cheese_Milk_e1d386" heading="This week in the farm shop">
      <record>
        <Cheese>Fenwick Blue</Cheese>
        <Milk>Cow</Milk>
        <Age_months label="Age (months)" value="4" unit="months">4</Age_months>
      </record>
      <record>
        <Cheese>Holm Tomme</Cheese>
        <Milk>Goat</Milk>
        <Age_months label="Age (months)" value="6" unit="months">6</Age_months>
      </record>
      <record>
        <Cheese>Old Saltby</Cheese>
        <Milk>Ewe</Milk>
        <Age_months label="Age (months)" value="18" unit="months">18</Age_months>
      </record>
      <record>
        <Cheese>Marsh Curd</Cheese>
        <Milk>Cow</Milk>
        <Age_months label="Age (months)" value="1" unit="months">1</Age_months>
      </record>
    </table>
  </table>
</tables>
