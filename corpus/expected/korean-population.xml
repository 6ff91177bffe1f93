<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="korean-population.html" title="권역별 인구" version="1">
  <table index="0" kind="time" xsi:type="구분__2022년_efe3c7" heading="권역별 인구">
    <caption>권역별 인구 (단위: 명)</caption>
    <record>
      <구분>동부권</구분>
      <_2022년 label="2022년">
        <남자 value="41250" unit="명">41,250</남자>
        <여자 value="42018" unit="명">42,018</여자>
      </_2022년>
      <_2023년 label="2023년">
        <남자 value="40977" unit="명">40,977</남자>
        <여자 value="41860" unit="명">41,860</여자>
      </_2023년>
    </record>
    <record>
      <구분>서부권</구분>
      <_2022년 label="2022년">
        <남자 value="28604" unit="명">28,604</남자>
        <여자 value="27931" unit="명">27,931</여자>
      </_2022년>
      <_2023년 label="2023년">
        <남자 value="29115" unit="명">29,115</남자>
        <여자 value="28402" unit="명">28,402</여자>
      </_2023년>
    </record>
    <record>
      <구분>남부권</구분>
      <_2022년 label="2022년">
        <남자 value="15370" unit="명">15,370</남자>
        <여자 value="16244" unit="명">16,244</여자>
      </_2022년>
      <_2023년 label="2023년">
        <남자 value="15102" unit="명">15,102</남자>
        <여자 value="16031" unit="명">16,031</여자>
      </_2023년>
    </record>
    <note>주: 가상의 자료임.</note>
  </table>
</tables>
