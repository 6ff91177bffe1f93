<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="chinese-report.html" title="主要会计数据" version="1">
  <table index="0" kind="time" xsi:type="项目_本期金额_c06f35" heading="主要会计数据">
    <record>
      <项目>营业收入</项目>
      <本期金额 value="86420.15" unit="元" scale="10000">86,420.15</本期金额>
      <上期金额 value="79305.60" unit="元" scale="10000">79,305.60</上期金额>
      <同比增减 value="8.97" unit="%">8.97%</同比增减>
    </record>
    <record>
      <项目>营业成本</项目>
      <本期金额 value="61208.44" unit="元" scale="10000">61,208.44</本期金额>
      <上期金额 value="57914.02" unit="元" scale="10000">57,914.02</上期金额>
      <同比增减 value="5.69" unit="%">5.69%</同比增减>
    </record>
    <record>
      <项目>净利润</项目>
      <本期金额 value="9873.20" unit="元" scale="10000">9,873.20</本期金额>
      <上期金额 value="8120.75" unit="元" scale="10000">8,120.75</上期金额>
      <同比增减 value="21.58" unit="%">21.58%</同比增减>
    </record>
    <record>
      <项目>资产总额</项目>
      <本期金额 value="152660.00" unit="元" scale="10000">152,660.00</本期金额>
      <上期金额 value="140385.31" unit="元" scale="10000">140,385.31</上期金额>
      <同比增减 value="8.74" unit="%">8.74%</同比增减>
    </record>
  </table>
</tables>
