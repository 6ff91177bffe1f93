<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="korean-products.html" title="컴퓨터 부품 가격표" version="1">
  <table index="2" kind="column-wise" xsi:type="품명_제조사_3e7cb9">
    <caption>컴퓨터 부품 가격표</caption>
    <record>
      <품명>키보드</품명>
      <제조사>가람전자</제조사>
      <가격>
        <현금 value="18000">18,000</현금>
        <카드 value="18500">18,500</카드>
      </가격>
      <재고 value="42">42</재고>
    </record>
    <record>
      <품명>마우스</품명>
      <제조사>누리테크</제조사>
      <가격>
        <현금 value="9500">9,500</현금>
        <카드 value="9800">9,800</카드>
      </가격>
      <재고 value="130">130</재고>
    </record>
    <record>
      <품명>모니터</품명>
      <제조사>가람전자</제조사>
      <가격>
        <현금 value="265000">265,000</현금>
        <카드 value="272000">272,000</카드>
      </가격>
      <재고 value="7">7</재고>
    </record>
    <record>
      <품명>스피커</품명>
      <제조사>소리샘</제조사>
      <가격>
        <현금 value="32000">32,000</현금>
        <카드 value="33000">33,000</카드>
      </가격>
      <재고 value="25">25</재고>
    </record>
  </table>
</tables>
