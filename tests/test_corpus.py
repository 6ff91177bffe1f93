"""Each example page gives exactly the XML in corpus/expected/.

After a change that is meant to alter it, read the diff of `cd corpus && tab2xml convert *.html -o expected`.
"""

from pathlib import Path

import pytest

import tab2xml

CORPUS = Path(__file__).parents[1] / "corpus"


@pytest.mark.parametrize("name", sorted(page.stem for page in CORPUS.glob("*.html")))
def test_exact_xml(name, tmp_path, monkeypatch):
    monkeypatch.chdir(CORPUS)
    tab2xml.convert(f"{name}.html", tmp_path / "out.xml")
    expected = (CORPUS / "expected" / f"{name}.xml").read_text(encoding="utf-8")
    assert (tmp_path / "out.xml").read_text(encoding="utf-8") == expected
