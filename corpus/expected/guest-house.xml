<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="guest-house.html" title="Harbour View Guest House" version="1">
  <table index="2" kind="composite" xsi:type="composite" heading="Harbour View Guest House">
    <table index="2" part="0" kind="column-wise" xsi:type="Room_Sleeps_ab2187" heading="Harbour View Guest House">
      <caption>Accommodation</caption>
      <record>
        <Room>Lighthouse</Room>
        <Sleeps value="2">2</Sleeps>
        <Per_night label="Per night" value="58" unit="£">£58</Per_night>
      </record>
      <record>
        <Room>Captain's Cabin</Room>
        <Sleeps value="4">4</Sleeps>
        <Per_night label="Per night" value="84" unit="£">£84</Per_night>
      </record>
      <record>
        <Room>Net Loft</Room>
        <Sleeps value="1">1</Sleeps>
        <Per_night label="Per night" value="36" unit="£">£36</Per_night>
      </record>
    </table>
    <table index="2" part="1" kind="column-wise" xsi:type="Boat_Engine_57a438" heading="Harbour View Guest House">
      <caption>Boat hire</caption>
      <record>
        <Boat>Skiff</Boat>
        <Engine>None</Engine>
        <Deposit value="20" unit="£">£20</Deposit>
      </record>
      <record>
        <Boat>Dory</Boat>
        <Engine>Outboard</Engine>
        <Deposit value="75" unit="£">£75</Deposit>
      </record>
    </table>
  </table>
</tables>
