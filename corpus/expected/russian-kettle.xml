<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="russian-kettle.html" title="Чайник «Волна 7»" version="1">
  <table index="0" kind="row-wise" xsi:type="Мощность_Объём_f2001f" heading="Чайник «Волна 7»">
    <record>
      <Мощность value="2200" unit="Вт">2200 Вт</Мощность>
      <Объём value="1.7" unit="л">1,7 л</Объём>
      <Материал>сталь</Материал>
      <Цвет>белый</Цвет>
      <Цена value="3490" unit="₽">3 490 ₽</Цена>
    </record>
  </table>
</tables>
