"""Small pages and schemas for the tests of `--into`."""

import re

import tab2xml


def markup(*lines, caption=""):
    """A table from lines of `|`-separated cells, the first of which is its header."""
    rows = ("".join(f"<{'td' if n else 'th'}>{cell}" for cell in line.split("|")) for n, line in enumerate(lines))
    return f"<table>{caption and f'<caption>{caption}</caption>'}<tr>{'<tr>'.join(rows)}</table>"


def tables(*markups, source="a.html", title=""):
    page = f'<html lang="en-GB"><title>{title}</title>{"".join(markups)}'
    return tab2xml.read(tab2xml.Document(source, page))


def element(name, kind="string", more='minOccurs="0"'):
    return f'<xs:element name="{name}" type="xs:{kind}" {more}/>'


def holder(name, *inside, more="", attributes=""):
    content = f"<xs:sequence>{''.join(inside)}</xs:sequence>{attributes}"
    return f'<xs:element name="{name}" {more}><xs:complexType>{content}</xs:complexType></xs:element>'


def repeated(name, *inside, attributes=""):
    return holder(name, *inside, more='maxOccurs="unbounded"', attributes=attributes)


def restricted(name, facets, base="string", more='minOccurs="0"'):
    restriction = f'<xs:restriction base="xs:{base}">{facets}</xs:restriction>'
    return f'<xs:element name="{name}" {more}><xs:simpleType>{restriction}</xs:simpleType></xs:element>'


def xsd(content, more=""):
    return f'<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema" {more}>{content}</xs:schema>'


def teas(*inside):
    """A list of teas, each with a required name and these elements."""
    return xsd(holder("teas", repeated("tea", element("name", more=""), *inside)))


def compact(xml):
    return re.sub(r"^<\?.*?\?>|\n *", "", xml.decode())
