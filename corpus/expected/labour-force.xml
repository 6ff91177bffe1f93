<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="labour-force.html" title="Labour force by industry" version="1">
  <table index="0" kind="time" xsi:type="column__2021_98f329" heading="Labour force by industry">
    <group label="All industries">
      <record total="true">
        <column_1 label="">All industries</column_1>
        <_2021 label="2021">
          <thousands value="412.6" scale="1000">412.6</thousands>
        </_2021>
        <_2022 label="2022">
          <thousands value="420.3" scale="1000">420.3</thousands>
        </_2022>
        <_2023 label="2023">
          <thousands value="431.0" scale="1000">431.0</thousands>
        </_2023>
      </record>
      <group label="Goods">
        <record total="true">
          <column_1 label="">Goods</column_1>
          <_2021 label="2021">
            <thousands value="98.1" scale="1000">98.1</thousands>
          </_2021>
          <_2022 label="2022">
            <thousands value="99.4" scale="1000">99.4</thousands>
          </_2022>
          <_2023 label="2023">
            <thousands value="101.2" scale="1000">101.2</thousands>
          </_2023>
        </record>
        <record>
          <column_1 label="">Farming</column_1>
          <_2021 label="2021">
            <thousands value="12.3" scale="1000">12.3</thousands>
          </_2021>
          <_2022 label="2022">
            <thousands value="12.0" scale="1000">12.0</thousands>
          </_2022>
          <_2023 label="2023">
            <thousands value="11.8" scale="1000">11.8</thousands>
          </_2023>
        </record>
        <record>
          <column_1 label="">Construction</column_1>
          <_2021 label="2021">
            <thousands value="31.5" scale="1000">31.5</thousands>
          </_2021>
          <_2022 label="2022">
            <thousands value="33.1" scale="1000">33.1</thousands>
          </_2022>
          <_2023 label="2023">
            <thousands value="34.9" scale="1000">34.9</thousands>
          </_2023>
        </record>
        <record>
          <column_1 label="">Manufacturing</column_1>
          <_2021 label="2021">
            <thousands value="54.3" scale="1000">54.3</thousands>
          </_2021>
          <_2022 label="2022">
            <thousands value="54.3" scale="1000">54.3</thousands>
          </_2022>
          <_2023 label="2023">
            <thousands value="54.5" scale="1000">54.5</thousands>
          </_2023>
        </record>
      </group>
      <group label="Services">
        <record total="true">
          <column_1 label="">Services</column_1>
          <_2021 label="2021">
            <thousands value="314.5" scale="1000">314.5</thousands>
          </_2021>
          <_2022 label="2022">
            <thousands value="320.9" scale="1000">320.9</thousands>
          </_2022>
          <_2023 label="2023">
            <thousands value="329.8" scale="1000">329.8</thousands>
          </_2023>
        </record>
        <record>
          <column_1 label="">Trade</column_1>
          <_2021 label="2021">
            <thousands value="120.2" scale="1000">120.2</thousands>
          </_2021>
          <_2022 label="2022">
            <thousands value="121.0" scale="1000">121.0</thousands>
          </_2022>
          <_2023 label="2023">
            <thousands value="123.4" scale="1000">123.4</thousands>
          </_2023>
        </record>
        <record>
          <column_1 label="">Health</column_1>
          <_2021 label="2021">
            <thousands value="194.3" scale="1000">194.3</thousands>
          </_2021>
          <_2022 label="2022">
            <thousands value="199.9" scale="1000">199.9</thousands>
          </_2022>
          <_2023 label="2023">
            <thousands value="206.4" scale="1000">206.4</thousands>
          </_2023>
        </record>
      </group>
    </group>
    <note>Source: Skerrow Statistics, labour survey.</note>
  </table>
</tables>
