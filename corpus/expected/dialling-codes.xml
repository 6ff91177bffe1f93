<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="dialling-codes.html" title="Local Dialling Codes" version="1">
  <table index="2" kind="composite" xsi:type="composite">
    <table index="2" part="0" kind="column-wise" xsi:type="Exchange_Code_14b47a">
      <caption>Local Dialling Codes</caption>
      <record>
        <Exchange>Ashby</Exchange>
        <Code>0241</Code>
      </record>
      <record>
        <Exchange>Eastgate</Exchange>
        <Code>0244</Code>
      </record>
      <record>
        <Exchange>Fenwick</Exchange>
        <Code>0248</Code>
      </record>
      <record>
        <Exchange>Holm</Exchange>
        <Code>0252</Code>
      </record>
    </table>
    <table index="2" part="1" kind="column-wise" xsi:type="Exchange_Code_14b47a">
      <caption>Local Dialling Codes</caption>
      <record>
        <Exchange>Marsh End</Exchange>
        <Code>0257</Code>
      </record>
      <record>
        <Exchange>Millbrook</Exchange>
        <Code>0260</Code>
      </record>
      <record>
        <Exchange>Oakhurst</Exchange>
        <Code>0263</Code>
      </record>
      <record>
        <Exchange>Saltby</Exchange>
        <Code>0269</Code>
      </record>
    </table>
  </table>
</tables>
