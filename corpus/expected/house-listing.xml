<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="house-listing.html" title="14 Chandlers Row" version="1">
  <table index="2" kind="mix-cell" xsi:type="Price_Bedrooms_1dc99c">
    <caption>14 Chandlers Row</caption>
    <record>
      <Price value="184500" unit="$">$184,500</Price>
      <Bedrooms value="3">3</Bedrooms>
      <Bathrooms value="1">1</Bathrooms>
      <Built value="1926">1926</Built>
      <Heating>Oil</Heating>
      <Lot_size label="Lot size" value="0.2" unit="acres">0.2 acres</Lot_size>
    </record>
  </table>
</tables>
