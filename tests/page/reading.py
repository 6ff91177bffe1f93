"""Reads grids from markup, without the later stages."""

from tab2xml.model.document import Document, Options
from tab2xml.page.reader import PageReader
from tab2xml.settings import DEFAULT_RULES


def reader(markup, source="", url=None, **options):
    return PageReader(Document(source, markup, url=url), Options(**options), DEFAULT_RULES)


def grid(markup, index=0, **options):
    return reader(markup, **options).grid(index, even_layout=True)


def rows_of(found):
    return [found.row(number) for number in range(found.height)]


def rows(markup, index=0, **options):
    return rows_of(grid(markup, index, **options))


def all_rows(markup, **options):
    page = reader(markup, **options)
    return [rows_of(page.grid(index, even_layout=True)) for index in sorted(page.innermost_first)]


def cell(content, head=""):
    return grid(f"{head}<table><tr><td>{content}</td></tr></table>")


def text(content, head=""):
    return cell(content, head).texts[0]
