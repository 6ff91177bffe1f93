"""Checks a table's whole meaning: where its probed cells stand, their values, its totals and its title."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal, InvalidOperation
from typing import Literal, NamedTuple, get_args

from tab2xml.evaluate.answers import Answer, FoundCell, Position
from tab2xml.evaluate.labels import Label, Probe
from tab2xml.text.words import folded

Level = Literal["structure", "typed", "whole"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""A table reaches a level if it has no fault at that level or an earlier one."""
_SHORTEST_PART_OF_A_TEXT, _LONGEST_TITLE = 3, 400


class Fault(NamedTuple):
    level: Level
    what: str
    is_misstated: bool = False
    """Something wrong was said, which is worse than something left out."""
    position: Position | None = None


def letters(text: str) -> str:
    """Texts are compared by their letters and digits, without case."""
    return "".join(filter(str.isalnum, folded(text)))


def meaning_faults(label: Label, answer: Answer) -> list[Fault]:
    by_text = defaultdict(list)
    for cell in answer.cells() if label.probes else ():
        by_text[_key(cell.text)].append(cell)
    faults = [
        fault._replace(what=f"{probe.text[:30]!r}: {fault.what}")
        for probe in label.probes or ()
        for fault in _probe_faults(probe, by_text[_key(probe.text)], label.either)
    ]
    if label.records not in (None, answer.records):
        faults.append(Fault("structure", f"records: found {answer.records}, labelled {label.records}"))
    titles = [title for title in answer.titles if len(_key(title)) < _LONGEST_TITLE]
    if label.title and not _includes(titles, label.title):
        faults.append(Fault("whole", f"title: {label.title!r} is neither the caption nor the heading"))
    return faults


def has_all_probes(answer: Answer, label: Label) -> bool:
    return {_key(probe.text) for probe in label.probes or ()} <= {_key(cell.text) for cell in answer.cells()}


def _probe_faults(probe: Probe, alike: Sequence[FoundCell], either: bool) -> list[Fault]:
    """Of the cells with the probe's text, the one that fits it best is judged."""
    if not alike:
        return [Fault("structure", "not found as a cell")]
    placed = [cell for cell in alike if _is_placed(cell, probe, either)]
    faults = min((list(_cell_faults(cell, probe)) for cell in placed or alike), key=len)
    if placed:
        return faults
    first = alike[0]
    found = f"found under {list(first.path)} in {list(first.groups)}"
    labelled = f"labelled under {list(probe.field)} in {list(probe.record)}"
    return [Fault("structure", f"{found}, {labelled}", position=first.position), *faults]


def _is_placed(cell: FoundCell, probe: Probe, either: bool) -> bool:
    if not set(map(_key, probe.not_under)).isdisjoint(map(_key, cell.path + cell.groups)):
        return False
    # Only the innermost attribute must be one of ours: outer ones may have become groups or the caption.
    if not either and not (_includes(cell.path, probe.field[-1]) if probe.field else not any(cell.path)):
        return False
    around = cell.groups + cell.beside
    return all(_includes(cell.path, name) or _includes(around, name) for name in probe.field + probe.record)


def _cell_faults(cell: FoundCell, probe: Probe) -> Iterator[Fault]:
    if probe.value is not None and (fault := _value_fault(cell, probe)):
        yield fault._replace(position=cell.position)
    if probe.total not in (None, cell.total):
        yield Fault(
            "whole", "wrongly marked as a total" if cell.total else "not marked as a total", cell.total, cell.position
        )


def _value_fault(cell: FoundCell, probe: Probe) -> Fault | None:
    if cell.value is None:
        return Fault("typed", f"stayed text, labelled {probe.value}") if probe.value else None
    found, labelled = _number(cell.value), _number(probe.value or "")
    if found is None or labelled is None:
        wrong = Fault("typed", f"found {cell.value}, labelled {probe.value or 'as text'}", True)
        return None if cell.value == probe.value else wrong
    if found * (cell.scale or 1) != labelled * (probe.scale or 1):
        difference = f"found {cell.value} x {cell.scale or 1:,}, labelled {probe.value} x {probe.scale or 1:,}"
        return Fault("typed", difference, found != labelled or cell.scale is not None)
    if probe.units and _key(cell.unit or "") not in map(_key, probe.units):
        return Fault("typed", f"unit: found {cell.unit}, labelled {probe.units[0]}", cell.unit is not None)
    return None


def _number(spelling: str) -> Decimal | None:
    try:
        number = Decimal(spelling)
    except InvalidOperation:
        return None
    return number if number.is_finite() else None


def _key(text: str) -> str:
    """A text of signs alone, such as `%`, is compared by those."""
    return letters(text) or folded(text).replace(" ", "")


def _includes(texts: Iterable[str], name: str) -> bool:
    """A name of one or two characters would be part of anything, so it must be a whole text."""
    keys, wanted = list(map(_key, texts)), _key(name)
    return wanted in "".join(keys) if len(wanted) >= _SHORTEST_PART_OF_A_TEXT else wanted in keys
