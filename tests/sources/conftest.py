import pytest

from tab2xml.model.document import Options
from tab2xml.model.errors import InputError
from tab2xml.sources import find_sources, load, unpack


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    def write(name, content=b"<html>"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
        return name

    return write


@pytest.fixture
def loaded():
    """Each document of a source, or the message that it was refused with."""

    def loaded(spec, **keywords):
        options, results = Options(**keywords), []
        for source in find_sources(spec):
            for page in unpack(source, options):
                try:
                    results.append(load(page, options))
                except InputError as error:
                    results.append(str(error))
        return results

    return loaded
