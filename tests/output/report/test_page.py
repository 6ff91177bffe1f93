import json
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest
from lxml import html

from tab2xml.model.analysis import Analysis, Decision, Page, ShownCell
from tab2xml.model.table import Context, Measure, Note
from tab2xml.output.report.page import page_section, report
from tests.output.tables import TRADE, strings, table, typed

AREAS = ("caption", "attribute", "value", "note", "noise")
CELLS = [ShownCell(row, 0, 1, 2, f"a {area}", area) for row, area in enumerate(AREAS)]  # type: ignore[arg-type]
DATA = Analysis(
    2,
    True,
    0.98,
    "time",
    2,
    1,
    (TRADE,),
    decisions={"header_rows": Decision(2, "markup", "thead")},
    cells=lambda: CELLS,
)
PAGE = Page("trade.html", "Trade", (Analysis(0, False, 0.9), DATA))
# The report allows no script, so it is measured from a page that frames it.
PROBE = """<iframe src="report.html" width="1200" onload="
const page = this.contentDocument, all = selector => [...page.querySelectorAll(selector)];
document.querySelector('pre').textContent = JSON.stringify({
  title: page.title,
  colours: all('.grid td').map(cell => getComputedStyle(cell).background),
  texts: all('.grid td').map(cell => cell.innerText),
  visible: all('article').map(card => card.checkVisibility()),
  foreign: all('script, img, link, a').length,
})"></iframe><pre></pre>"""


def texts(markup: str | bytes, path: str) -> list[str]:
    return [" ".join(element.text_content().split()) for element in html.fromstring(markup).xpath(path)]


def in_browser(folder: Path, page: Page) -> Any:
    browser = shutil.which("chromium") or pytest.skip("needs Chromium")
    (folder / "report.html").write_bytes(report([page_section(page)], title="Report"))
    (folder / "probe.html").write_text(PROBE, encoding="utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    flags += ["--allow-file-access-from-files", f"--user-data-dir={folder / 'profile'}", "--dump-dom"]
    done = subprocess.run(
        [browser, *flags, (folder / "probe.html").as_uri()], capture_output=True, check=True, timeout=120
    )
    return json.loads(html.fromstring(done.stdout).findtext(".//pre"))


def test_a_table_shows_its_decisions_evidence_tree_xml_and_options() -> None:
    section = page_section(replace(PAGE, analyses=(DATA,)))
    assert texts(section, "//article/header") == ["Table 2 time data, confidence 98% · 2 header rows · 1 header column"]
    assert texts(section, "//dl") == ["header rows markup thead"]
    assert texts(section, "//ul[@class='tree']/li/ul/li") == ["2019 decimal", "2020 integer", "2021 integer"]
    assert '<_2019 label="2019" value="1200.5">1,200.5</_2019>' in texts(section, "//pre")[0]
    assert "--table 2 --kind column-wise" in texts(section, "//code")


def test_a_caption_that_is_no_cell_is_shown_above_the_grid() -> None:
    section = page_section(Page("", "", (replace(DATA, cells=lambda: CELLS[1:]),)))
    assert texts(section, "//*[@class='caption']") == ["Exports by country"]


def test_a_skipped_table_with_a_remark_is_not_folded() -> None:
    assert texts(page_section(PAGE), "//details//h3") == ["Table 0"]
    remarked = page_section(PAGE, {0: "labelled as data"})
    assert (texts(remarked, "//details"), texts(remarked, "//p[@class='remark']")) == ([], ["labelled as data"])


def test_a_long_table_is_cut_in_the_middle_with_its_spans() -> None:
    cells = [
        ShownCell(0, 0, 100, 1, "all", "attribute"),
        *(ShownCell(n, 1, 1, 1, f"v{n}", "value") for n in range(100)),
    ]
    section = page_section(Page("", "", (replace(DATA, cells=lambda: cells),)))
    assert texts(section, "//tr")[30:33] == ["29v29", "62 more rows", "92allv92"]
    assert html.fromstring(section).xpath("//td/@rowspan") == ["30", "8"]


def test_a_notebook_shows_the_same_areas() -> None:
    view = html.fromstring(TRADE._repr_html_())
    assert [(cell.text, cell.get("class"), cell.get("colspan")) for cell in view.xpath("//td")] == [
        ("Exports by country", "caption", "5"),
        ("Group", "attribute", None),
        ("Country", "attribute", None),
        ("Exports (USD m)", "attribute", "3"),
        *((text, "attribute", None) for text in ("2019", "2020", "2021", "Europe", "France")),
        *((text, "value", None) for text in ("1,200.5", "(87)", "n/a")),
        ("1 Provisional.", "note", "5"),
    ]


def test_a_late_record_with_a_scale_of_its_own_is_shown() -> None:
    column, cells = typed("2024", "integer", [1, 2, 3, 4, 6], scale=1000)
    earnings = table((column, replace(cells, measures={4: Measure("$", None)})))
    assert texts(earnings._repr_html_(), "//td")[-1] == "6"


def test_in_a_browser_areas_differ_layout_is_folded_and_page_text_stays_text(tmp_path: Path, listener: Any) -> None:
    text = f'"></td></pre><img src="{listener.url}/i"><script>document.title = "ran"</script>'
    part = table(strings((text, text), text), caption=text, notes=(Note(text, text),), groups=[(text,)], part=0)
    cells = [cell._replace(text=text) for cell in CELLS]
    data = replace(
        DATA,
        parts=(replace(part, context=Context(text)),),
        decisions={text: Decision(text, text, text)},
        cells=lambda: cells,
    )
    seen = in_browser(tmp_path, Page(text, text, (PAGE.analyses[0], data)))
    assert len(set(seen.pop("colours"))) == len(AREAS)
    assert seen == {"title": "Report", "texts": [text] * len(AREAS), "visible": [True, False], "foreign": 0}
    assert listener.requests == []
