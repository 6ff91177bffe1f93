from pathlib import Path

import pytest

from tab2xml import InputError, infer_schema, read, to_xml, validate
from tab2xml.cli.app import main

TABLE = "<table><tr><th>Town<th>{}<tr><td>Ely<td>{}<tr><td>Wells<td>{}</table>"


@pytest.fixture
def pages(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> list[str]:
    monkeypatch.chdir(tmp_path)
    cells = {"a.html": ("Size", 1, 2), "b.html": ("Size", 1.5, 2.25), "c.html": ("Founded", "1990-01-31", "2001-12-24")}
    for name, filled in cells.items():
        Path(name).write_text(TABLE.format(*filled), encoding="utf-8")
    return list(cells)


def test_one_schema_holds_for_all_its_sources(pages: list[str]) -> None:
    assert main(["schema", *pages, "-o", "all.xsd", "--jobs", "1"]) == 0
    assert [validate(to_xml(read(page)), "all.xsd") for page in pages] == [[], [], []]
    assert validate(to_xml(read("c.html")), infer_schema("a.html")) != []


def test_a_source_that_fails_is_named_and_the_others_count(
    pages: list[str], capsys: pytest.CaptureFixture[str]
) -> None:
    assert main(["schema", "a.html", "none.html", "--jobs", "1"]) == 1
    printed = capsys.readouterr()
    assert printed.out.encode() == infer_schema("a.html")
    assert "none.html" in printed.err
    with pytest.raises(InputError, match=r"none\.html"):
        infer_schema("none.html")


def test_an_input_is_not_overwritten(pages: list[str]) -> None:
    assert main(["schema", "a.html", "-o", "a.html"]) == 2
    assert Path("a.html").read_text(encoding="utf-8") == TABLE.format("Size", 1, 2)


def test_only_the_generic_schema_needs_no_source(pages: list[str]) -> None:
    assert main(["schema"]) == 2
    assert main(["schema", "--style", "generic", "-o", "generic.xsd"]) == 0
    assert validate(to_xml(read("a.html"), style="generic"), "generic.xsd") == []
