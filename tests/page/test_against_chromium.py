"""Our cell texts are Chromium's. What CSS draws or moves out of sight is not in `innerText`."""

import shutil

import pytest

from tests.page.css.sheets import HIDING, SHOWING, page_with
from tests.page.reading import rows

CELLS = [
    "4 Mill Row<br>Dunmere",
    "a<p>b</p>c<ul><li>d<li>e</ul>f<hr>g",
    "Bal<b>ance</b><span>s</span><wbr>heet",
    "<table><tr><td>a<td>b<tr><td>c</table>d",
    "<pre>a\n  b</pre>c&nbsp;&nbsp;d",
    '1,2<div style="display: inline">34</div>',
    '<span style="display:block">12</span><span>34</span>',
    '<div style="display:grid"><i>12</i><i>34</i></div>',
    "<span hidden>007</span>7",
    '<span hidden style="display:inline">7</span>',
    '<span style="visibility:hidden">00<b style="visibility:visible">7</b><i>0</i></span>',
    '<span aria-hidden="true">7</span>',
    "a<script>b</script><style>c{}</style><template>d</template><!-- e --><dialog>f</dialog><noscript>g</noscript>",
]
PAGES = [*map(page_with, HIDING + SHOWING), "<table>" + "".join(f"<tr><td>{cell}" for cell in CELLS) + "</table>"]
SHOWN = """pages => pages.map(markup => {
    document.open(); document.write(markup); document.close();
    return [...document.querySelector("table").rows].map(row => [...row.cells].map(cell => cell.innerText));
})"""


def test_cell_texts_are_those_of_chromium():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("needs Chromium")
    with playwright.sync_playwright() as driver, driver.chromium.launch(executable_path=chromium) as browser:
        shown = browser.new_page(viewport={"width": 1920, "height": 1080}).evaluate(SHOWN, PAGES)
    theirs = {page: [[" ".join(text.split()) for text in row] for row in table] for page, table in zip(PAGES, shown)}
    assert {page: rows(page) for page in PAGES} == theirs
