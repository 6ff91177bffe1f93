"""Checks XML documents against a schema. Neither may load an external entity or a remote schema."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from tab2xml.model.errors import InputError, UsageError, describe
from tab2xml.model.patterns import lazy_pattern
from tab2xml.output.xml.parsing import File, load_schema, parse_xml
from tab2xml.settings import RULES_FOLDER

_STEP = lazy_pattern(r"/([^/\[]+)(?:\[(\d+)\])?")


class Problem(NamedTuple):
    line: int
    path: str
    cause: str


def validate(document: File, schema: File | None = None) -> list[Problem]:
    """Why `document` is not valid; empty if it is.

    Without a schema, `--style generic` has the shipped one, and any other `b.xml` has the `b.xsd` beside it.
    """
    return Validator(schema).problems(document)


class Validator:
    """Loads a schema once for many documents."""

    def __init__(self, schema: File | None = None) -> None:
        try:
            self._given = None if schema is None else load_schema(schema).validator
        except InputError as error:
            raise UsageError(f"--schema {error}") from None

    def problems(self, document: File) -> list[Problem]:
        try:
            root = parse_xml(document)
        except OSError as error:
            raise InputError(describe(error)) from None
        except etree.XMLSyntaxError as error:
            return [Problem(error.lineno or 1, "/", f"not well-formed: {error.msg}")]
        schema = load_schema(_own_schema(document, root)).validator if self._given is None else self._given
        return [problem for _, problem in faults(schema, root)]


def faults(schema: Any, root: Any) -> Iterator[tuple[Any, Problem]]:
    """Each element that is not valid, and why."""

    @cache
    def children(parent: Any) -> dict[str, list[Any]]:
        named = defaultdict(list)
        for child in parent.iterchildren(etree.Element):
            name = etree.QName(child).localname
            named["*"].append(child)
            named[f"{child.prefix}:{name}" if child.prefix else name].append(child)
        return named

    @cache
    def steps(parent: Any) -> dict[Any, str]:
        return {
            child: f"{name}[{number}]" if alike[1:] else name
            for name, alike in children(parent).items()
            if name != "*"
            for number, child in enumerate(alike, 1)
        }

    schema.validate(root)
    for error in schema.error_log.filter_from_errors():
        # In a default namespace, libxml2 gives a path such as /*/*[2]/*[1].
        element, path = root, f"/{root.prefix + ':' if root.prefix else ''}{etree.QName(root).localname}"
        for name, number in _STEP.findall(error.path or "")[1:]:
            place = int(number or 1)
            if not (found := children(element).get(name, [])[place - 1 : place]):
                break
            element, path = found[0], f"{path}/{steps(element)[found[0]]}"
        # Where the namespace is what is wrong, the message must keep it.
        own = etree.QName(element).namespace
        is_telling = not own or "not expected" in error.message or "No matching" in error.message
        yield (
            element,
            Problem(error.line, path, error.message if is_telling else error.message.replace(f"{{{own}}}", "")),
        )


def _own_schema(document: File, root: Any) -> Path:
    if root.get("style") == "generic":
        return RULES_FOLDER / "generic.xsd"
    if isinstance(document, bytes):
        raise UsageError("no schema for this XML: give one with --schema")
    beside = Path(document).with_suffix(".xsd")
    if not beside.is_file():
        raise InputError(f"{document}: there is no {beside.name} beside it: give --schema, or convert with --xsd")
    return beside
