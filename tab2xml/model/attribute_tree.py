"""A table's attributes as a hierarchy, in which main attributes enclose their sub-attributes."""

from collections.abc import Iterator
from dataclasses import field
from typing import NamedTuple

from tab2xml.model.light_dataclass import light_dataclass


@light_dataclass
class Attribute:
    """A main attribute with `children`, or the leaf over one column."""

    label: str
    """Empty for an unnamed column."""
    marks: tuple[str, ...]
    column: int
    """The number of its column in the table. A main attribute has that of its first leaf."""
    children: "list[Attribute]" = field(default_factory=list)


class Visit(NamedTuple):
    attribute: Attribute
    depth: int
    is_entering: bool
    """False when a main attribute is left, after its children."""


@light_dataclass
class AttributeTree:
    roots: list[Attribute]

    def depth_first(self) -> Iterator[Visit]:
        """The stack-based depth-first search. Each attribute that it enters it also leaves, so tags always nest."""
        stack = [Visit(root, 0, True) for root in reversed(self.roots)]
        while stack:
            attribute, depth, is_entering = visit = stack.pop()
            yield visit
            if is_entering and attribute.children:
                stack.append(Visit(attribute, depth, False))
                stack += [Visit(child, depth + 1, True) for child in reversed(attribute.children)]
