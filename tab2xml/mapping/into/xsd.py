"""Reads a consumer's XSD, and writes one for a mapping that has none."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from lxml import etree

from tab2xml.mapping.into.schema import XSD_NAMES, Kind, Node, NodePath, Schema, SimpleType, unpacked, written_path
from tab2xml.model.errors import InputError, UsageError
from tab2xml.output.xml.parsing import load_schema
from tab2xml.settings import RULES_FOLDER

_XS = "{http://www.w3.org/2001/XMLSchema}"
_KINDS: dict[str, Kind] = {_XS + name: kind for kind, name in XSD_NAMES.items()}
_KINDS |= {f"{_XS}double": "decimal", f"{_XS}float": "decimal"}
# Types that refer to one another can unfold into any number of elements.
MOST_NODES = 20_000


def read_xsd(path: Path, record: str | None = None) -> Schema:
    """`record` is the end of the path of the element that repeats. By default it is the one with the most values."""
    import xmlschema

    try:
        # This refuses a schema that is not valid, or that reaches outside its folder.
        loaded = load_schema(path).files
    except InputError as error:
        raise UsageError(str(error)) from None
    files = {file.relative_to(path.resolve().parent).as_posix(): content for file, content in loaded.items()}
    try:
        with unpacked(files) as folder, warnings.catch_warnings(action="ignore"):
            source = next(iter(files.values())).decode()
            xsd = _reader()(source, base_url=str(folder), allow="sandbox", validation="skip")
        roots = [_Unfolding(path).element(element, ()) for element in _root_elements(xsd)]
    except xmlschema.XMLSchemaException as error:
        raise UsageError(f"{path} is not a usable XSD: {str(error).splitlines()[0]}") from None
    return Schema(_record_path(roots, record, path), files)


@cache
def _reader() -> Any:
    """xmlschema's class, with a meta-schema of the built-in types alone.

    The whole one takes 0.1 s to build, and is for checking a schema, which libxml2 has done by then.
    """
    from xmlschema import XMLSchema10

    class Reader(XMLSchema10):
        META_SCHEMA = (RULES_FOLDER / "meta-schema.xsd").as_uri()
        BASE_SCHEMAS = XMLSchema10.BASE_SCHEMAS

        def version_check(self, elem: Any) -> bool:
            # Editors mark a new schema with `vc:minVersion="1.1"`, though it uses nothing of that version.
            return True

    return Reader


def _root_elements(xsd: Any) -> list[Any]:
    """The global elements that no other one holds."""
    elements = [each for each in xsd.elements.values() if not each.abstract]
    held = {
        inner.name for each in elements for inner in each.iter() if inner.ref is not None and inner.name != each.name
    }
    return [each for each in elements if each.name not in held] or elements


def _record_path(roots: list[Node], wanted: str | None, file: Path) -> NodePath:
    paths = [path for root in roots for path in root.paths() if not path[-1].is_attribute]
    if wanted:
        found = [path for path in paths if f"/{written_path(path)}".endswith(f"/{wanted.strip('/')}")]
        if len(found) != 1:
            raise UsageError(f"record = {wanted!r} names {len(found)} elements of {file}, and must name one")
        return found[0]
    if not roots:
        raise UsageError(f"{file} declares no element")
    best: NodePath = ()
    # Go on inwards while something with several values repeats: a region's countries, then a country's years.
    while inner := [
        path
        for path in paths
        if path[-1].repeats and path[: len(best)] == best != path and (not best or path[-1].value_count() > 1)
    ]:
        best = max(inner, key=lambda path: path[-1].value_count())
    # A schema in which nothing repeats takes one record, such as an infobox.
    return best or (max(roots, key=Node.value_count),)


class _Unfolding:
    """Turns xmlschema's components into nodes."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._nodes, self._choices = count(), count()

    def element(self, element: Any, enclosing: tuple[Any, ...]) -> Node:
        if next(self._nodes) > MOST_NODES:
            raise UsageError(f"{self._file} unfolds into more than {MOST_NODES:,} elements")
        own = element.type
        children = [
            replace(_node(each, _simple_type(each.type)), is_attribute=True, required=each.use == "required")
            for name, each in element.attributes.items()
            if name is not None and each.use != "prohibited"
        ]
        simple: SimpleType | None = None
        if own.is_simple() or own.has_simple_content():
            simple = _simple_type(own if own.is_simple() else own.content)
        else:
            inner = list(self._group(own.content, (*enclosing, own)))
            simple = SimpleType() if own.has_mixed_content() and not inner else None
            children += inner
        return replace(_node(element, simple), children=tuple(children), nillable=element.nillable)

    def _group(self, group: Any, enclosing: tuple[Any, ...]) -> Iterator[Node]:
        from xmlschema.validators import XsdElement, XsdGroup

        choice = next(self._choices) if group.model == "choice" and len(group) > 1 else None
        for alternative, particle in enumerate(group):
            nodes: list[Node] = []
            if isinstance(particle, XsdGroup):
                nodes += self._group(particle, enclosing)
            elif isinstance(particle, XsdElement) and particle.max_occurs != 0:
                substitutes = sorted(particle.iter_substitutes(), key=lambda each: each.name)
                element = next((each for each in (particle, *substitutes) if not each.abstract), None)
                if element is not None and not any(element.type is each for each in enclosing):
                    node = self.element(element, enclosing)
                    nodes.append(replace(node, required=particle.min_occurs > 0, max_occurs=particle.max_occurs))
            for node in nodes:
                is_bounded = node.max_occurs is not None and group.max_occurs is not None
                is_exclusive = choice is not None and group.max_occurs == 1
                yield replace(
                    node,
                    required=node.required and group.min_occurs > 0 and choice is None,
                    max_occurs=node.max_occurs * group.max_occurs if is_bounded else None,
                    branch=(choice or 0, alternative) if is_exclusive else node.branch,
                )


def _node(declaration: Any, simple: SimpleType | None) -> Node:
    name = etree.QName(declaration.name)
    documented = (declaration, declaration.ref, declaration.type)
    return Node(
        name.localname,
        simple,
        namespace=name.namespace or "",
        preset=declaration.default if declaration.fixed is None else declaration.fixed,
        is_fixed=declaration.fixed is not None,
        documentation=next(filter(None, (_documentation(each.elem) for each in documented if _is_own(each))), ""),
    )


def _is_own(component: Any) -> bool:
    return component is not None and not (component.name or "").startswith(_XS)


def _documentation(element: Any) -> str:
    found = element.iterfind(f"{_XS}annotation/{_XS}documentation")
    return ". ".join(" ".join("".join(each.itertext()).split()) for each in found)


def _simple_type(own: Any) -> SimpleType:
    if own.is_list():
        return SimpleType()
    if own.is_union() and not own.enumeration:
        # The usual union is a type or else a placeholder, so its first member says what the values are.
        members = getattr(own, "member_types", None)
        return SimpleType(_simple_type(members[0]).kind if members else "string", is_union=True)
    bases = []
    while own is not None:
        bases.append(own)
        own = own.base_type if own.is_simple() else own.content
    bases = [base for base in bases if base.is_simple()]
    kind: Kind = next((_KINDS[base.name] for base in bases if base.name in _KINDS), "string")
    listed = next((base.facets[f"{_XS}enumeration"] for base in bases if f"{_XS}enumeration" in base.facets), ())
    patterns = [base.patterns.patterns for base in bases if _is_own(base) and base.patterns]
    bounds = (bases[0].min_value, bases[0].max_value) if kind in ("integer", "decimal") else (None, None)
    least, most = (None if bound is None else Decimal(str(bound)) for bound in bounds)
    return SimpleType(
        kind,
        tuple((each.get("value"), _documentation(each)) for each in listed),
        tuple("|".join(pattern.pattern for pattern in alternatives) for alternatives in patterns),
        least,
        most,
        next((base.max_length for base in bases if base.max_length is not None), None),
    )


def to_xsd(schema: Schema) -> bytes:
    """The XSD of a schema that was made from a mapping file."""
    root = etree.Element(f"{_XS}schema", nsmap={"xs": _XS.strip("{}")})
    _declare(root, schema.root)
    return bytes(etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True))


def _declare(parent: Any, node: Node) -> None:
    element = etree.SubElement(parent, f"{_XS}element", name=node.name)
    if node.type:
        element.set("type", f"xs:{XSD_NAMES[node.type.kind]}")
    else:
        sequence = etree.SubElement(etree.SubElement(element, f"{_XS}complexType"), f"{_XS}sequence")
        for child in node.children:
            _declare(sequence, child)
    if not node.required:
        element.set("minOccurs", "0")
    if node.repeats:
        element.set("maxOccurs", "unbounded")
