<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="korean-book.html" title="한빛마을 서점" version="1">
  <table index="2" kind="mix-cell" xsi:type="제목_출판사_237732">
    <caption>한빛마을 서점</caption>
    <record>
      <제목>바닷가의 사계절</제목>
      <출판사>물결출판</출판사>
      <가격 value="12000" unit="원">12,000원</가격>
      <발행일 value="2003-04-10">2003년 4월 10일</발행일>
      <분류>수필</분류>
      <쪽수 value="248">248</쪽수>
    </record>
  </table>
</tables>
