<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="japanese-company.html" title="会社概要" version="1">
  <table index="2" kind="row-wise" xsi:type="会社名_設立_2f65d5">
    <caption>会社概要</caption>
    <record>
      <会社名>みなと製帆株式会社</会社名>
      <設立 value="1987-04-01">1987年4月1日</設立>
      <資本金 value="3000" unit="円" scale="10000">3,000万円</資本金>
      <従業員数 value="48" unit="名">48名</従業員数>
      <事業内容>帆布製品の製造および販売</事業内容>
    </record>
  </table>
</tables>
