"""Pages in Wang and Hu's convention, where a table carries its own label: `<table genuinetable="yes">`."""

import re
from typing import AnyStr

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.parse import parse

ATTRIBUTE = "genuinetable"
_IS_MARKED = lazy_pattern(ATTRIBUTE, re.IGNORECASE)
# The database adds two more attributes, and `tabletitle` would give the label away as well.
_MARK = lazy_pattern(
    rf"""(?<=[\s"'/])(?:{ATTRIBUTE}|tabletitle|tabid)\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*)""", re.IGNORECASE | re.ASCII
)
_DOMAIN = lazy_pattern(r"[a-z0-9-]+\.(?:(?:com?|org|net|edu|gov|ac)\.[a-z]{2}|com|org|net|edu|gov|mil)(?![a-z0-9])")


def verdicts(markup: str) -> dict[int, bool]:
    """Whether each table is genuine, by index. An unmarked table is layout, or unlabelled if it holds another."""
    found = {}
    dom = parse(Document("", markup), Options()).remove("template")
    for index, table in enumerate(dom.iter_elements("table")):
        mark = (table.attr(ATTRIBUTE) or "").strip().lower()
        if mark not in ("yes", "no", ""):
            raise InputError(f'table {index}: {ATTRIBUTE} must be "yes" or "no", not {mark!r}')
        if mark or not table.find("table"):
            found[index] = mark == "yes"
    return found


def is_marked(markup: str) -> bool:
    return bool(_IS_MARKED.search(markup))


def without_marks(content: AnyStr) -> AnyStr:
    """The page with its labels cut out of the text, so that the rest is parsed exactly as it was written."""
    if isinstance(content, bytes):
        return without_marks(content.decode("latin-1")).encode("latin-1")
    return _MARK.sub("", content) if is_marked(content) else content


def site_of(page_path: str) -> str:
    """The domain in a page's path, else its first folder, else the page alone."""
    domain = _DOMAIN.search(page_path.lower())
    return domain[0] if domain else page_path.partition("/")[0]
