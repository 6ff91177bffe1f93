"""Reads and writes mapping files, and loads either kind of `--into` target."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from decimal import Decimal
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any, get_args

import tomli

from tab2xml.mapping.into.fields import ContextPart, Field, Origin, SchemaMapping, fields_of
from tab2xml.mapping.into.schema import XSD_NAMES, Node, Schema, SimpleType, unpacked, written_path
from tab2xml.model.errors import UsageError, describe
from tab2xml.model.names import unique_names
from tab2xml.output.spelling import spelling
from tab2xml.output.xml.names import element_name

FORMAT_VERSION = 1
DEFAULT_RECORD = "records/record"
_SOURCES = ("headers", "constant", "context", "file_name", "unpivot", "unit_of")
_FILE_KEYS = {"version": int, "schema": str, "record": str, "fields": dict}
_FIELD_KEYS = dict.fromkeys(_SOURCES, str) | {"headers": list, "values": dict, "type": str, "required": bool}
_TOML_TYPES = {
    int: "a number",
    str: "a text in quotes",
    dict: "a table",
    list: "a list of texts",
    bool: "true or false",
}
_INSTRUCTIONS = """\
# Use with: tab2xml convert SOURCE... --into THIS_FILE
# A field takes the column with one of its `headers`, the first by preference; [] leaves it empty. In their place:
#   constant = "EUR"      context = "title", "caption", "heading", "url", "source" or "date"
#   file_name = 'REGEX'   unpivot = "periods" or 'REGEX'   unit_of = "FIELD"
# values = { "Yes" = "Y" } rewrites texts."""


def load_mapping(target: str | PathLike[str], option: str = "--into") -> SchemaMapping:
    """From an XSD, or from a mapping file, whose name ends in `.toml`. Errors name the `option` that gave it."""
    path = Path(target)
    if path.suffix.lower() != ".toml":
        try:
            schema = _read_xsd(path, None)
        except UsageError as error:
            raise UsageError(f"{option} {error}") from None
        return SchemaMapping(schema, fields_of(schema))
    try:
        return parse_mapping(tomli.loads(path.read_text(encoding="utf-8-sig"), parse_float=Decimal), path.parent)
    except OSError as error:
        raise UsageError(f"{option} {describe(error)}") from None
    except UnicodeDecodeError:
        raise UsageError(f"{option} {path} is not UTF-8, as TOML must be: save it as UTF-8") from None
    except (tomli.TOMLDecodeError, UsageError) as error:
        raise UsageError(f"{option} {path}: {error}") from None


def parse_mapping(content: Mapping[str, Any], folder: Path) -> SchemaMapping:
    """From a mapping file's keys. Its `schema` is a path from `folder`."""
    if str(version := content.get("version", FORMAT_VERSION)) != str(FORMAT_VERSION):
        raise UsageError(f"mapping format {version!r} is unknown to this release, which reads {FORMAT_VERSION}")
    _check_keys(content, _FILE_KEYS, "")
    entries = content.get("fields", {})
    _check_keys(entries, dict.fromkeys(entries, dict), "fields.")
    origins = {name: _origin(name, entry) for name, entry in entries.items()}
    if "schema" in content:
        schema = _read_xsd(folder / content["schema"].replace("\\", "/"), content.get("record"))
        own = {each: each for each in fields_of(schema)}
        for name, entry in entries.items():
            found = _named(name, list(own))
            if entry.get("type", found.type.kind) != found.type.kind:
                raise UsageError(f"fields.{name}.type is {entry['type']}, but the schema says {found.type.kind}")
            own[found] = replace(found, origin=origins[name], required=found.required or entry.get("required", False))
        mapping = SchemaMapping(schema, tuple(own.values()))
    else:
        schema = _flat_schema(entries, content.get("record", DEFAULT_RECORD))
        named = zip(fields_of(schema), entries)
        mapping = SchemaMapping(schema, tuple(replace(each, name=name, origin=origins[name]) for each, name in named))
    for name, origin in origins.items():
        if origin.unit_of is not None and origin.unit_of not in [each.name for each in mapping.fields]:
            raise UsageError(f"fields.{name}.unit_of names no field{_hint(origin.unit_of, origins)}")
    if sum(origin.unpivot is not None for origin in origins.values()) > 1:
        raise UsageError("only one field can have unpivot")
    return mapping


def _read_xsd(path: Path, record: str | None) -> Schema:
    from tab2xml.mapping.into.xsd import read_xsd

    return read_xsd(path, record)


def _origin(name: str, entry: dict[str, Any]) -> Origin:
    entry = dict(entry)
    if isinstance(entry.get("headers"), str):
        entry["headers"] = [entry["headers"]]
    # People leave the quotes off numbers and dates.
    if "constant" in entry:
        entry["constant"] = _text(entry["constant"])
    _check_keys(entry, _FIELD_KEYS, f"fields.{name}.")
    if len(sources := [key for key in _SOURCES if key in entry]) > 1:
        raise UsageError(f"fields.{name} has both {sources[0]} and {sources[1]}: keep one")
    for key, allowed in (("context", get_args(ContextPart)), ("type", tuple(XSD_NAMES))):
        if entry.get(key, allowed[0]) not in allowed:
            raise UsageError(f"fields.{name}.{key} takes one of {', '.join(allowed)}, not {entry[key]!r}")
    for key in ("file_name", "unpivot"):
        try:
            re.compile(entry.get(key, ""))
        except re.error as error:
            raise UsageError(f"fields.{name}.{key} is not a regular expression: {error}") from None
    given = {key: entry[key] for key in sources}
    if "headers" in given:
        given["headers"] = tuple(map(_text, given["headers"]))
    return Origin(**given, values={text: _text(value) for text, value in entry.get("values", {}).items()})


def _text(value: Any) -> str:
    if isinstance(value, dict | list):
        raise UsageError(f"{value!r} stands where a text in quotes should")
    return str(value).lower() if isinstance(value, bool) else spelling(value)


def _check_keys(table: Mapping[str, Any], types: Mapping[str, type], prefix: str) -> None:
    for key, value in table.items():
        if key not in types:
            raise UsageError(f"unknown key '{prefix}{key}'; the keys there are {', '.join(types)}")
        if type(value) is not types[key]:
            raise UsageError(f"{prefix}{key} must be {_TOML_TYPES[types[key]]}")


def _named(name: str, candidates: Sequence[Field]) -> Field:
    found = [each for each in candidates if each.name == name] or [
        each for each in candidates if f"/{written_path(each.path)}".endswith(f"/{name.lstrip('/')}")
    ]
    if len(found) > 1:
        raise UsageError(f"fields.{name} could be any of {', '.join(each.name for each in found)}")
    if not found:
        raise UsageError(f"fields.{name} is not in the schema{_hint(name, (each.name for each in candidates))}")
    return found[0]


def _hint(name: str, names: Iterable[str]) -> str:
    return "".join(f"; did you mean {near}?" for near in get_close_matches(name, list(names), 1))


def _flat_schema(entries: Mapping[str, Mapping[str, Any]], record: str) -> Schema:
    if not entries:
        raise UsageError("a mapping file needs a schema, or a [fields.NAME] section for each field")
    names = [_xml_name(name) for name in record.split("/") if name]
    if len(names) not in (1, 2):
        raise UsageError(f"without a schema, record is ROOT/RECORD, not {record!r}")
    children = tuple(
        Node(name, SimpleType(entry.get("type", "string")), required=entry.get("required", False))
        for name, entry in zip(unique_names(map(_xml_name, entries)), entries.values())
    )
    inner = Node(names[-1], children=children, max_occurs=None)
    return Schema((Node(names[0] if names[1:] else "records", children=(inner,), required=True), inner))


def _xml_name(name: str) -> str:
    # Words such as "record" and "note" are reserved only in tab2xml's own XML.
    safe = element_name(name) or "field"
    return name if safe == f"{name}_" and name.isalpha() else safe


def to_toml(mapping: SchemaMapping, schema_path: str | None = None, remarks: Sequence[str] = ()) -> str:
    """The mapping file. `schema_path` leads from it to the XSD, and `remarks` end it as comments."""
    lines = [_INSTRUCTIONS, f"version = {FORMAT_VERSION}"]
    lines += [f"schema = {_toml(schema_path)}"] if schema_path else []
    lines.append(f"record = {_toml(written_path(mapping.schema.record_path))}")
    for each in mapping.fields:
        lines += "", f"[fields.{each.name if re.fullmatch('[A-Za-z0-9_-]+', each.name) else _toml(each.name)}]"
        lines += [_comment(each.node.documentation)] if each.node.documentation else []
        entry = {key.name: getattr(each.origin, key.name) for key in fields(Origin)}
        entry |= {"values": entry["values"] or None, "type": each.type.kind, "required": each.required or None}
        lines += [f"{key} = {_toml(value)}" for key, value in entry.items() if value is not None]
    return "\n".join([*lines, *([""] if remarks else []), *map(_comment, remarks), ""])


def _comment(text: str) -> str:
    return "# " + "".join(character if character.isprintable() else " " for character in text)


def _toml(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{_toml(key)} = {_toml(inner)}' for key, inner in value.items())} }}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, str) and "\\" in value and "'" not in value and value.isprintable():
        return f"'{value}'"
    # JSON's strings and booleans are TOML's, but for the one control character that JSON leaves unescaped.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f").encode(errors="replace").decode()


def dump_mapping(mapping: SchemaMapping) -> str:
    """The mapping and its schema as one text, for a feed to keep."""
    files = {name: content.decode() for name, content in mapping.schema.files.items()}
    return json.dumps({"mapping": to_toml(mapping, next(iter(files), None)), "files": files}, ensure_ascii=False)


def restore_mapping(dumped: str) -> SchemaMapping:
    stored = json.loads(dumped)
    with unpacked({name: content.encode() for name, content in stored["files"].items()}) as folder:
        return parse_mapping(tomli.loads(stored["mapping"]), folder)
