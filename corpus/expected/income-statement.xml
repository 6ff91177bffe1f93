<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="income-statement.html" title="Tidewater Rope Company annual report" version="1">
  <table index="0" kind="time" xsi:type="column_Year_225ea2">
    <caption>TIDEWATER ROPE COMPANY CONSOLIDATED STATEMENTS OF OPERATIONS (In thousands, except per share data)</caption>
    <group label="Revenues">
      <record>
        <column_1 label="">Products</column_1>
        <Year_Ended_December_31 label="Year Ended December 31,">
          <_2023 label="2023" value="48210" unit="$" scale="1000">$48,210</_2023>
          <_2022 label="2022" value="44975" unit="$" scale="1000">$44,975</_2022>
        </Year_Ended_December_31>
      </record>
      <record>
        <column_1 label="">Services</column_1>
        <Year_Ended_December_31 label="Year Ended December 31,">
          <_2023 label="2023" value="6340" unit="$" scale="1000">6,340</_2023>
          <_2022 label="2022" value="5118" unit="$" scale="1000">5,118</_2022>
        </Year_Ended_December_31>
      </record>
      <record total="true">
        <column_1 label="">Total revenues</column_1>
        <Year_Ended_December_31 label="Year Ended December 31,">
          <_2023 label="2023" value="54550" unit="$" scale="1000">54,550</_2023>
          <_2022 label="2022" value="50093" unit="$" scale="1000">50,093</_2022>
        </Year_Ended_December_31>
      </record>
    </group>
    <group label="Costs and expenses">
      <record>
        <column_1 label="">Cost of sales</column_1>
        <Year_Ended_December_31 label="Year Ended December 31,">
          <_2023 label="2023" value="35870" unit="$" scale="1000">35,870</_2023>
          <_2022 label="2022" value="36402" unit="$" scale="1000">36,402</_2022>
        </Year_Ended_December_31>
      </record>
      <record>
        <column_1 label="">Selling and administrative</column_1>
        <Year_Ended_December_31 label="Year Ended December 31,">
          <_2023 label="2023" value="12115" unit="$" scale="1000">12,115</_2023>
          <_2022 label="2022" value="14260" unit="$" scale="1000">14,260</_2022>
        </Year_Ended_December_31>
      </record>
      <record total="true">
        <column_1 label="">Total costs and expenses</column_1>
        <Year_Ended_December_31 label="Year Ended December 31,">
          <_2023 label="2023" value="47985" unit="$" scale="1000">47,985</_2023>
          <_2022 label="2022" value="50662" unit="$" scale="1000">50,662</_2022>
        </Year_Ended_December_31>
      </record>
    </group>
    <record total="true">
      <column_1 label="">Operating income (loss)</column_1>
      <Year_Ended_December_31 label="Year Ended December 31,">
        <_2023 label="2023" value="6565" unit="$" scale="1000">6,565</_2023>
        <_2022 label="2022" value="-569" unit="$" scale="1000">(569)</_2022>
      </Year_Ended_December_31>
    </record>
    <record>
      <column_1 label="">Interest expense</column_1>
      <Year_Ended_December_31 label="Year Ended December 31,">
        <_2023 label="2023" value="-820" unit="$" scale="1000">(820)</_2023>
        <_2022 label="2022" value="-905" unit="$" scale="1000">(905)</_2022>
      </Year_Ended_December_31>
    </record>
    <record total="true">
      <column_1 label="">Net income (loss)</column_1>
      <Year_Ended_December_31 label="Year Ended December 31,">
        <_2023 label="2023" value="5745" unit="$" scale="1000">$5,745</_2023>
        <_2022 label="2022" value="-1474" unit="$" scale="1000">$(1,474)</_2022>
      </Year_Ended_December_31>
    </record>
  </table>
</tables>
