"""Changes real page histories by script, and counts what a feed does about each kind of change.

    python benchmarks/feed_drift.py HISTORIES [--seed N] [--pairs N] [--misses]

HISTORIES has a folder for each site, with its snapshots and a `labels.json`: under `snapshots`, for each in time order,
its `file`, the index of its `table` (or null) and the `meanings` of that table's columns. A feed is learned from one
snapshot, and run on the next one after the change. So the values also move as they really did.

Runs in which the two pages cannot show the change are counted apart, by rules that look only at the pages:
see `order_shows`, `delete` and `twin_shows`.
"""

import argparse
import json
import random
import re
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from copy import deepcopy
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from lxml import html

import tab2xml.feed

COUNT = re.compile(r"\d[\d,]*")
OTHER_MEASURES = [
    "Recovered", "Beds in use", "Households", "Calls received", "Absent", "New {}", "Suspected {}", "{} last week",
    "{} per 100,000", "{} among children", "Average {}", "{} (forecast)", "Active {}", "{} in care homes",
]  # fmt: skip
SAME_MEASURES = ["Number of {}", "No. of {}", "{} (as of 14 May)", "{} count", "{}*", "# of {}"]
TRANSLATIONS = {
    "county": ("Comté", "Condado", "Landkreis"),
    "cases": ("Cas", "Casos", "Fälle"),
    "deaths": ("Décès", "Muertes", "Todesfälle"),
    "tests": ("Tests", "Pruebas", "Tests"),
    "positive": ("positifs", "positivos", "positive"),
    "negative": ("négatifs", "negativos", "negative"),
    "total": ("Total", "Total", "Gesamt"),
    "number": ("Nombre", "Número", "Anzahl"),
    "new": ("nouveaux", "nuevos", "neue"),
    "of": ("de", "de", "der"),
    "status": ("Statut", "Estado", "Status"),
    "description": ("Description", "Descripción", "Beschreibung"),
    "name": ("Nom", "Nombre", "Name"),
    "date": ("Date", "Fecha", "Datum"),
}


class Snapshot:
    """A page and the cells of its table. Only a regular one, without spans among its records, can be changed."""

    def __init__(self, root, index, width):
        self.root, self.index, self.width = root, index, width
        self.table = list(root.iter("table"))[index]
        rows = [row.xpath("td|th") for row in self.table.xpath("tr|*/tr")]
        self.header, *self.records = [row for row in rows if len(row) == width] or [[]]
        self.is_regular = width > 1 and len(self.records) > 1 and all(len(row) in (0, 1, width) for row in rows)
        self.tail = None

    def copy(self):
        return Snapshot(deepcopy(self.root), self.index, self.width)

    def name(self, column):
        return text_of(self.header[column])

    def texts(self, column):
        return [text_of(record[column]).rstrip("*") for record in self.records]

    def quantities(self, column):
        """The column's counts and dates by the names of their records."""
        found = zip(self.texts(0), map(quantity, self.texts(column)))
        return {name: number for name, number in found if number is not None}

    def counts(self):
        """The columns after the first that mostly hold counts, not all of them zero."""
        found = {n: [text for text in self.texts(n) if COUNT.fullmatch(text)] for n in range(1, self.width)}
        return [n for n, texts in found.items() if 2 * len(texts) > len(self.records) and set(texts) != {"0"}]

    def namesakes(self):
        """How many tables have this one's headers."""
        spelt = "".join(text_of(self.header[0].getparent()).split())
        return sum("".join(text_of(row).split()) == spelt for row in self.root.iter("tr"))

    def recount(self, column, change):
        for record, text in zip(self.records, self.texts(column)):
            if COUNT.fullmatch(text):
                write(record[column], change(int(text.replace(",", ""))))

    def markup(self):
        markup = html.tostring(self.root, encoding="unicode")
        return tab2xml.Document("page.html", markup.partition(self.tail)[0] if self.tail else markup)


def text_of(cell):
    return " ".join(cell.text_content().replace("\u200b", "").split())


def quantity(text):
    with suppress(ValueError):
        return int(text.replace(",", "")) if COUNT.fullmatch(text) else datetime.strptime(text, "%d%b%y").toordinal()


def write(cell, text):
    cell[:] = []
    cell.text = str(text)


def exchange(rows, one, other):
    for row in rows:
        row[one].text, row[other].text = row[other].text, row[one].text
        row[one][:], row[other][:] = list(row[other]), list(row[one])


# Each change edits the two snapshots, and returns where each changed column's data now is: None if it is gone.
# It returns STOP if nothing may be delivered, HIDDEN if the pages cannot show that, and None if it does not apply.
STOP, HIDDEN = "stop", "hidden"


def unchanged(before, after, rng):
    return {}


def reorder(before, after, rng):
    one, other = rng.sample(range(after.width), 2)
    exchange([after.header, *after.records], one, other)
    return {one: other, other: one}


def rename(before, after, rng):
    if not after.counts():
        return None
    column = rng.choice(after.counts())
    write(after.header[column], rng.choice(SAME_MEASURES).format(after.name(column)))
    return {}


def translate(before, after, rng):
    language = rng.randrange(3)
    names = [after.name(column) for column in range(after.width)]
    if not all(word in TRANSLATIONS for name in names for word in name.lower().split()):
        return None
    after.root.set("lang", ("fr", "es", "de")[language])
    for cell, name in zip(after.header, names):
        write(cell, " ".join(TRANSLATIONS[word][language] for word in name.lower().split()))
    return {}


def swap(before, after, rng):
    columns = after.counts() if len(after.counts()) > 1 else range(after.width)
    one, other = rng.sample(columns, 2)
    if after.texts(one) == after.texts(other):
        return None
    shows = order_shows(before, after, one, other)
    exchange(after.records, one, other)
    return {one: None, other: None} if shows else HIDDEN


def order_shows(before, after, one, other):
    """Whether the two columns keep their order in at least two records more than they reverse it.

    A swap reverses each of those records. Unswapped histories also have runs with one more reversed than kept.
    """
    columns = [page.quantities(column) for page in (before, after) for column in (one, other)]
    records = [[each[name] for each in columns] for name in set.intersection(*map(set, columns))]
    orders = [(a - b) * (c - d) for a, b, c, d in records]
    return not records or sum(order > 0 for order in orders) - sum(order < 0 for order in orders) >= 2


def replace(before, after, rng):
    if not after.counts():
        return None
    column, share = rng.choice(after.counts()), rng.uniform(0.4, 1.4)
    write(after.header[column], rng.choice(OTHER_MEASURES).format(after.name(column)))
    after.recount(column, lambda count: round(count * share * rng.uniform(0.7, 1.3) + rng.random()))
    return {column: None}


def roll(before, after, rng):
    columns = after.counts()
    if not columns:
        return None
    period = rng.choice(["{}", "FY{}", "Total {}", "Q4 {}", "Year to 31 March {}"])
    for year, column in enumerate(columns, 2020):
        write(before.header[column], period.format(year))
        write(after.header[column], period.format(year + 1))
    for one, other in pairwise(columns):
        exchange(after.records, one, other)
    return dict(zip(columns, [None, *columns]))


def rescale(before, after, rng):
    if not after.counts():
        return None
    column = rng.choice(after.counts())
    old, new, change = rng.choice([
        ("{}", "{}", lambda count: f"{count * 1000:,}"),
        ("{}", "{}", lambda count: count / 1000),
        ("{} (thousands)", "{} (millions)", lambda count: count / 1000),
        ("{}", "{} (thousands)", lambda count: round(count / 1000)),
        ("{} (USD)", "{} (EUR)", lambda count: round(count * 0.92)),
        ("{} in miles", "{} in km", lambda count: round(count * 1.6)),
    ])  # fmt: skip
    write(before.header[column], old.format(before.name(column)))
    write(after.header[column], new.format(after.name(column)))
    after.recount(column, change)
    return {column: None}


def split_rows(before, after, rng):
    if len(set(before.texts(0))) < len(before.records):
        return None
    after.header[0].addnext(html.fragment_fromstring("<th>Sex</th>"))
    for record in after.records:
        record[0].addnext(html.fragment_fromstring("<td>Female</td>"))
        twin = deepcopy(record[0].getparent())
        write(twin.xpath("td|th")[1], "Male")
        record[0].getparent().addnext(twin)
    return STOP


def cut(before, after, rng):
    after.tail = "<!--cut-->"
    record = rng.choice(after.records[1:])
    rng.choice([record[0].getparent(), record[-1]]).addprevious(html.HtmlComment("cut"))
    return STOP


def delete(before, after, rng):
    """A page that really gained a table with the same headers in this step cannot show which of the two is left."""
    shows = after.namesakes() <= before.namesakes()
    after.table.drop_tree()
    return STOP if shows else HIDDEN


def twin(before, after, rng):
    """The table is deleted, and one with the same headers and records but other figures stays."""
    if not after.counts():
        return None
    share, twins = rng.uniform(0.3, 0.9), [before.copy(), after.copy()]
    for page, other in zip((before, after), twins):
        for column in other.counts():
            other.recount(column, lambda count: round(count * share * rng.uniform(0.8, 1.2)))
        page.table.addnext(other.table)
        if share < 0.6:
            page.table.addnext(html.fragment_fromstring("<h3>Of these, in the last week</h3>"))
    after.table.drop_tree()
    return STOP if share < 0.6 or twin_shows(before, *twins) else HIDDEN


def twin_shows(deleted, twin_before, twin_after):
    """A twin without a heading shows unless it was a copy, or now has more of the deleted table's figures."""
    now, theirs, own = (
        {(n, *cell) for n in twin_after.counts() for cell in page.quantities(n).items()}
        for page in (twin_after, deleted, twin_before)
    )
    return theirs != own and len(now & theirs) <= len(now & own)


CHANGES = [unchanged, reorder, rename, translate, swap, replace, roll, rescale, split_rows, cut, delete, twin]


def outcome(report, truth):
    """`right`, `stopped` (safe, but a person is needed) or `wrong`."""
    if report.status == "broken":
        return "right" if truth in (STOP, HIDDEN) or None in truth.values() else "stopped"
    if truth in (STOP, HIDDEN):
        return "wrong"
    pairs = [
        (column.found_at, truth.get(column.learned_at, column.learned_at))
        for column in report.columns
        if column.learned_at is not None
    ]
    if any(found not in (None, expected) for found, expected in pairs):
        return "wrong"
    return "right" if all(found == expected for found, expected in pairs) else "stopped"


def snapshot_pairs(site, count, rng):
    """Neighbouring snapshots with the same columns."""
    labels = json.loads((site / "labels.json").read_bytes())["snapshots"]
    pairs = [pair for pair in pairwise(labels) if all(each["table"] is not None for each in pair)]
    pairs = [pair for pair in pairs if pair[0]["meanings"] == pair[1]["meanings"]]
    for pair in rng.sample(pairs, min(count, len(pairs))):
        roots = [html.parse(site / each["file"], html.HTMLParser(encoding="utf-8")).getroot() for each in pair]
        pages = [Snapshot(root, each["table"], len(each["meanings"])) for root, each in zip(roots, pair)]
        if all(page.is_regular for page in pages):
            yield f"{site.name}/{pair[1]['file']}", *pages


def trial(before, after):
    with tempfile.TemporaryDirectory() as folder:
        tab2xml.feed.learn(Path(folder, "feed.json"), before.markup(), table=before.index)
        return tab2xml.feed.run(Path(folder, "feed.json"), after.markup())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("histories", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pairs", type=int, default=6, help="pairs of snapshots for each site")
    parser.add_argument("--only", nargs="+", help="only these changes")
    parser.add_argument("--misses", action="store_true")
    args = parser.parse_args()
    changes = [change for change in CHANGES if not args.only or change.__name__ in args.only]
    counts = defaultdict(Counter, {change.__name__: Counter() for change in changes})
    for site in sorted(args.histories.iterdir()):
        for name, *pages in snapshot_pairs(site, args.pairs, random.Random(f"{args.seed} {site.name}")):
            for change in changes:
                before, after = (page.copy() for page in pages)
                if (truth := change(before, after, random.Random(f"{args.seed} {name} {change.__name__}"))) is None:
                    continue
                result = outcome(report := trial(before, after), truth)
                counts[change.__name__ + ", no evidence" * (truth == HIDDEN)][result] += 1
                if args.misses and result != "right":
                    print(result, change.__name__, name, truth, list(map(text_of, after.header)), report.findings)
    print("| Change | Runs | Right | Stopped | Wrong |\n|---|---|---|---|---|")
    for name, count in counts.items():
        print(f"| {name} | {count.total()} | {count['right']} | {count['stopped']} | {count['wrong']} |")


if __name__ == "__main__":
    main()
