<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="shots.html" version="1">
  <table index="0" kind="time" xsi:type="Player_FG_17a9e1" heading="Shooting">
    <record>
      <Player>Ada Brook</Player>
      <FG value="212">212</FG>
      <FG_2 label="FG%" value="48" unit="%">48%</FG_2>
      <_- label="+/-" value="14">14</_->
      <Pay value="310">310</Pay>
      <updated value="2026-03-03">3 March 2026</updated>
    </record>
    <record>
      <Player>Bo Marsh</Player>
      <FG value="140">140</FG>
      <FG_2 label="FG%" value="41" unit="%">41%</FG_2>
      <_- label="+/-" value="-6">-6</_->
      <Pay value="185">185</Pay>
      <updated value="2026-03-03">3 March 2026</updated>
    </record>
    <record>
      <Player>Cy Heath</Player>
      <FG value="96">96</FG>
      <FG_2 label="FG%" value="52" unit="%">52%</FG_2>
      <_- label="+/-" value="3">3</_->
      <Pay value="240">240</Pay>
      <updated value="2026-03-03">3 March 2026</updated>
    </record>
    <record>
      <Player>Di Fenn</Player>
      <FG value="52">52</FG>
      <FG_2 label="FG%" value="37" unit="%">37%</FG_2>
      <_- label="+/-" value="-9">-9</_->
      <Pay value="95">95</Pay>
      <updated value="2026-03-03">3 March 2026</updated>
    </record>
    <record>
      <Player>Total</Player>
      <FG value="500">500</FG>
      <FG_2 label="FG%" value="45" unit="%">45%</FG_2>
      <_- label="+/-" value="2">2</_->
      <Pay value="830">830</Pay>
      <updated value="2026-03-03">3 March 2026</updated>
    </record>
  </table>
</tables>
