<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="library-events.html" title="Events at the library" version="1">
  <table index="0" kind="column-wise" xsi:type="Date_Event_534d35" heading="Events at the library">
    <record>
      <Date value="2024-03-04">4 March 2024</Date>
      <Event href="/events/bookbinding">Bookbinding for beginners</Event>
      <Branch>Central</Branch>
      <Places value="12">12</Places>
    </record>
    <record>
      <Date value="2024-03-09">9 March 2024</Date>
      <Event href="/events/maps">Reading old maps</Event>
      <Branch>Eastgate</Branch>
      <Places value="30">30</Places>
    </record>
    <record>
      <Date value="2024-03-16">16 March 2024</Date>
      <Event href="/events/stories">Story hour</Event>
      <Branch>Central</Branch>
      <Places value="25">25</Places>
    </record>
    <record>
      <Date value="2024-04-02">2 April 2024</Date>
      <Event href="/events/repair">Repair café</Event>
      <Branch>Millbrook</Branch>
      <Places value="40">40</Places>
    </record>
  </table>
</tables>
