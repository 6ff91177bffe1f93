<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="league-table.html" title="Valley League standings" version="1">
  <table index="0" kind="column-wise" xsi:type="Pos_Team_09bc2f" heading="Valley League standings">
    <record>
      <Pos value="1">1</Pos>
      <Team href="/t/1">Millbrook Rovers</Team>
      <Pld value="10">10</Pld>
      <Home>
        <W value="4">4</W>
        <D value="1">1</D>
        <L value="0">0</L>
      </Home>
      <Away>
        <W value="3">3</W>
        <D value="1">1</D>
        <L value="1">1</L>
      </Away>
      <Pts value="23">23</Pts>
    </record>
    <record>
      <Pos value="2">2</Pos>
      <Team href="/t/2">Saltby Town</Team>
      <Pld value="10">10</Pld>
      <Home>
        <W value="4">4</W>
        <D value="0">0</D>
        <L value="1">1</L>
      </Home>
      <Away>
        <W value="2">2</W>
        <D value="2">2</D>
        <L value="1">1</L>
      </Away>
      <Pts value="20">20</Pts>
    </record>
    <record>
      <Pos value="3">3</Pos>
      <Team href="/t/3">Eastgate Athletic</Team>
      <Pld value="10">10</Pld>
      <Home>
        <W value="2">2</W>
        <D value="2">2</D>
        <L value="1">1</L>
      </Home>
      <Away>
        <W value="2">2</W>
        <D value="1">1</D>
        <L value="2">2</L>
      </Away>
      <Pts value="15">15</Pts>
    </record>
    <record>
      <Pos value="4">4</Pos>
      <Team href="/t/4">Fenwick United</Team>
      <Pld value="10">10</Pld>
      <Home>
        <W value="2">2</W>
        <D value="1">1</D>
        <L value="2">2</L>
      </Home>
      <Away>
        <W value="1">1</W>
        <D value="1">1</D>
        <L value="3">3</L>
      </Away>
      <Pts value="11">11</Pts>
    </record>
    <record>
      <Pos value="5">5</Pos>
      <Team href="/t/5">Oakhurst</Team>
      <Pld value="10">10</Pld>
      <Home>
        <W value="1">1</W>
        <D value="1">1</D>
        <L value="3">3</L>
      </Home>
      <Away>
        <W value="0">0</W>
        <D value="2">2</D>
        <L value="3">3</L>
      </Away>
      <Pts value="6">6</Pts>
    </record>
  </table>
</tables>
