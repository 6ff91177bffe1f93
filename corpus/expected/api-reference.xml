<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="api-reference.html" title="Client options" version="1">
  <table index="0" kind="column-wise" xsi:type="Option_Type_09e28f" heading="Client options">
    <record>
      <Option>timeout</Option>
      <Type>float</Type>
      <Default value="30.0">30.0</Default>
      <Description>Seconds to wait for a reply before giving up.</Description>
    </record>
    <record>
      <Option>retries</Option>
      <Type>int</Type>
      <Default value="3">3</Default>
      <Description>How often a failed request is sent again.</Description>
    </record>
    <record>
      <Option>verify</Option>
      <Type>bool</Type>
      <Default>true</Default>
      <Description>Check the server's certificate. Turn this off only in tests.</Description>
    </record>
    <record>
      <Option>proxy</Option>
      <Type>str</Type>
      <Default>None</Default>
      <Description>An address such as http://proxy.example:8080.</Description>
    </record>
  </table>
</tables>
