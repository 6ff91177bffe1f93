"""Checks an XML document against a schema. Neither may load an external entity or a remote schema."""

import warnings
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import xmlschema
from lxml import etree

from tab2xml.model.errors import InputError, UsageError, describe
from tab2xml.output.safe_xml import parse_xml
from tab2xml.settings import RULES_FOLDER

File = str | PathLike[str] | bytes
"""A path, or the content itself."""


class Problem(NamedTuple):
    line: int
    path: str
    cause: str


def validate(document: File, schema: File | None = None) -> list[Problem]:
    """Why `document` is not valid; empty if it is.

    Without a schema, `--style generic` has the shipped one, and any other `b.xml` has the `b.xsd` beside it.
    """
    given = None if schema is None else _load(schema)
    try:
        root = parse_xml(document)
    except OSError as error:
        raise InputError(describe(error)) from None
    except etree.XMLSyntaxError as error:
        return [Problem(error.lineno or 1, "/", f"not well-formed: {error.msg}")]
    checker = _load(_own_schema(document, root)) if given is None else given
    tree = root.getroottree()
    problems = (_problem(error, tree) for error in checker.iter_errors(root, use_location_hints=False))
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.line)


def _own_schema(document: File, root: Any) -> Path:
    if root.get("style") == "generic":
        return RULES_FOLDER / "generic.xsd"
    if isinstance(document, bytes):
        raise UsageError("no schema for this XML: give one with --schema")
    beside = Path(document).with_suffix(".xsd")
    if not beside.is_file():
        raise InputError(f"{document}: there is no {beside.name} beside it: give --schema, or convert with --xsd")
    return beside


def _load(schema: File) -> Any:
    try:
        if isinstance(schema, bytes):
            return _compiled(schema, None)
        return _compiled(Path(schema).read_bytes(), Path(schema).resolve().parent.as_uri())
    except OSError as error:
        raise UsageError(f"--schema {describe(error)}") from None
    except (xmlschema.XMLSchemaException, SyntaxError, Warning) as error:
        name = "the schema" if isinstance(schema, bytes) else schema
        cause = " ".join(str(getattr(error, "message", error)).split())
        raise UsageError(f"{name} is not a usable XSD 1.0 schema: {cause}") from None


@lru_cache(maxsize=1)
def _compiled(content: bytes, folder: str | None) -> Any:
    """One schema often serves many documents. It may include files from its own folder, and nothing else."""
    with warnings.catch_warnings():
        # The library only warns of an include or import that it could not load.
        warnings.simplefilter("error", xmlschema.XMLSchemaIncludeWarning)
        warnings.simplefilter("error", xmlschema.XMLSchemaImportWarning)
        return xmlschema.XMLSchema10(content, base_url=folder, allow="sandbox" if folder else "none", defuse="always")


def _problem(error: Any, tree: Any) -> Problem:
    element = getattr(error, "invalid_child", None)
    if element is None:
        element = tree.getroot() if error.elem is None else error.elem
    return Problem(element.sourceline or 1, tree.getpath(element), " ".join((error.reason or error.message).split()))
