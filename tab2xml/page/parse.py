"""From a document's bytes to its DOM, as a browser parses it."""

import re
from collections.abc import Iterable

import turbohtml

from tab2xml.model.document import XHTML, Document, Options
from tab2xml.model.errors import LimitError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.cut import END_MARK, check_not_cut, has_its_end, last_node
from tab2xml.page.decode import decode
from tab2xml.page.shadow_trees import flatten_shadow_trees

PARSER_DEPTH = 512
_XML_DECLARATION = lazy_pattern(r"\ufeff?\s*<\?xml")
_SELF_CLOSED = lazy_pattern(
    r"""<(?!/|(?:t[dh]|br|hr|img|input|col|meta|link)\b)  # a cell ends at the next one, and the others are void
    (?=[^<]*/>)                                         # only to rule most tags out quickly
    ([a-zA-Z][\w:-]*+)([^<>]*)/>""",
    re.VERBOSE,
)
_CDATA = lazy_pattern(r"<!\[CDATA\[([^\]]*+(?:\](?!\]>)[^\]]*+)*+)(\]\]>)?")
_RAW_TEXT = "script, title, style, textarea, iframe"


def parse(document: Document, options: Options) -> turbohtml.Document:
    """The DOM with its shadow trees in place, and without other templates.

    Until it is edited, turbohtml finds a tag, and a selector that ends in one, from an index and without a walk.
    """
    markup = decode(document, options, tell_guess=True)
    is_named_xhtml = document.source.lower().endswith((".xhtml", ".xht", ".xhtml.gz"))
    if document.media_type == XHTML or is_named_xhtml or _XML_DECLARATION.match(markup):
        dom = _dom(_xhtml_as_html(markup), options)
    else:
        dom = _dom(markup, options)
        if _is_misread_xhtml(dom):
            dom = _dom(_xhtml_as_html(markup), options)
    if dom.find_all("template"):  # This also builds the index.
        flatten_shadow_trees(dom)
    return dom


def _dom(markup: str, options: Options) -> turbohtml.Document:
    if not has_its_end(markup):
        dom = _parsed(markup + END_MARK, options)
        if check_not_cut(markup, dom):
            return dom
    return _parsed(markup, options)


def _parsed(markup: str, options: Options) -> turbohtml.Document:
    if options.parser == "html5lib":
        markup = _through_html5lib(markup)
    return turbohtml.parse(markup, positions=False, allow_declarative_shadow_roots=False)


def _is_misread_xhtml(dom: turbohtml.Document) -> bool:
    """XHTML needs no XML declaration. Read as HTML, its `<script/>` or `<title/>` swallows the rest of the page."""
    if dom.root is None or dom.root.attr("xmlns") is None:
        return False
    last = last_node(dom)
    return bool(last.parent and last.parent.matches(_RAW_TEXT)) and last.text.rstrip().endswith("</html>")


def check_depth(elements: Iterable[turbohtml.Element], limit: int) -> None:
    for element in elements:
        if len(list(element.ancestors)) >= limit:
            raise too_deep(limit)


def too_deep(limit: int) -> LimitError:
    return LimitError(
        f"a table is nested past the limit of {limit} elements deep (--max-depth, at most {PARSER_DEPTH})"
    )


def _xhtml_as_html(markup: str) -> str:
    """HTML knows no self-closed elements but the void ones, and takes CDATA for a comment."""
    return _CDATA.sub(_escaped, _SELF_CLOSED.sub(r"<\1\2></\1>", markup))


def _escaped(cdata: re.Match[str]) -> str:
    return cdata[1].replace("&", "&amp;").replace("<", "&lt;") if cdata[2] else cdata[0]


def _through_html5lib(markup: str) -> str:
    import html5lib

    serialised: str = html5lib.serialize(html5lib.parse(markup), omit_optional_tags=False, quote_attr_values="always")
    return serialised
