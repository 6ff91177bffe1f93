<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="radio-links.html" title="Listen again" version="1">
  <table index="0" kind="column-wise" xsi:type="Starts_Programme_4906dc" heading="Listen again">
    <record>
      <Starts value="06:00:00">06:00</Starts>
      <Programme>Morning: news and weather</Programme>
      <Stream>https://radio.example/morning</Stream>
    </record>
    <record>
      <Starts value="09:30:00">09:30</Starts>
      <Programme>Gardening hour</Programme>
      <Stream>https://radio.example/garden</Stream>
    </record>
    <record>
      <Starts value="13:00:00">13:00</Starts>
      <Programme>Drama: The Salt Road</Programme>
      <Stream>https://radio.example/drama</Stream>
    </record>
    <record>
      <Starts value="18:15:00">18:15</Starts>
      <Programme>Shipping forecast</Programme>
      <Stream>https://radio.example/shipping</Stream>
    </record>
  </table>
</tables>
