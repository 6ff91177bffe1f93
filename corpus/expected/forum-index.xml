<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="forum-index.html" title="Beekeeping forum" version="1">
  <table index="0" kind="column-wise" xsi:type="Topic_Replies_cde263" heading="Beekeeping forum">
    <record>
      <Topic href="t/81">Swarm in the chimney</Topic>
      <Replies value="14">14</Replies>
      <Views value="1302">1,302</Views>
      <Last_post label="Last post" value="2023-05-18T09:41:00">2023-05-18 09:41</Last_post>
    </record>
    <record>
      <Topic href="t/77">Feeding fondant in February</Topic>
      <Replies value="6">6</Replies>
      <Views value="488">488</Views>
      <Last_post label="Last post" value="2023-05-17T21:05:00">2023-05-17 21:05</Last_post>
    </record>
    <record>
      <Topic href="t/74">Which smoker fuel?</Topic>
      <Replies value="31">31</Replies>
      <Views value="2950">2,950</Views>
      <Last_post label="Last post" value="2023-05-15T12:30:00">2023-05-15 12:30</Last_post>
    </record>
  </table>
</tables>
