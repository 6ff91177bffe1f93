"""A feed's changes as an Atom document (RFC 4287): an entry for each run that changed something."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from uuid import NAMESPACE_URL, uuid5

from lxml import etree
from lxml.builder import ElementMaker

from tab2xml.feed.model import Feed, RunChanges, StoredChanges
from tab2xml.output.xml.escaping import allowed

_ATOM, _XHTML = (
    ElementMaker(namespace=name, nsmap={None: name})
    for name in ("http://www.w3.org/2005/Atom", "http://www.w3.org/1999/xhtml")
)


def to_atom(
    feed: Feed, runs: Sequence[RunChanges], *, title: str, link: str | None, started: datetime, no_totals: bool
) -> bytes:
    """Ids come from `title`, `started` and the run's number, so a reader knows an entry that it has already seen."""
    identity = uuid5(NAMESPACE_URL, ascii((title, started.isoformat())))

    def links() -> list[etree._Element]:
        return [_ATOM.link(href=allowed(link))] if link else []

    document = _ATOM.feed(
        _ATOM.id(identity.urn),
        _ATOM.title(allowed(title)),
        _ATOM.updated((runs[-1].time if runs else started).isoformat()),
        _ATOM.author(_ATOM.name("tab2xml")),
        *links(),
    )
    for run in reversed(runs):
        header, *rows = _rows(feed, run.changes, no_totals)
        if rows:
            counts = ", ".join(f"{count} {kind}" for kind, count in sorted(Counter(row[0] for row in rows).items()))
            lines = [_XHTML.tr(*map(_XHTML.th, header)), *(_XHTML.tr(*map(_XHTML.td, row)) for row in rows)]
            document.append(
                _ATOM.entry(
                    _ATOM.id(uuid5(identity, str(run.number)).urn),
                    _ATOM.title(f"Run {run.number}: {counts}"),
                    _ATOM.updated(run.time.isoformat()),
                    *links(),
                    _ATOM.content(_XHTML.div(_XHTML.table(*lines)), type="xhtml"),
                )
            )
    content: bytes = etree.tostring(document, encoding="UTF-8", xml_declaration=True, pretty_print=True)
    return content


def _rows(feed: Feed, changes: StoredChanges, no_totals: bool) -> list[list[str]]:
    """A header, then each record's change and its cells. A changed cell reads `125 (was 120)`."""
    names = {number: name for number, name in feed.names.items() if number in changes.new}
    rows, left_out = [["change", *names.values()]], set(changes.totals if no_totals else ())
    for record, kind in enumerate(changes.kinds):
        if record not in left_out:
            cells = [(changes.new[number].texts[record], changes.old[number].texts[record]) for number in names]
            shown = [new if kind == "added" or new == old else f"{new} (was {old or 'empty'})" for new, old in cells]
            rows.append([kind, *shown])
    return [list(map(allowed, row)) for row in rows]
