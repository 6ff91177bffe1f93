import json
import lzma
from pathlib import Path

import pytest

from tab2xml.evaluate.corpora import read_corpus, without_left
from tab2xml.evaluate.labels import Label, LabelledFact
from tab2xml.model.errors import InputError

FACT = {"value": "3", "row": 1, "col": 1, "top": [], "left": ["Pears"]}
TABLE = {"index": 0, "genuine": True, "kind": "time", "header_cols": 1, "facts": [FACT]}
LINE = json.dumps({"id": "a", "site": "s", "html": "<p>one\u2028two", "tables": [TABLE]}, ensure_ascii=False)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("fruit.jsonl", LINE.encode()),
        ("fruit.jsonl", f"\r\n{LINE}\r\n\r\n".encode("utf-8-sig")),
        ("fruit.jsonl", LINE.encode("utf-16")),
        ("fruit.jsonl.xz", lzma.compress(LINE.encode())),
    ],
    ids=["plain", "bom", "utf-16", "xz"],
)
def test_a_label_file_is_read_however_it_was_saved(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    [page] = read_corpus(tmp_path)
    assert (page.id, page.site, page.corpus, page.document.content) == ("a", "s", "fruit", "<p>one\u2028two")
    assert page.tables == (Label(0, True, "time", None, 1, (LabelledFact("3", 1, 1, (), ("Pears",), None),)),)


def test_a_page_in_a_file_is_named_after_it_and_the_corpus_after_its_folder(tmp_path):
    (tmp_path / "a.html").write_bytes(b"<p>caf\xe9")
    (tmp_path / "labels.jsonl").write_text('{"file": "a.html", "tables": []}', encoding="utf-8")
    [page] = read_corpus(tmp_path / "labels.jsonl")
    assert (page.id, page.site, page.corpus, page.document.content) == (
        "a.html",
        "a.html",
        tmp_path.name,
        b"<p>caf\xe9",
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("id,site", "not a line of JSON"),
        ("[1]", "expected an object with 'tables'"),
        ('{"id": "a", "tables": []}', "a.html: No such file"),
        ('{"file": "gone.html", "tables": []}', "gone.html"),
        ('{"tables": [{"index": 0, "genuine": "no"}]}', "'genuine' must be true or false, not 'no'"),
        ('{"tables": [{"index": 0, "genuine": true, "kind": "matrix"}]}', "'kind' must be one of column-wise"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, line, message):
    (tmp_path / "bad.jsonl").write_text(f"{LINE}\n{line}", encoding="utf-8")
    with pytest.raises(InputError, match=f"bad.jsonl, line 2: .*{message}"):
        list(read_corpus(tmp_path))


def test_a_folder_with_two_label_files_asks_which(label_file, tmp_path):
    label_file(name="a.jsonl"), label_file(name="b.jsonl")
    with pytest.raises(InputError, match=r"name one of its label files: a\.jsonl, b\.jsonl"):
        read_corpus(tmp_path)


def test_a_folder_without_labels_is_refused(tmp_path):
    (tmp_path / "a.html").write_text("<table><tr><td>1</table>", encoding="utf-8")
    with pytest.raises(InputError, match="no labels"):
        list(read_corpus(tmp_path))


def test_marked_pages_give_labels_and_lose_their_marks(tmp_path):
    (tmp_path / "www.example.org.a.HTM").write_text('<table genuinetable="yes"><td>1</table>', encoding="utf-8")
    (tmp_path / "README").write_text("Not a page", encoding="utf-8")
    [page] = read_corpus(tmp_path)
    assert (page.site, page.tables) == ("example.org", (Label(0, True),))
    assert page.document.content == "<table ><td>1</table>"


def test_marks_are_cut_from_a_label_files_pages_too(label_file):
    [page] = read_corpus(label_file([], html="<table genuinetable=yes>"))
    assert page.document.content == "<table >"


def test_without_left_keeps_the_top_paths(label_file):
    [page] = read_corpus(label_file([TABLE]))
    assert without_left(page).tables == (Label(0, True, "time", facts=(LabelledFact("3", 1, 1, ()),)),)


def test_the_example_corpus_labels_each_table_of_its_pages():
    pages = list(read_corpus(Path(__file__).parents[2] / "corpus"))
    assert len(pages) >= 40
    for page in pages:
        assert [label.index for label in page.tables] == list(range(page.document.content.count(b"<table"))), page.id


def test_a_labelled_page_keeps_the_style_sheets_saved_with_it(tmp_path):
    for name, text in ("a.html", "<table>"), ("a.css", "b {}"), ("labels.jsonl", '{"id": "a", "tables": []}'):
        (tmp_path / name).write_text(text, encoding="utf-8")
    [page] = read_corpus(tmp_path)
    assert page.document.style_sheet("a.css") == "b {}"
