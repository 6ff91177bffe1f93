<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="bus-timetable.html" title="Route 12" version="1">
  <table index="0" kind="time" xsi:type="Stop_Bus_006f0b" heading="Route 12">
    <caption>Mondays to Fridays</caption>
    <record>
      <Stop>Saltby Quay</Stop>
      <Bus_1 label="Bus 1" value="06:40:00">06:40</Bus_1>
      <Bus_2 label="Bus 2" value="08:10:00">08:10</Bus_2>
      <Bus_3 label="Bus 3" value="12:25:00">12:25</Bus_3>
      <Bus_4 label="Bus 4" value="17:05:00">17:05</Bus_4>
    </record>
    <record>
      <Stop>Market Square</Stop>
      <Bus_1 label="Bus 1" value="06:48:00">06:48</Bus_1>
      <Bus_2 label="Bus 2" value="08:19:00">08:19</Bus_2>
      <Bus_3 label="Bus 3" value="12:33:00">12:33</Bus_3>
      <Bus_4 label="Bus 4" value="17:15:00">17:15</Bus_4>
    </record>
    <record>
      <Stop>Hospital</Stop>
      <Bus_1 label="Bus 1" value="06:57:00">06:57</Bus_1>
      <Bus_2 label="Bus 2" missing="true">—</Bus_2>
      <Bus_3 label="Bus 3" value="12:42:00">12:42</Bus_3>
      <Bus_4 label="Bus 4" value="17:26:00">17:26</Bus_4>
    </record>
    <record>
      <Stop>Eastgate Station</Stop>
      <Bus_1 label="Bus 1" value="07:15:00">07:15</Bus_1>
      <Bus_2 label="Bus 2" value="08:41:00">08:41</Bus_2>
      <Bus_3 label="Bus 3" value="13:00:00">13:00</Bus_3>
      <Bus_4 label="Bus 4" value="17:48:00">17:48</Bus_4>
    </record>
  </table>
</tables>
