<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="budget-outline.html" title="Town budget" version="1">
  <table index="0" kind="time" xsi:type="column_Budget_a2b54c" heading="Town budget">
    <group label="Public works">
      <record total="true">
        <column_1 label="">Public works</column_1>
        <Budget_2023 label="Budget 2023" value="1840000">1,840,000</Budget_2023>
        <Budget_2024 label="Budget 2024" value="1925000">1,925,000</Budget_2024>
      </record>
      <record>
        <column_1 label="">Roads</column_1>
        <Budget_2023 label="Budget 2023" value="1210000">1,210,000</Budget_2023>
        <Budget_2024 label="Budget 2024" value="1260000">1,260,000</Budget_2024>
      </record>
      <record>
        <column_1 label="">Drainage</column_1>
        <Budget_2023 label="Budget 2023" value="630000">630,000</Budget_2023>
        <Budget_2024 label="Budget 2024" value="665000">665,000</Budget_2024>
      </record>
    </group>
    <group label="Culture">
      <record total="true">
        <column_1 label="">Culture</column_1>
        <Budget_2023 label="Budget 2023" value="415000">415,000</Budget_2023>
        <Budget_2024 label="Budget 2024" value="402000">402,000</Budget_2024>
      </record>
      <record>
        <column_1 label="">Library</column_1>
        <Budget_2023 label="Budget 2023" value="290000">290,000</Budget_2023>
        <Budget_2024 label="Budget 2024" value="288000">288,000</Budget_2024>
      </record>
      <record>
        <column_1 label="">Museum</column_1>
        <Budget_2023 label="Budget 2023" value="125000">125,000</Budget_2023>
        <Budget_2024 label="Budget 2024" value="114000">114,000</Budget_2024>
      </record>
    </group>
    <record total="true">
      <column_1 label="">Total</column_1>
      <Budget_2023 label="Budget 2023" value="2255000">2,255,000</Budget_2023>
      <Budget_2024 label="Budget 2024" value="2327000">2,327,000</Budget_2024>
    </record>
  </table>
</tables>
