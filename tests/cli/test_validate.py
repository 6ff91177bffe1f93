from pathlib import Path

import pytest

from tab2xml import to_xml, to_xsd
from tab2xml.cli.app import main
from tests.output.tables import TRADE


@pytest.fixture(autouse=True)
def documents(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    Path("good.xml").write_bytes(to_xml(TRADE))
    Path("good.xsd").write_bytes(to_xsd(TRADE))
    Path("bad.xml").write_bytes(to_xml(TRADE).replace(b'"-87"', '"\x9bmany"'.encode()))


def test_a_valid_document(capsys: pytest.CaptureFixture[str]) -> None:
    assert main(["validate", "good.xml"]) == 0
    assert capsys.readouterr() == ("", "1 document valid\n")


@pytest.mark.parametrize("names", [["."], ["*.xml"], ["bad.xml", "good.xml"]])
def test_a_fault_is_one_inert_line(names: list[str], capsys: pytest.CaptureFixture[str]) -> None:
    assert main(["validate", *names, "--schema", "good.xsd"]) == 1
    printed = capsys.readouterr()
    [line] = printed.out.splitlines()
    assert line.startswith("bad.xml:10: /tables/table/group/record/Exports_USD_m/_2020: ")
    assert r"'\x9bmany'" in line
    assert printed.err == "1 document valid, 1 not\n"


def test_a_missing_document_fails_and_a_missing_schema_is_wrong_usage(capsys: pytest.CaptureFixture[str]) -> None:
    assert main(["validate", "none.xml", "good.xml"]) == 1
    assert "none.xml: No such file" in capsys.readouterr().err
    assert main(["validate", "good.xml", "--schema", "none.xsd"]) == 2
