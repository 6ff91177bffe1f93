<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="parcel-label.html" title="Your parcel" version="1">
  <table index="0" kind="row-wise" xsi:type="Colour_Material_7495f3">
    <record>
      <Colour>green</Colour>
      <Material>wool</Material>
      <Country>Portugal</Country>
      <Price value="48.00">48.00</Price>
    </record>
  </table>
</tables>
