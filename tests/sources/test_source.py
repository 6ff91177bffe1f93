from pathlib import PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import safe_name, url_name


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["..", "/", "\\", "C:", ".", " ", "a", "\0", "\x1b", "é" * 150])).map("".join))
def test_any_name_stays_inside_the_folder_on_any_system(name):
    for path in (PurePosixPath(safe_name(name)), PureWindowsPath(safe_name(name))):
        assert path.parts and not path.anchor
        assert all(part[0] != "." and part.isprintable() and len(part.encode()) < 200 for part in path.parts)


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://example.org", "example.org/index.html"),
        ("https://user:secret@example.org:81/a/b.php?p=2#top", "example.org_81/a/b_p=2.html"),
        ("https://example.org/%2e%2e/nul", "example.org/_nul.html"),
        ("https://example.org/crawl.warc.gz?key=1", "example.org/crawl.warc.gz"),
    ],
)
def test_a_url_has_a_file_name(url, name):
    assert url_name(without_secrets(url)) == name
