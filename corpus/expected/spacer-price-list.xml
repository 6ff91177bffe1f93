<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="spacer-price-list.html" title="Hosting plans" version="1">
  <table index="0" kind="column-wise" xsi:type="Plan_Disk_fc7ce4">
    <caption>Hosting plans</caption>
    <record>
      <Plan>Starter</Plan>
      <Disk_space label="Disk space" value="25" unit="MB">25 MB</Disk_space>
      <Monthly_fee label="Monthly fee" value="9.95" unit="$">$9.95</Monthly_fee>
    </record>
    <record>
      <Plan>Business</Plan>
      <Disk_space label="Disk space" value="100" unit="MB">100 MB</Disk_space>
      <Monthly_fee label="Monthly fee" value="24.95" unit="$">$24.95</Monthly_fee>
    </record>
    <record>
      <Plan>Premier</Plan>
      <Disk_space label="Disk space" value="500" unit="MB">500 MB</Disk_space>
      <Monthly_fee label="Monthly fee" value="59.95" unit="$">$59.95</Monthly_fee>
    </record>
  </table>
</tables>
