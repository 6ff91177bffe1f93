"""Finding, checking and correcting, as a user does it in Chromium."""

import json
import shlex
import shutil
import zipfile
from html import escape
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import tab2xml
from tab2xml.cli.app import main

# Without these, Chromium calls its maker's servers.
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
SALES = """<table><caption>Tea sales (in thousands)</caption><tr><th>Tea<th>Sales
<tr><td>Assam<td>$18.50<tr><td>Sencha<td>$42.00<tr><td>Keemun<td>$27.25<tr><td>Total<td>$87.75</table>"""
GLOSSARY = "<table><tr><th>Bight<th>A wide bay<tr><td>Cay<td>A low island<tr><td>Firth<td>An estuary</table>"
MENU = "<table><tr><td><a href=/>Home of the oolong</a></table>"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("needs Chromium")
    with sync_playwright() as driver, driver.chromium.launch(executable_path=chromium, args=OFFLINE) as launched:
        yield launched


@pytest.fixture
def report(browser, tmp_path, monkeypatch):
    """Opens the report of a page. No script may fail, and nothing but the report may be loaded."""
    monkeypatch.chdir(tmp_path)
    tab, problems = browser.new_page(), []
    tab.on("pageerror", lambda error: problems.append(error))
    tab.on("console", lambda message: problems.append(message.text))
    tab.on("request", lambda request: request.url.endswith("report.html") or problems.append(request.url))

    def show(markup, *flags, command=("inspect", "my page.html")):
        Path("my page.html").write_text(markup, encoding="utf-8")
        assert main([*command, "--html", "report.html", *flags]) == 0
        tab.goto((tmp_path / "report.html").as_uri())
        return tab

    yield show
    tab.close()
    assert problems == []


def meaning(tab):
    return dict(zip(*(tab.locator(f"#meaning {tag}").all_text_contents() for tag in ("dt", "dd"))))


def test_the_contents_lead_to_a_table_and_the_filter_finds_a_skipped_one(report):
    tab = report(GLOSSARY * 9 + SALES + MENU)
    tab.locator("nav").get_by_text("Tea sales").click()
    expect(tab.get_by_text("$42.00", exact=True)).to_be_in_viewport()
    tab.fill("#filter", "KEEMUN tea")
    expect(tab.locator("nav li:visible")).to_have_text(["9Tea sales (in thousands)4 × 2"])
    tab.fill("#filter", "oolong")
    expect(tab.locator("h3:visible")).to_have_text(["Table 10 Home of the oolong"])
    expect(tab.locator("#matches")).to_have_text("1 of 11")


def test_a_cell_gives_its_meaning_to_the_pointer_and_the_keyboard(report):
    tab = report(SALES)
    tab.get_by_text("$27.25", exact=True).hover()
    found = meaning(tab)
    assert found.pop("reason", "") == tab2xml.fromstring(SALES)[0].columns[1].reason
    assert found == {
        "cell": "row 3, column 1: value",
        "attributes": "Sales",
        "record": "Keemun",
        "value": "27.25 (decimal)",
        "unit": "$",
        "scale": "× 1,000",
    }
    tab.mouse.move(0, 0)
    tab.locator("td").get_by_text("Keemun").focus()
    tab.keyboard.press("ArrowDown")
    tab.keyboard.press("ArrowRight")
    assert (meaning(tab)["value"], meaning(tab)["total"]) == ("87.75 (decimal)", "it sums other records")


def test_every_row_and_column_can_be_seen_on_a_phone_with_the_headers_in_view(report):
    head = "<tr><th>" + "".join(f"<th>Week {col}" for col in range(60))
    rows = "".join(
        f"<tr><th>Site {row}" + "".join(f"<td>{row * col % 97}" for col in range(59)) + "<td>7" for row in range(90)
    )
    tab = report(f"<table>{head}{rows[:-1]}see note</table>")
    tab.set_viewport_size({"width": 375, "height": 700})
    tab.get_by_text("All 91 rows").click()
    last = tab.locator("td").get_by_text("see note")
    last.scroll_into_view_if_needed()
    last.focus()
    assert meaning(tab)["value"] == "stayed text in a column of type integer"
    for header in ("Week 59", "Site 89"):
        expect(tab.locator("td").get_by_text(header, exact=True)).to_be_in_viewport()
    assert tab.evaluate("document.documentElement.scrollWidth") == 375


def test_the_theme_follows_the_system(report):
    tab = report(SALES)
    tab.emulate_media(color_scheme="dark")
    expect(tab.locator("body")).to_have_css("background-color", "rgb(20, 23, 29)")


def test_a_correction_gives_a_command_a_label_and_rules_that_work(report, capsys):
    tab = report(GLOSSARY + SALES, "--locale", "en-GB")
    glossary, sales = tab.locator("article").all()
    glossary.get_by_role("rowheader", name="0").click()
    glossary.locator("[name=kind]").select_option("column-wise")
    command = glossary.locator(".command").text_content()
    assert command.startswith("tab2xml convert 'my page.html' --locale en-GB --table 0 ")
    assert main([*shlex.split(command)[1:], "--to", "csv"]) == 0
    assert capsys.readouterr().out.splitlines()[1] == "Bight,A wide bay"
    label = json.loads(glossary.locator(".label").text_content())
    assert (label["file"], label["tables"][0]["header_rows"]) == ("my page.html", 0)

    sales.get_by_label("data table").uncheck()
    glossary.locator("[name=scope]").select_option("text")
    Path("mine.toml").write_text(sales.locator(".rules").text_content(), encoding="utf-8")
    assert [len(table) for table in tab2xml.read("my page.html", rules="mine.toml")] == [3]
    assert [len(table) for table in tab2xml.fromstring(SALES + GLOSSARY, rules="mine.toml")] == [4, 3]

    glossary.get_by_text("Undo").click()
    expect(tab.locator(".rules")).to_have_text(
        ['[[corrections.tables]] source = "my page.html" table = 1 genuine = false']
    )


def test_a_command_keeps_what_was_overruled_before(report):
    tab = report(SALES, "--header-cols", "0")
    tab.fill("[name=header_rows]", "2")
    expect(tab.locator(".command")).to_have_text(
        "tab2xml convert 'my page.html' --table 0 --header-rows 2 --header-cols 0"
    )


def test_a_page_in_an_archive_is_corrected_by_rules(report):
    with zipfile.ZipFile("site.zip", "w") as archive:
        archive.writestr("a.html", GLOSSARY)
    tab = report("", command=("inspect", "site.zip"))
    tab.fill("[name=header_rows]", "0")
    Path("corrections.toml").write_text(tab.locator(".rules").text_content(), encoding="utf-8")
    assert main(shlex.split(tab.locator(".command").text_content())[1:]) == 0
    assert Path("out/a.xml").read_text(encoding="utf-8").count("<record>") == 3


def test_a_miss_has_its_label_drawn_and_its_wrong_cells_marked(report):
    probes = [{"text": "$42.00", "field": ["Sales"], "value": "42"}]
    label = {"index": 0, "genuine": True, "header_rows": 2, "probes": probes}
    Path("teas.jsonl").write_text(json.dumps({"file": "my page.html", "tables": [label]}), encoding="utf-8")
    tab = report(SALES, command=("evaluate", "teas.jsonl"))
    expect(tab.locator(".scores caption")).to_have_text("teas: 1 of 1 tables wrong")
    expect(tab.locator("td.label-row")).to_have_text(["Sencha", "$42.00"])
    tab.locator("td.wrong").hover()
    assert meaning(tab)["wrong"] == "'$42.00': found 42.00 x 1,000, labelled 42 x 1"


def test_page_text_stays_text(report):
    text = """'"></td></template></pre><img src="x.png"><script>document.title = "ran"</script>"""
    shown = escape(text)
    tab = report(f"<title>{shown}</title>" + SALES.replace("Tea", shown).replace("Assam", shown))
    tab.locator("td").nth(2).hover()
    tab.fill("[name=header_cols]", "2")
    tab.locator("[name=scope]").select_option("text")
    tab.locator("td").nth(2).focus()
    assert (meaning(tab)["attributes"], meaning(tab)["record"]) == (text, text)
    assert (tab.title(), tab.locator("img").count(), tab.locator("script").count()) == ("Tables found by tab2xml", 0, 1)
