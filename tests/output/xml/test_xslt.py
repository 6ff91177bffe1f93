from pathlib import Path

import pytest

from tab2xml.model.errors import OutputError, UsageError
from tab2xml.output.formats import OutputOptions, render
from tests.output.tables import TRADE

SHEET = """<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
xmlns:exsl="http://exslt.org/common" extension-element-prefixes="exsl">{}
<xsl:output method="text"/><xsl:template match="/">{}</xsl:template></xsl:stylesheet>"""


def reshaped(folder: Path, template: str, top: str = "") -> bytes:
    (folder / "sheet.xsl").write_text(SHEET.format(top, template), encoding="utf-8")
    return render([TRADE], "xml", OutputOptions(xslt=folder / "sheet.xsl"))


def test_the_stylesheet_reshapes_the_xml(tmp_path: Path) -> None:
    assert reshaped(tmp_path, '<xsl:value-of select="sum(//@value)"/>') == b"1113.5"


def test_it_reads_no_file(tmp_path: Path) -> None:
    other = tmp_path / "other.xsl"
    other.write_text(SHEET.format("", "private"), encoding="utf-8")
    with pytest.raises(OutputError, match="denied"):
        reshaped(tmp_path, f"<xsl:value-of select=\"document('{other.as_uri()}')\"/>")
    with pytest.raises(UsageError, match="no other file"):
        reshaped(tmp_path, "", f'<xsl:import href="{other.as_uri()}"/>')


def test_it_writes_no_file(tmp_path: Path) -> None:
    with pytest.raises(OutputError, match="denied"):
        reshaped(tmp_path, f'<exsl:document href="{(tmp_path / "made").as_uri()}">x</exsl:document>')
    assert not (tmp_path / "made").exists()


def test_a_missing_or_broken_stylesheet_is_wrong_usage(tmp_path: Path) -> None:
    with pytest.raises(UsageError, match="No such file"):
        render([TRADE], "xml", OutputOptions(xslt=tmp_path / "none.xsl"))
    with pytest.raises(UsageError, match="not a usable XSLT"):
        reshaped(tmp_path, "<unclosed>")


def test_a_schema_checks_the_result_and_its_errors_name_elements(tmp_path: Path) -> None:
    (tmp_path / "to.xsd").write_text(
        """<schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="urn:a" elementFormDefault="qualified">
        <element name="sums"><complexType><sequence><element name="title"/>
        <element name="sum" type="integer" maxOccurs="9"/></sequence></complexType></element></schema>""",
        encoding="utf-8",
    )

    def checked(second: str) -> bytes:
        result = f'<sums xmlns="urn:a"><title/><sum>1</sum><sum>{second}</sum></sums>'
        (tmp_path / "to.xsl").write_text(SHEET.replace('"text"', '"xml"').format("", result), encoding="utf-8")
        return render([TRADE], "xml", OutputOptions(xslt=tmp_path / "to.xsl", schema=tmp_path / "to.xsd"))

    assert b"<sum>2</sum>" in checked("2")
    with pytest.raises(OutputError, match=r"to.xsd: /sums/sum\[2\]: Element 'sum': 'two' is not a valid value"):
        checked("two")
