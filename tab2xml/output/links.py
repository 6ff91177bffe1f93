"""Link and image addresses, resolved against the page's base."""

from collections.abc import Iterable
from urllib.parse import urljoin

from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Cells, Table
from tab2xml.output.side_columns import SideColumn, with_side_columns

_ORIGIN = lazy_pattern(r"https?://[^/?#]+")


def address_lists(lists: Iterable[tuple[str, ...]], base: str | None) -> list[str]:
    """Each cell's addresses as one list, separated by spaces."""
    if base:
        origin = found[0] if (found := _ORIGIN.match(base)) else ""
        lists = [tuple([_resolved(address, base, origin) for address in addresses]) for addresses in lists]
    return ["\0".join(addresses).replace(" ", "%20").replace("\0", " ") for addresses in lists]


def record_links(cells: Cells, base: str | None) -> list[str]:
    """Each record's link addresses; empty where it has none."""
    links = dict(zip(cells.hrefs, address_lists(cells.hrefs.values(), base)))
    return [links.get(record, "") for record in range(len(cells.texts))]


def with_link_columns(table: Table) -> Table:
    """The table with `<name>_href` after each column that has links."""
    sides = [
        SideColumn(number, "href", "string", record_links(cells, table.context.base_url))
        for number, cells in enumerate(table.cells)
        if cells.hrefs
    ]
    return with_side_columns(table, sides)


def _resolved(address: str, base: str, origin: str) -> str:
    # Joining costs more than all else that is done for a cell, and most addresses need none.
    if address.startswith(("https://", "http://")):
        return address
    if origin and address[:1] == "/" and "//" not in address and "/." not in address:
        return origin + address
    return _JOINED[base, address]


def joined(base: str, address: str) -> str:
    """The full address, or the address as it is if it cannot be read."""
    try:
        return urljoin(base, address)
    except ValueError:
        return address


_JOINED = Memo[tuple[str, str], str](lambda key: joined(*key), 2**10)
