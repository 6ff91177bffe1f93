<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="quarterly-sales.html" title="Branch Sales" version="1">
  <table index="2" kind="composite" xsi:type="composite" heading="Branch Sales">
    <table index="2" part="0" kind="column-wise" xsi:type="Branch_Orders_7ef2a8" heading="Branch Sales">
      <caption>Northern Division</caption>
      <record>
        <Branch>Ashby</Branch>
        <Orders value="412">412</Orders>
        <Returns value="9">9</Returns>
        <Revenue value="20150" unit="$">$20,150</Revenue>
      </record>
      <record>
        <Branch>Holm</Branch>
        <Orders value="198">198</Orders>
        <Returns value="4">4</Returns>
        <Revenue value="9870" unit="$">$9,870</Revenue>
      </record>
    </table>
    <table index="2" part="1" kind="column-wise" xsi:type="Branch_Orders_7ef2a8" heading="Branch Sales">
      <caption>Southern Division</caption>
      <record>
        <Branch>Saltby</Branch>
        <Orders value="655">655</Orders>
        <Returns value="21">21</Returns>
        <Revenue value="33400" unit="$">$33,400</Revenue>
      </record>
      <record>
        <Branch>Marsh End</Branch>
        <Orders value="240">240</Orders>
        <Returns value="3">3</Returns>
        <Revenue value="11925" unit="$">$11,925</Revenue>
      </record>
    </table>
    <table index="2" part="2" kind="column-wise" xsi:type="Branch_Orders_7ef2a8" heading="Branch Sales">
      <caption>Mail Order</caption>
      <record>
        <Branch>Domestic</Branch>
        <Orders value="1020">1,020</Orders>
        <Returns value="48">48</Returns>
        <Revenue value="45310" unit="$">$45,310</Revenue>
      </record>
      <record>
        <Branch>Overseas</Branch>
        <Orders value="133">133</Orders>
        <Returns value="2">2</Returns>
        <Revenue value="8760" unit="$">$8,760</Revenue>
      </record>
    </table>
  </table>
</tables>
