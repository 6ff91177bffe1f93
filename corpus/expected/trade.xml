<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="trade.html" title="Trade in goods" version="1">
  <table index="2" kind="time" xsi:type="Country_Exports_620d26" heading="Trade in goods">
    <caption>Exports by country</caption>
    <group label="Europe">
      <record>
        <Country>France</Country>
        <Exports_USD_m label="Exports (USD m)">
          <_2019 label="2019" value="1200.5" unit="USD" scale="1000000">1,200.5</_2019>
          <_2020 label="2020" value="-87" unit="USD" scale="1000000" note="1">(87)</_2020>
          <_2021 label="2021" missing="true">n/a</_2021>
        </Exports_USD_m>
      </record>
      <record>
        <Country>Spain</Country>
        <Exports_USD_m label="Exports (USD m)">
          <_2019 label="2019" value="940.0" unit="USD" scale="1000000">940.0</_2019>
          <_2020 label="2020" value="1015.2" unit="USD" scale="1000000">1,015.2</_2020>
          <_2021 label="2021" value="1102.8" unit="USD" scale="1000000">1,102.8</_2021>
        </Exports_USD_m>
      </record>
    </group>
    <group label="Asia">
      <record>
        <Country>Japan</Country>
        <Exports_USD_m label="Exports (USD m)">
          <_2019 label="2019" value="2310.4" unit="USD" scale="1000000">2,310.4</_2019>
          <_2020 label="2020" value="2198.0" unit="USD" scale="1000000">2,198.0</_2020>
          <_2021 label="2021" value="2405.6" unit="USD" scale="1000000">2,405.6</_2021>
        </Exports_USD_m>
      </record>
    </group>
    <note mark="1">Provisional.</note>
  </table>
</tables>
