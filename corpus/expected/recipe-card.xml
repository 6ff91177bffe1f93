<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="recipe-card.html" title="Barley and leek soup" version="1">
  <table index="0" kind="mix-cell" xsi:type="Preparation_Cooking_60a69e" heading="Barley and leek soup">
    <record>
      <Preparation value="15" unit="min">15 min</Preparation>
      <Cooking value="50" unit="min">50 min</Cooking>
      <Serves value="4">4</Serves>
      <Difficulty>easy</Difficulty>
    </record>
  </table>
  <table index="1" kind="column-wise" xsi:type="Ingredient_Amount_3941df" heading="Ingredients">
    <record>
      <Ingredient>Pearl barley</Ingredient>
      <Amount value="120" unit="g">120 g</Amount>
    </record>
    <record>
      <Ingredient>Leeks</Ingredient>
      <Amount value="3">3</Amount>
    </record>
    <record>
      <Ingredient>Vegetable stock</Ingredient>
      <Amount value="1.5" unit="l">1.5 l</Amount>
    </record>
    <record>
      <Ingredient>Butter</Ingredient>
      <Amount value="30" unit="g">30 g</Amount>
    </record>
  </table>
</tables>
