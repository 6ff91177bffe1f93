"""Lakes with an embedding model. The first run downloads it from the Hugging Face hub."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download

from tab2xml import InputError, Lake, UsageError
from tab2xml.cli.app import main

DOGS = ("Dog breeds", "Name|Weight", "Beagle|10", "Poodle|25", "Collie|27")
PEAKS = ("Alpine peaks", "Name|Height", "Eiger|3967", "Matterhorn|4478", "Dom|4545")


def ids(lake, query, **options):
    return [hit.id for hit in lake.search(query, **options)]


@pytest.fixture(scope="session")
def model_folder():
    hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx")
    return Path(hf_hub_download("Xenova/all-MiniLM-L6-v2", "tokenizer.json")).parent


def test_a_lake_remembers_its_model_and_finds_tables_that_have_none_of_the_words(page, capsys):
    assert main(["index", "a.lake", page("a.html", *DOGS), "--model", "Xenova/all-MiniLM-L6-v2"]) == 0
    assert capsys.readouterr().err.endswith("1 table from 1 document; 1 table embedded; the lake holds 1 table\n")
    with Lake("a.lake") as lake:
        assert (ids(lake, "puppies"), ids(lake, "mountains")) == (["a.html#0"], [])
        assert lake.index(page("b.html", *PEAKS)).embedded == 1
        assert (ids(lake, "mountains"), ids(lake, "mountains", ranker="words")) == (["b.html#0"], [])
        with Lake("a.lake") as other:
            other.index(page("b.html", *DOGS))
        assert (ids(lake, "mountains"), ids(lake, "puppies")) == ([], ["a.html#0", "b.html#0"])


def test_a_lake_of_format_1_gains_vectors(released_lake, model_folder):
    progress = []
    assert ids(released_lake, "foreign commerce") == []
    assert released_lake.index(model=model_folder, watch_vectors=lambda *state: progress.append(state)).embedded == 6
    assert (ids(released_lake, "foreign commerce")[0], progress) == ("trade.html#2", [(0, 6)])


def test_without_the_extra_a_lake_goes_by_words_and_catches_up_later(lake, page, model_folder, monkeypatch):
    lake.index(page("a.html", *DOGS), model=model_folder)
    warnings = []
    with monkeypatch.context() as patch, Lake(lake.path, warn=warnings.append) as bare:
        patch.delitem(sys.modules, "tab2xml.octopus.store.embedding")
        patch.setitem(sys.modules, "onnxruntime", None)
        assert bare.index(page("b.html", *PEAKS)).embedded == 0
        assert (ids(bare, "beagle"), ids(bare, "puppies")) == (["a.html#0"], [])
        assert [each.partition(": run")[0] for each in warnings] == [
            "going by words alone: an embedding model needs the 'embeddings' extra"
        ]
        with pytest.raises(UsageError, match="'embeddings' extra"):
            bare.index(model=model_folder)
    assert ids(lake, "eiger") == ["b.html#0"]
    assert lake.index().embedded == 1


def test_a_moved_model_keeps_the_vectors_and_another_one_replaces_them(lake, page, model_folder):
    shutil.copytree(model_folder, "mine", ignore=shutil.ignore_patterns("model.onnx"))
    lake.index(page("a.html", *DOGS), model=model_folder)
    assert (lake.index(model="mine").embedded, lake.model) == (0, str(Path("mine").resolve()))
    with closing(sqlite3.connect(lake.path)) as database, database:
        database.execute("UPDATE model SET signature = (SELECT vector FROM vectors)")
    with pytest.warns(UserWarning, match="not the model that made the lake's vectors"):
        assert ids(lake, "puppies") == []
    assert (lake.index(model="mine").embedded, ids(lake, "puppies")) == (1, ["a.html#0"])


def test_a_search_downloads_nothing(lake, page, model_folder, monkeypatch):
    lake.index(page("a.html", *DOGS), model="Xenova/all-MiniLM-L6-v2")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", "empty")
    with Lake(lake.path) as elsewhere, pytest.warns(UserWarning, match="not downloaded"):
        assert ids(elsewhere, "beagle") == ["a.html#0"]


def test_a_bad_model_is_refused_before_the_lake_is_made(lake, page):
    Path("broken").mkdir()
    for name in ("tokenizer.json", "model.onnx"):
        Path("broken", name).write_text("?", encoding="utf-8")
    for model, message in (("./gone", "no such folder"), (".", "needs tokenizer.json"), ("broken", "not a sentence")):
        with pytest.raises(InputError, match=message):
            lake.index(page("a.html", *DOGS), model=model)
    assert not lake.path.exists()


def test_extend_asks_the_model_about_attributes_that_the_word_lists_lack(lake, add, values, model_folder):
    add("a.html", "Firms", "Firm|Chief executive|Mother", "Acme|Ann Lee|Eve", "Bolt|Bo Day|Mia")
    assert values("ceo", "Acme", "Bolt") == ["", ""]
    lake.index(model=model_folder)
    assert values("ceo", "Acme", "Bolt") == ["Ann Lee", "Bo Day"]
    assert values("father", "Acme", "Bolt") == ["", ""]
