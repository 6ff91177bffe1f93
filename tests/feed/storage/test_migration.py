"""`released/` has a feed as format 1 stored it, with the XML and the schema that its consumer got."""

import json
import shutil
from pathlib import Path

import pytest
from lxml import etree

import tab2xml.feed
from tab2xml import InputError

RELEASED = Path(__file__).parents[1] / "released"
PAGE = (RELEASED / "shots.html").read_bytes()


@pytest.fixture
def feed(tmp_path):
    for name in ("shots.json", "shots.json.runs"):
        shutil.copy(RELEASED / name, tmp_path)
    return tmp_path / "shots.json"


def leaves(path):
    return [(each.tag, each.text, each.get("value")) for each in etree.parse(path).iterfind(".//record/*")]


def test_its_consumer_gets_the_same_elements_under_the_same_schema(feed, tmp_path):
    for _ in range(2):
        tab2xml.feed.run(feed, PAGE, tmp_path / "out.xml")
        assert leaves(tmp_path / "out.xml") == leaves(RELEASED / "shots.xml")
        etree.XMLSchema(etree.parse(RELEASED / "shots.xsd")).assertValid(etree.parse(tmp_path / "out.xml"))


def test_its_last_records_and_its_history_are_kept(feed):
    before = Path(f"{feed}.runs").read_bytes()
    assert [entry.status for entry in tab2xml.feed.status(feed).history] == ["learned", "ok"]
    assert len(tab2xml.feed.changes(feed)) == 0
    assert Path(f"{feed}.runs").read_bytes() == before
    report = tab2xml.feed.run(feed, PAGE.replace(b"<td>14<", b"<td>15<"), changes=True)
    assert [row[:2] for row in report.data.rows] == [["changed", "Ada Brook"]]
    assert len(tab2xml.feed.changes(feed, since=2)) == 1
    with pytest.raises(InputError, match="the changes of run 2 are not kept"):
        tab2xml.feed.changes(feed, since=1)


def test_a_scale_that_the_earlier_release_missed_does_not_stop_it(feed):
    page = PAGE.replace(b"Field goals by player", b"Field goals by player (pay in thousands)")
    page = page.replace(b"<td>310", b"<td>40").replace(b"<td>95", b"<td>900").replace(b"<td>830", b"<td>1365")
    assert tab2xml.feed.run(feed, page).data.columns[4].scale == 1000


def test_it_can_move_on_to_todays_output(feed, tmp_path):
    assert len(tab2xml.feed.run(feed, PAGE, no_totals=True).data) == 4
    feed.write_bytes(feed.read_bytes().replace(b'"format_1_output": true', b'"format_1_output": false'))
    tab2xml.feed.run(feed, PAGE, tmp_path / "out.xml")
    assert etree.parse(tmp_path / "out.xml").findtext(".//record[@total='true']/FG_pct") == "45%"


def test_a_table_that_the_earlier_release_cut_into_parts_is_followed_whole(feed):
    stored = json.loads(feed.read_bytes())
    place = stored["table"]["place"]
    stored["table"] |= {"place": place | {"address": "0.0"}, "rivals": [place | {"address": "0.1"}]}
    feed.write_text(json.dumps(stored), encoding="utf-8")
    assert len(tab2xml.feed.run(feed, PAGE).data) == 5
