import pytest

import tab2xml.feed
from tab2xml.feed.settings import FeedSettings
from tab2xml.settings import DEFAULT_RULES

TOWNS = [
    ("Ashby", 120, 4),
    ("Brill", 860, 31),
    ("Corfe", 45, 0),
    ("Dent", 2310, 77),
    ("Eyam", 310, 12),
    ("Fowey", 590, 18),
    ("Goole", 75, 2),
    ("Hythe", 1400, 52),
]


def table_markup(head, rows, heading="Permits by town"):
    lines = ["".join(f"<th>{name}</th>" for name in head)]
    lines += ["".join(f"<td>{cell}</td>" for cell in row) for row in rows]
    return f"<h2>{heading}</h2><table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


class Site:
    """A page of permits by town, and a feed that has learned it."""

    head = ("Town", "Permits", "Appeals")
    rows = TOWNS
    table = staticmethod(table_markup)

    def __init__(self, folder):
        self.feed, self.out = folder / "feed.json", folder / "out.xml"

    def page(self, head=head, rows=rows, *, before="", after="", lang="en", **heading):
        return f"<html lang={lang}><body>{before}{table_markup(head, rows, **heading)}{after}".encode()

    def learn(self, page=None, **options):
        return tab2xml.feed.learn(self.feed, page or self.page(), force=True, **options)

    def run(self, page=None, **options):
        return tab2xml.feed.run(self.feed, page or self.page(), self.out, **options)

    def edit(self, old, new):
        text = self.feed.read_text(encoding="utf-8")
        assert old in text
        self.feed.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    site.learn()
    return site


@pytest.fixture
def settings():
    return DEFAULT_RULES.built(FeedSettings.of)
