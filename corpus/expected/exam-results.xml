<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="exam-results.html" title="Pass rates by school" version="1">
  <table index="0" kind="time" xsi:type="School_Subject_d871c4" heading="Pass rates by school">
    <group label="Eastgate">
      <record>
        <School>Eastgate</School>
        <Subject>Maths</Subject>
        <_2022 label="2022" value="71.4" unit="%">71.4%</_2022>
        <_2023 label="2023" value="73.0" unit="%">73.0%</_2023>
        <_2024 label="2024" value="75.2" unit="%">75.2%</_2024>
      </record>
      <record>
        <School>Eastgate</School>
        <Subject>English</Subject>
        <_2022 label="2022" value="80.1" unit="%">80.1%</_2022>
        <_2023 label="2023" value="79.5" unit="%">79.5%</_2023>
        <_2024 label="2024" value="82.3" unit="%">82.3%</_2024>
      </record>
    </group>
    <group label="Millbrook">
      <record>
        <School>Millbrook</School>
        <Subject>Maths</Subject>
        <_2022 label="2022" value="64.9" unit="%">64.9%</_2022>
        <_2023 label="2023" value="68.8" unit="%">68.8%</_2023>
        <_2024 label="2024" value="67.0" unit="%">67.0%</_2024>
      </record>
      <record>
        <School>Millbrook</School>
        <Subject>English</Subject>
        <_2022 label="2022" value="77.7" unit="%">77.7%</_2022>
        <_2023 label="2023" value="78.2" unit="%">78.2%</_2023>
        <_2024 label="2024" value="81.6" unit="%">81.6%</_2024>
      </record>
    </group>
  </table>
</tables>
