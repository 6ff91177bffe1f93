"""Parses a user's XML or XSD without loading what it refers to, but for a schema's files under its own folder."""

from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from lxml import etree

from tab2xml.model.errors import InputError, describe
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import RULES_FOLDER

File = str | PathLike[str] | bytes
"""A path, or the content itself."""
XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"
_XML_XSD = "http://www.w3.org/2001/xml.xsd"
_REFERENCES = [f"{{http://www.w3.org/2001/XMLSchema}}{name}" for name in ("include", "import", "redefine")]
_CLAIMS_UTF_16 = lazy_pattern(rb"(?i)<\?xml [^>]*encoding=.utf-16")


class LoadedSchema(NamedTuple):
    validator: Any
    """An lxml `XMLSchema`."""
    files: dict[Path, bytes]
    """The XSD, then what it includes, each without its DOCTYPE and in UTF-8."""


class _Confined(etree.Resolver):  # type: ignore[misc]
    """Answers a schema's or a stylesheet's includes: with the files under one folder, or with none."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.files: dict[Path, bytes] = {}
        self.refusal = ""
        """Why an include failed, which libxml2 does not pass on."""

    def resolve(self, url: str, public_id: str | None, context: Any) -> Any:
        try:
            return self.resolve_string(self._content(url), context, base_url=url)
        except (InputError, OSError, etree.XMLSyntaxError) as error:
            self.refusal = self.refusal or (describe(error) if isinstance(error, OSError) else str(error))
            raise

    def _content(self, url: str) -> bytes:
        # This brings in HTTP, TLS and email, which only a file that includes another should pay for.
        from urllib.request import url2pathname

        if url == _XML_XSD:
            return (RULES_FOLDER / "xml-namespace.xsd").read_bytes()
        address = urlsplit(url)
        if self.folder and address.scheme == "file" and not address.netloc:
            path = Path(url2pathname(address.path)).resolve()
            if path.is_relative_to(self.folder):
                # Written out again without its DOCTYPE, as libxml2 would load an included file's external entities.
                return self.files.setdefault(path, etree.tostring(_with_locations(parse_xml(path)), encoding="utf-8"))
        allowed = "only files under its own folder are" if self.folder else "no other file or address is"
        raise InputError(f"it refers to {url}, and {allowed} loaded")


def parse_xml(source: File, includes: _Confined | None = None) -> Any:
    """The root element. Entities that the document itself defines are expanded; external ones are an error."""
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, load_dtd=False, huge_tree=True)
    parser.resolvers.add(includes or _Confined())
    if isinstance(source, bytes):
        return etree.fromstring(source, parser)
    return etree.fromstring(Path(source).read_bytes(), parser, base_url=Path(source).resolve().as_uri())


def load_schema(schema: File) -> LoadedSchema:
    path = None if isinstance(schema, bytes) else Path(schema).resolve()
    includes = _Confined(path and path.parent)
    try:
        root = _with_locations(parse_xml(schema, includes))
        own = {path: etree.tostring(root, encoding="utf-8")} if path else {}
        return LoadedSchema(etree.XMLSchema(root), own | includes.files)
    except OSError as error:
        raise InputError(describe(error)) from None
    except (etree.LxmlError, InputError) as error:
        name, cause = "the schema" if isinstance(schema, bytes) else schema, includes.refusal or str(error)
        if path and _CLAIMS_UTF_16.match(path.read_bytes()):
            cause = "its first line says UTF-16, and it is not saved so: change that line, or save it as UTF-16"
        raise InputError(f"{name} is not a usable XSD 1.0 schema: {cause}") from None


def _with_locations(root: Any) -> Any:
    """With includes as libxml2 needs them. Other tools take `my types\\a.xsd`, and know `xml:lang` by heart."""
    for reference in root.iterchildren(*_REFERENCES):
        location = reference.get("schemaLocation", "")
        if reference.get("namespace") == XML_NAMESPACE and (not location or "://" in location):
            location = _XML_XSD
        if location:
            reference.set("schemaLocation", quote(location.strip().replace("\\", "/"), safe="%/:"))
    return root
