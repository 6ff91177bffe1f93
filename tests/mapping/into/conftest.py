import pytest

from tab2xml.mapping.into.mapping_file import load_mapping


@pytest.fixture
def load(tmp_path):
    """The mapping of an XSD, of a mapping file, or of a mapping file that names the XSD as `their.xsd`."""

    def loaded(xsd="", toml=""):
        (tmp_path / "their.xsd").write_text(xsd, encoding="utf-8")
        (tmp_path / "map.toml").write_text(('schema = "their.xsd"\n' if xsd else "") + toml, encoding="utf-8")
        return load_mapping(tmp_path / ("map.toml" if toml else "their.xsd"))

    return loaded
