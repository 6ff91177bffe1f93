"""Parses a user's XML without loading what it refers to."""

from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from lxml import etree

from tab2xml.model.errors import InputError


class _Confined(etree.Resolver):  # type: ignore[misc]
    """Answers a schema's or a stylesheet's includes: with the files under one folder, or with none."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder

    def resolve(self, url: str, public_id: str | None, context: Any) -> Any:
        # It brings in HTTP, TLS and email, which only a file that includes another should pay for.
        from urllib.request import url2pathname

        address = urlsplit(url)
        if self.folder and address.scheme == "file" and not address.netloc:
            path = Path(url2pathname(address.path)).resolve()
            if path.is_relative_to(self.folder):
                # Written out again without its DOCTYPE, as libxml2 would load an included file's external entities.
                return self.resolve_string(etree.tostring(parse_xml(path)), context, base_url=url)
        raise InputError(f"it refers to {url}, and no other file or address is loaded")


def parse_xml(source: str | PathLike[str] | bytes, *, with_neighbours: bool = False) -> Any:
    """The root element. Entities that the document itself defines are expanded; external ones are an error."""
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, load_dtd=False, huge_tree=True)
    path = None if isinstance(source, bytes) else Path(source).resolve()
    parser.resolvers.add(_Confined(path.parent if path and with_neighbours else None))
    content = source if isinstance(source, bytes) else Path(source).read_bytes()
    return etree.fromstring(content, parser, base_url=path.as_uri() if path else None)
