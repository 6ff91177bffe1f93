<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="word-export.html" title="Committee minutes" version="1">
  <table index="0" kind="column-wise" xsi:type="Action_Owner_afa27f">
    <record>
      <Action>Obtain three quotes for the hall’s roof</Action>
      <Owner>Treasurer</Owner>
      <Due value="2019-05-06">May 6, 2019</Due>
    </record>
    <record>
      <Action>Renew the “open day” insurance</Action>
      <Owner>Secretary</Owner>
      <Due value="2019-05-20">May 20, 2019</Due>
    </record>
    <record>
      <Action>Repaint the car park lines</Action>
      <Owner>Caretaker</Owner>
      <Due value="2019-06-28">June 28, 2019</Due>
    </record>
  </table>
</tables>
