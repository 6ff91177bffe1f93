"""Checks XML documents against a schema. Neither may load an external entity or a remote schema."""

from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from tab2xml.model.errors import InputError, UsageError, describe
from tab2xml.output.xml.parsing import parse_xml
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
    return Validator(schema).problems(document)


class Validator:
    """Loads a schema once for many documents."""

    def __init__(self, schema: File | None = None) -> None:
        try:
            self._given = None if schema is None else _load(schema)
        except InputError as error:
            raise UsageError(f"--schema {error}") from None

    def problems(self, document: File) -> list[Problem]:
        try:
            root = parse_xml(document)
        except OSError as error:
            raise InputError(describe(error)) from None
        except etree.XMLSyntaxError as error:
            return [Problem(error.lineno or 1, "/", f"not well-formed: {error.msg}")]
        schema = _load(_own_schema(document, root)) if self._given is None else self._given
        schema.validate(root)
        return [
            Problem(error.line, error.path or "/", error.message) for error in schema.error_log.filter_from_errors()
        ]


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
        return etree.XMLSchema(parse_xml(schema, with_neighbours=True))
    except OSError as error:
        raise InputError(describe(error)) from None
    except (etree.LxmlError, InputError) as error:
        name = "the schema" if isinstance(schema, bytes) else schema
        raise InputError(
            f"{name} is not a usable XSD 1.0 schema (it may include only files beside it): {error}"
        ) from None
