"""Tables drawn as text, a row a line.

`|` separates cells. A cell may start with `#` (th), `!` (bold) or `>` (one indent each), and end with `{c2}` or `{r3}`
for its spans.
"""

import re

import tab2xml


def html(drawing, attributes=""):
    rows = (line.strip() for line in drawing.strip().splitlines())
    body = "".join(f"<tr>{''.join(_cell(text.strip()) for text in row.split('|'))}</tr>" for row in rows)
    return f"<table {attributes}>{body}</table>"


def _cell(drawn):
    marks, text, spans = re.fullmatch(r"([#!>]*)(.*?)((?:\{[cr]\d+\})*)", drawn).groups()
    tag = "th" if "#" in marks else "td"
    attributes = spans.replace("{c", " colspan=").replace("{r", " rowspan=").replace("}", "")
    text = "&nbsp;" * 4 * marks.count(">") + (f"<b>{text}</b>" if "!" in marks else text)
    return f"<{tag}{attributes}>{text}</{tag}>"


def analysed(drawing, **options):
    """The analysis of the first table of a drawing, or of markup."""
    markup = drawing if drawing.lstrip().startswith("<") else html(drawing)
    return tab2xml.inspect(markup.encode(), **options)[0].analyses[0]


def converted(drawing, **options):
    [table] = analysed(drawing, **options).parts
    return table


def paths(table):
    return [" / ".join(column.path) for column in table.columns if column.role != "group"]


def lefts(table):
    return [" / ".join(path) for path in table.record_paths()]
