"""Elements of HTML parsers, to a document.

An element is read with what its page says of it. Without the page's language `1.200` may be another number, and
without its style sheets a hidden sort key is part of the value.
"""

import re
from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from tab2xml.model.document import Document, Options
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import load_rules
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import WEB_URL

# Outside a table, a parser drops these tags and runs their texts together.
TABLE_PART = lazy_pattern(r"\s*<(tbody|thead|tfoot|tr|td|th|caption|colgroup)\b", re.IGNORECASE)
PAGE_WIDE = ("base", "link", "style")
# Other ancestors are written as `div`, since a `td` or `noscript` would change how the element is parsed.
PLAIN_ANCESTORS = ("html", "body", "main", "section", "article", "figure")
ANCESTOR_ATTRIBUTES = ("id", "class", "lang")


class Excerpt(NamedTuple):
    markup: str
    ancestors: list[tuple[str, Any]]
    """The name and the attributes of each, innermost first."""
    head: str
    """The markup of the page's style sheets and `<base>`."""
    address: str = ""


def classes_of(held: object) -> list[tuple[str, str]]:
    """The package and name of its class and each base, by which it is known without importing any library."""
    return [(each.__module__.partition(".")[0], each.__name__) for each in type(held).__mro__]


def elements_document(elements: Sequence[Any], options: Options) -> Document | None:
    """None unless all are elements."""
    # The first element's page stands for all, since searching it again for each row would take quadratic time.
    found = list(filter(None, (_excerpt(each, with_head=not place) for place, each in enumerate(elements))))
    if len(found) < len(elements):
        return None
    address = without_secrets(found[0].address, load_rules(options.rules)) if found else ""
    if found and TABLE_PART.match(found[0].markup):
        found = [found[0]._replace(markup=f"<table>{''.join(each.markup for each in found)}</table>")]
    markup = "".join(each.head + _in_ancestors(each) for each in found)
    return Document(address, markup, url=address if WEB_URL.match(address) else None)


def _in_ancestors(excerpt: Excerpt) -> str:
    markup = excerpt.markup
    for name, attributes in excerpt.ancestors:
        values = {key: attributes.get(key) for key in ANCESTOR_ATTRIBUTES if attributes.get(key)}
        written = "".join(
            f' {key}="{escape(value if isinstance(value, str) else " ".join(value))}"' for key, value in values.items()
        )
        tag = name if name in PLAIN_ANCESTORS else "div"
        markup = f"<{tag}{written}>{markup}</{tag}>"
    return markup


def _excerpt(element: Any, *, with_head: bool) -> Excerpt | None:
    classes = classes_of(element)
    if ("bs4", "Tag") in classes:
        around = list(element.parents)
        head = "".join(each.decode() for each in around[-1].find_all(PAGE_WIDE)) if around and with_head else ""
        return Excerpt(element.decode(), [(each.name, each.attrs) for each in around[:-1]], head)
    if ("parsel", "Selector") in classes:
        return _excerpt(element.root, with_head=with_head)
    if any(package == "turbohtml" for package, _ in classes) and hasattr(element, "html"):
        around = list(element.ancestors)
        head = "".join(each.html for each in around[-1].select(", ".join(PAGE_WIDE))) if around and with_head else ""
        return Excerpt(element.html, [(each.tag, each.attrs) for each in around if hasattr(each, "tag")], head)
    if ("lxml", "_ElementTree") in classes:
        return _excerpt(element.getroot(), with_head=with_head)
    if ("lxml", "_Element") not in classes:
        return None
    around, tree = list(element.iterancestors()), element.getroottree()
    page_wide = tree.iter(*(f"{{*}}{name}" for name in PAGE_WIDE)) if around and with_head else ()
    head = "".join(map(_lxml_markup, page_wide))
    ancestors = [(each.tag.rpartition("}")[2], each.attrib) for each in around]
    return Excerpt(_lxml_markup(element), ancestors, head, tree.docinfo.URL or "")


def _lxml_markup(element: Any) -> str:
    from copy import deepcopy

    from lxml import html

    plain = deepcopy(element)
    html.xhtml_to_html(plain)
    return str(html.tostring(plain, encoding="unicode", with_tail=False))
