import pytest

from tab2xml import UsageError


def test_each_declared_column_is_one_line(site):
    assert site.feed.read_text(encoding="utf-8").splitlines()[:7] == [
        "{",
        '  "format": "tab2xml feed",',
        '  "version": 2,',
        '  "url": null,',
        '  "http_headers": [],',
        '  "columns": [',
        '    {"name": "Town", "under": [], "type": "string", "key": true, "required": false, "role": "stub", "id": 1},',
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_another_editor(site, encoding):
    text = site.feed.read_text(encoding="utf-8").replace('"name": "Town"', '"name": "Städtchen"')
    site.feed.write_text(text, encoding=encoding, newline="\r\n")
    assert site.run().data.columns[0].name == "Städtchen"


def test_a_removed_column_stays_out_without_a_word(site):
    lines = site.feed.read_text(encoding="utf-8").splitlines(keepends=True)
    site.edit(next(line for line in lines if '"name": "Permits"' in line), "")
    report = site.run()
    assert (report.status, report.findings, report.data.values[0]) == ("ok", (), ["Ashby", 4])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 2', '"version": 9', "feed format 9 is unknown"),
        ('"key": true', '"key": "yes"', r"Expected `bool`, got `str` - at `\$.columns\[0\].key`"),
        ('"required"', '"requierd"', "unknown key 'requierd'; did you mean 'required'"),
        ('"type": "string"', '"type": "text"', "'text'"),
        ('"id": 1}', '"id": 2}', "unknown or used twice"),
        ('"name": "Town"', '"name": " "', "needs a name"),
        ('"url": null,', '"url": null', "line 5"),
    ],
)
def test_a_faulty_edit_is_named(site, old, new, message):
    site.edit(old, new)
    with pytest.raises(UsageError, match=message):
        site.run()
