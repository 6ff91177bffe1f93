<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="french-tariffs.html" title="Camping des Trois Chênes" version="1">
  <table index="2" kind="time" xsi:type="column_Basse_9cca2c">
    <caption>Camping des Trois Chênes</caption>
    <record>
      <column_1 label="">Emplacement</column_1>
      <Basse_saison label="Basse saison" value="12.50" unit="€">12,50 €</Basse_saison>
      <Moyenne_saison label="Moyenne saison" value="16.00" unit="€">16,00 €</Moyenne_saison>
      <Haute_saison label="Haute saison" value="21.50" unit="€">21,50 €</Haute_saison>
    </record>
    <record>
      <column_1 label="">Adulte</column_1>
      <Basse_saison label="Basse saison" value="4.20" unit="€">4,20 €</Basse_saison>
      <Moyenne_saison label="Moyenne saison" value="5.10" unit="€">5,10 €</Moyenne_saison>
      <Haute_saison label="Haute saison" value="6.80" unit="€">6,80 €</Haute_saison>
    </record>
    <record>
      <column_1 label="">Enfant</column_1>
      <Basse_saison label="Basse saison" value="2.00" unit="€">2,00 €</Basse_saison>
      <Moyenne_saison label="Moyenne saison" value="2.90" unit="€">2,90 €</Moyenne_saison>
      <Haute_saison label="Haute saison" value="3.60" unit="€">3,60 €</Haute_saison>
    </record>
    <record>
      <column_1 label="">Électricité</column_1>
      <Basse_saison label="Basse saison" value="3.50" unit="€">3,50 €</Basse_saison>
      <Moyenne_saison label="Moyenne saison" value="3.50" unit="€">3,50 €</Moyenne_saison>
      <Haute_saison label="Haute saison" value="4.00" unit="€">4,00 €</Haute_saison>
    </record>
  </table>
</tables>
