<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="invoice.html" title="Invoice 2024-0117" version="1">
  <table index="0" kind="composite" xsi:type="composite" heading="Invoice 2024-0117">
    <table index="0" part="0" kind="row-wise" xsi:type="Customer_Date_29619d" heading="Invoice 2024-0117">
      <record>
        <Customer>Oakhurst Rowing Club</Customer>
        <Date value="2024-02-12">12 February 2024</Date>
        <Terms value="30" unit="days">30 days</Terms>
      </record>
    </table>
    <table index="0" part="1" kind="column-wise" xsi:type="Item_Quantity_52dffe" heading="Invoice 2024-0117">
      <record>
        <Item>Oar, ash, 3.7 m</Item>
        <Quantity value="4">4</Quantity>
        <Unit_price label="Unit price" value="86.00">86.00</Unit_price>
        <Amount value="344.00">344.00</Amount>
      </record>
      <record>
        <Item>Rowlock, bronze</Item>
        <Quantity value="8">8</Quantity>
        <Unit_price label="Unit price" value="14.50">14.50</Unit_price>
        <Amount value="116.00">116.00</Amount>
      </record>
      <record>
        <Item>Varnish, 1 litre</Item>
        <Quantity value="3">3</Quantity>
        <Unit_price label="Unit price" value="19.00">19.00</Unit_price>
        <Amount value="57.00">57.00</Amount>
      </record>
    </table>
  </table>
</tables>
