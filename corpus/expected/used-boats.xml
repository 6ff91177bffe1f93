<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="used-boats.html" title="Saltby Boatyard" version="1">
  <table index="2" kind="column-wise" xsi:type="Make_Length_103e3b" heading="Saltby Boatyard">
    <caption>BROKERAGE LIST</caption>
    <record>
      <Make>Tern Sloop</Make>
      <Length value="24" unit="'">24'</Length>
      <Year value="1978">1978</Year>
      <Engine>Outboard</Engine>
      <Asking value="6500" unit="$">$6,500</Asking>
    </record>
    <record>
      <Make>Harrier Ketch</Make>
      <Length value="36" unit="'">36'</Length>
      <Year value="1984">1984</Year>
      <Engine>Diesel</Engine>
      <Asking value="41000" unit="$">$41,000</Asking>
    </record>
    <record>
      <Make>Dunlin Dory</Make>
      <Length value="16" unit="'">16'</Length>
      <Year value="1995">1995</Year>
      <Engine>None</Engine>
      <Asking value="1850" unit="$">$1,850</Asking>
    </record>
    <record>
      <Make>Curlew Cutter</Make>
      <Length value="31" unit="'">31'</Length>
      <Year value="1989">1989</Year>
      <Engine>Diesel</Engine>
      <Asking value="28900" unit="$">$28,900</Asking>
    </record>
    <record>
      <Make>Petrel Launch</Make>
      <Length value="22" unit="'">22'</Length>
      <Year value="1999">1999</Year>
      <Engine>Gas</Engine>
      <Asking value="12400" unit="$">$12,400</Asking>
    </record>
  </table>
</tables>
