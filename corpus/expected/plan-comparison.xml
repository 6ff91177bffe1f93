<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="plan-comparison.html" title="Compare plans" version="1">
  <table index="0" kind="time" xsi:type="column_Free_99660b" heading="Compare plans">
    <record>
      <column_1 label="">Projects</column_1>
      <Free value="3">3</Free>
      <Team value="50">50</Team>
      <Enterprise>Unlimited</Enterprise>
    </record>
    <record>
      <column_1 label="">Storage</column_1>
      <Free value="1" unit="GB">1 GB</Free>
      <Team value="100" unit="GB">100 GB</Team>
      <Enterprise>2 TB</Enterprise>
    </record>
    <record>
      <column_1 label="">Audit log</column_1>
      <Free>No</Free>
      <Team>Yes</Team>
      <Enterprise>Yes</Enterprise>
    </record>
    <record>
      <column_1 label="">Support</column_1>
      <Free>Forum</Free>
      <Team>Email</Team>
      <Enterprise>Telephone</Enterprise>
    </record>
  </table>
</tables>
