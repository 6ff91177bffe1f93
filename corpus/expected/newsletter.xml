<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="newsletter.html" title="Your order is on its way" version="1">
  <table index="2" kind="column-wise" xsi:type="Item_Qty_f9b18b">
    <caption>Your order is on its way</caption>
    <record>
      <Item>Mooring line, 12 m</Item>
      <Qty value="2">2</Qty>
      <Price value="38.00" unit="£">£38.00</Price>
    </record>
    <record>
      <Item>Whipping twine</Item>
      <Qty value="1">1</Qty>
      <Price value="4.50" unit="£">£4.50</Price>
    </record>
    <record>
      <Item>Splicing fid</Item>
      <Qty value="1">1</Qty>
      <Price value="11.25" unit="£">£11.25</Price>
    </record>
  </table>
</tables>
