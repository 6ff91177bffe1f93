<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="energy-use.html" title="Household energy use" version="1">
  <table index="0" kind="time" xsi:type="Dwelling_Electricity_ab55da" heading="Household energy use">
    <caption>Median use a year</caption>
    <group label="Urban">
      <record>
        <Dwelling>Flat</Dwelling>
        <Electricity>
          <kWh value="2140" unit="kWh">2,140</kWh>
          <pct_change label="% change" value="-1.8" unit="%">−1.8</pct_change>
        </Electricity>
        <Gas>
          <kWh value="6900" unit="kWh">6,900</kWh>
          <pct_change label="% change" value="-4.2" unit="%">−4.2</pct_change>
        </Gas>
      </record>
      <record>
        <Dwelling>House</Dwelling>
        <Electricity>
          <kWh value="3620" unit="kWh">3,620</kWh>
          <pct_change label="% change" value="-0.9" unit="%">−0.9</pct_change>
        </Electricity>
        <Gas>
          <kWh value="12450" unit="kWh">12,450</kWh>
          <pct_change label="% change" value="-3.1" unit="%">−3.1</pct_change>
        </Gas>
      </record>
    </group>
    <group label="Rural">
      <record>
        <Dwelling>Flat</Dwelling>
        <Electricity>
          <kWh value="2480" unit="kWh">2,480</kWh>
          <pct_change label="% change" value="0.4" unit="%">0.4</pct_change>
        </Electricity>
        <Gas>
          <kWh missing="true">..</kWh>
          <pct_change label="% change" missing="true">..</pct_change>
        </Gas>
      </record>
      <record>
        <Dwelling>House</Dwelling>
        <Electricity>
          <kWh value="4910" unit="kWh">4,910</kWh>
          <pct_change label="% change" value="1.2" unit="%">1.2</pct_change>
        </Electricity>
        <Gas>
          <kWh value="13800" unit="kWh">13,800</kWh>
          <pct_change label="% change" value="-2.6" unit="%">−2.6</pct_change>
        </Gas>
      </record>
    </group>
    <note>.. Too few homes to report.</note>
  </table>
</tables>
