import pytest

from tab2xml.cli.app import main

SCRIPT = b"<script src=app.js></script>"


@pytest.mark.parametrize("command", ["convert", "inspect"])
@pytest.mark.parametrize(
    ("page", "gets_hint"),
    [
        (b"<div id=app>Loading</div>" + SCRIPT, True),
        (b"<p>" + b"An article. " * 200 + SCRIPT, False),
        (b"<table><thead><tr><th>Tea<th>Stock<tbody><tr><td>Uva<td>188<tr><td>Assam<td>310</table>" + SCRIPT, False),
    ],
    ids=["application", "article", "table"],
)
def test_a_page_that_is_mostly_script_and_has_no_table_gets_a_hint(write, caplog, command, page, gets_hint):
    assert main([command, write("a.html", page)]) == 0
    assert ("a.html: it is mostly script" in caplog.text) == gets_hint
