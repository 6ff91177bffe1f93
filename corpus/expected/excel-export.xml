<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="excel-export.html" version="1">
  <table index="0" kind="column-wise" xsi:type="Part_Description_416256">
    <caption>Stores inventory, June</caption>
    <record>
      <Part_no. label="Part no.">00412</Part_no.>
      <Description>Shackle, 8 mm</Description>
      <On_hand label="On hand" value="260">260</On_hand>
      <Unit_cost label="Unit cost" value="1.85">1.85</Unit_cost>
    </record>
    <record>
      <Part_no. label="Part no.">00877</Part_no.>
      <Description>Cleat, alloy</Description>
      <On_hand label="On hand" value="74">74</On_hand>
      <Unit_cost label="Unit cost" value="6.40">6.40</Unit_cost>
    </record>
    <record>
      <Part_no. label="Part no.">01290</Part_no.>
      <Description>Winch, two-speed</Description>
      <On_hand label="On hand" value="5">5</On_hand>
      <Unit_cost label="Unit cost" value="1149.00">1,149.00</Unit_cost>
    </record>
    <record>
      <Part_no. label="Part no.">01355</Part_no.>
      <Description>Block, single</Description>
      <On_hand label="On hand" value="118">118</On_hand>
      <Unit_cost label="Unit cost" value="12.25">12.25</Unit_cost>
    </record>
  </table>
</tables>
