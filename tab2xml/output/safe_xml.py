"""Parses a user's XML without loading anything that it refers to."""

from os import PathLike
from pathlib import Path
from typing import Any

from lxml import etree

from tab2xml.model.errors import InputError


class _NoLoading(etree.Resolver):  # type: ignore[misc]
    def resolve(self, url: str, public_id: str | None, context: Any) -> Any:
        raise InputError(f"it refers to {url}, and no other file or address is loaded")


def parse_xml(source: str | PathLike[str] | bytes) -> Any:
    """The root element. Entities that the document itself defines are expanded; external ones are an error."""
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, load_dtd=False, huge_tree=True)
    parser.resolvers.add(_NoLoading())
    return etree.fromstring(source if isinstance(source, bytes) else Path(source).read_bytes(), parser)
