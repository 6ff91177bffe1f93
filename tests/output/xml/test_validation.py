from pathlib import Path
from typing import Any

import pytest

from tab2xml.model.errors import InputError, UsageError
from tab2xml.output.xml.validation import validate
from tab2xml.output.xml.writer import to_xml
from tab2xml.output.xml.xsd import to_xsd
from tests.output.tables import TRADE

SCHEMA = '<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">{}</xs:schema>'


def test_each_problem_has_its_line_path_and_cause() -> None:
    document = to_xml(TRADE).replace(b'"-87"', b'"many"').replace(b"</record>", b"<Foreign/></record>")
    mistyped, foreign = validate(document, to_xsd(TRADE))
    assert mistyped[:2] == (10, "/tables/table/group/record/Exports_USD_m/_2020")
    assert "many" in mistyped.cause
    assert foreign[:2] == (13, "/tables/table/group/record/Foreign")
    assert "Foreign" in foreign.cause


def test_a_table_that_the_schema_does_not_know_is_a_problem() -> None:
    problem, *_ = validate(to_xml(TRADE), to_xsd([]))
    assert problem[:2] == (3, "/tables/table")
    assert "Country_Exports" in problem.cause


def test_the_schema_is_the_one_beside_the_document(tmp_path: Path) -> None:
    (tmp_path / "b.xml").write_bytes(to_xml(TRADE))
    with pytest.raises(InputError, match=r"no b\.xsd beside it"):
        validate(tmp_path / "b.xml")
    (tmp_path / "b.xsd").write_bytes(to_xsd(TRADE))
    assert validate(tmp_path / "b.xml") == []


def test_the_generic_style_needs_no_schema() -> None:
    assert validate(to_xml(TRADE, style="generic")) == []


def test_a_document_that_is_not_well_formed() -> None:
    [problem] = validate(b"<tables>\n<table>\n</tables>", to_xsd([]))
    assert (problem.line, problem.cause[:15]) == (3, "not well-formed")


@pytest.mark.parametrize("schema", [b"", b"not XML", b"<html/>", SCHEMA.format('<xs:element type="x"/>').encode()])
def test_what_is_no_schema_is_refused(schema: bytes) -> None:
    with pytest.raises(UsageError, match="not a usable XSD"):
        validate(to_xml([]), schema)


def test_an_external_entity_is_not_read(tmp_path: Path) -> None:
    (tmp_path / "name.txt").write_text("France", encoding="utf-8")
    doctype = f'?><!DOCTYPE tables [<!ENTITY name SYSTEM "{(tmp_path / "name.txt").as_uri()}">]>'
    document = to_xml(TRADE).replace(b"?>", doctype.encode()).replace(b"France", b"&name;")
    [problem] = validate(document, to_xsd(TRADE))
    assert "Entity 'name' not defined" in problem.cause


def test_nothing_remote_is_loaded(tmp_path: Path, listener: Any) -> None:
    hinted = to_xml(TRADE).replace(b"<tables", f'<tables xsi:noNamespaceSchemaLocation="{listener.url}/h"'.encode())
    hinted = hinted.replace(b"?>", f'?><!DOCTYPE tables SYSTEM "{listener.url}/d">'.encode())
    assert validate(hinted, to_xsd(TRADE)) == []
    for reference in ('include schemaLocation="{}"', 'import namespace="urn:x" schemaLocation="{}"'):
        (tmp_path / "s.xsd").write_text(SCHEMA.format(f"<xs:{reference.format(listener.url)}/>"), encoding="utf-8")
        with pytest.raises(UsageError, match="not a usable XSD"):
            validate(hinted, tmp_path / "s.xsd")
    assert listener.requests == []


def test_a_schema_may_include_its_neighbours(tmp_path: Path) -> None:
    (tmp_path / "trade.xsd").write_bytes(to_xsd(TRADE))
    (tmp_path / "all.xsd").write_text(SCHEMA.format('<xs:include schemaLocation="trade.xsd"/>'), encoding="utf-8")
    assert validate(to_xml(TRADE), tmp_path / "all.xsd") == []


def test_a_schema_includes_no_other_file_and_no_external_entity(tmp_path: Path) -> None:
    (tmp_path / "in").mkdir()
    (tmp_path / "trade.xsd").write_bytes(to_xsd(TRADE))
    (tmp_path / "name.txt").write_text('<element xmlns="http://www.w3.org/2001/XMLSchema" name="a"/>', encoding="utf-8")
    entity = '<!DOCTYPE s [<!ENTITY e SYSTEM "name.txt">]>' + SCHEMA.format("&e;")
    (tmp_path / "entity.xsd").write_text(entity, encoding="utf-8")
    for name, included in (("in/s.xsd", "../trade.xsd"), ("s.xsd", "entity.xsd")):
        (tmp_path / name).write_text(SCHEMA.format(f'<xs:include schemaLocation="{included}"/>'), encoding="utf-8")
        with pytest.raises(UsageError, match="not a usable XSD"):
            validate(b"<a/>", tmp_path / name)


def test_lines_past_65535_are_counted() -> None:
    document = to_xml(TRADE).replace(b"<record>", b"<record>" + b"\n" * 70_000).replace(b'"-87"', b'"many"')
    assert [problem.line for problem in validate(document, to_xsd(TRADE))] == [70_010]
