import pickle
import shutil
from email.message import EmailMessage
from pathlib import Path

import pytest

CSS = '.up::before { content: "▲" }'


@pytest.fixture(params=["folder", "zip"])
def saved(request, write, loaded):
    write("all/site/a.html"), write("all/site/a files/main.css", CSS.encode("utf-8-sig"))
    write("all/site/top.css", b"top"), write("all/outside.css", b"outside")
    (document,) = loaded("all/site/a.html" if request.param == "folder" else shutil.make_archive("all", "zip", "all"))
    return pickle.loads(pickle.dumps(document))


@pytest.mark.parametrize(
    "href", ["a files/main.css", "/a files/main.css", "./a%20files/main.css?v=3#x", " a files\\main.css"]
)
def test_a_sheet_under_the_folder_of_the_page_is_read(saved, href):
    assert saved.style_sheet(href) == CSS


def test_an_import_is_relative_to_its_sheet(saved):
    assert saved.style_sheet("a files/main.css", "../top.css") == "top"
    assert saved.style_sheet("a files/main.css", "top.css") is None


@pytest.mark.parametrize(
    "hrefs",
    [
        *(["../outside.css"], ["%2e%2e/outside.css"], ["top.css", "../outside.css"], ["a files/../../outside.css"]),
        *(
            ["/../outside.css"],
            ["//example.org/top.css"],
            ["https://example.org/", "top.css"],
            [""],
            ["a files"],
            ["%00"],
        ),
    ],
)
def test_nothing_else_is_read(saved, hrefs):
    assert saved.style_sheet(*hrefs) is None


def test_neither_a_link_nor_an_absolute_path_leads_outside(write, loaded):
    outside = Path(write("outside.css", b"outside")).absolute()
    (document,) = loaded(write("site/a.html"))
    Path("site/link.css").symlink_to(outside)
    hrefs = ["link.css", str(outside), outside.as_uri(), str(outside).replace("/", "%2F")]
    assert list(map(document.style_sheet, hrefs)) == [None] * 4


def test_the_css_parts_of_mhtml_are_found_by_location_or_id(write, loaded):
    mail = EmailMessage()
    mail.add_related("<p>", subtype="html", headers=["Content-Location: https://example.org/a/"])
    mail.add_related(CSS, subtype="css", charset="euc-kr", headers=["Content-Location: https://example.org/s.css"])
    mail.add_related("by id", subtype="css", cid="<s@example>")
    write("beside.css", b"beside")
    (document,) = loaded(write("a.mhtml", bytes(mail)))
    hrefs = ["../s.css", "cid:s@example", "beside.css"]
    assert list(map(document.style_sheet, hrefs)) == [f"{CSS}\n", "by id\n", None]
