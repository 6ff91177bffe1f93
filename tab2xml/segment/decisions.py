"""The four decisions: genuine or layout, attribute rows, a left attribute area, and its further columns."""

from functools import cached_property

from tab2xml.model.analysis import Evidence
from tab2xml.model.grid import MARKED, ROW_SCOPE
from tab2xml.segment.features import LEFT_FEATURES, LINE_FEATURES, TABLE_FEATURES, Core, Describer, value_columns
from tab2xml.segment.margins import lone_cell
from tab2xml.segment.sample import Sample
from tab2xml.segment.trees import Forest
from tab2xml.settings import Rules
from tab2xml.values import tokens

MODELS = {"genuine": TABLE_FEATURES, "row": LINE_FEATURES, "left": LEFT_FEATURES, "column": LINE_FEATURES}
_NO_LINE = [-1.0] * len(LINE_FEATURES)
_SHOWN = [
    (basis, LINE_FEATURES.index(feature), phrase)
    for basis, feature, phrase in (
        ("formatting", "look_agreement", "formatted like the cells beyond"),
        ("syntactic", "type_agreement", "of the same type as the cells beyond"),
        ("semantic", "line_attributes", "words that name attributes"),
    )
]


class Judge(Describer):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._forests: dict[str, Forest] = {}

    @cached_property
    def _weights(self) -> dict[str, dict[str, object]]:
        return dict(self._rules.section("weights"))

    def _probability(self, model: str, features: list[float]) -> float:
        if model not in self._forests:
            self._forests[model] = Forest(self._weights[model], MODELS[model])
        return self._forests[model].probability(features)

    def genuine(self, core: Core) -> tuple[bool, float, Evidence]:
        """Whether the table holds attribute-value relations, and the probability that this is right."""
        probability = self._probability("genuine", self.table(core))
        is_genuine = probability >= self.settings.genuine_threshold
        evidence = Evidence("genuine", "model", f"holds data with probability {probability:.2f}")
        return is_genuine, round(probability if is_genuine else 1 - probability, 3), evidence

    def row_features(self, core: Core, row: int) -> list[float]:
        return self.line(core.sample, row, (core.end - core.titles, core.grid.width), core.titles, 0)

    def column_features(self, core: Core, columns: Sample, column: int, attribute_rows: int) -> list[float]:
        size = core.grid.width, core.end - core.titles - attribute_rows
        return self.line(columns, column, size, core.titles, attribute_rows)

    def left_features(self, core: Core, columns: Sample, attribute_rows: int) -> list[float]:
        top = self.row_features(core, max(attribute_rows - 1, 0)) if len(core.sample.texts) > 1 else _NO_LINE
        return self.column_features(core, columns, 0, attribute_rows) + top

    def attribute_rows(self, core: Core, evidence: list[Evidence]) -> int:
        """How many rows after the titles name attributes."""
        count = marked_rows(core)
        if count:
            evidence.append(Evidence("header_rows", "markup", f"thead or th marks {count} of the rows"))
            if not _needs_sub_attributes(core, count):
                return count
        while count < min(self.settings.most_attribute_rows, len(core.sample.texts) - 1):
            features = self.row_features(core, count)
            probability = self._probability("row", features)
            evidence += _explained("header_rows", f"row {core.grid.rows[core.titles + count]}", features, probability)
            if probability < 0.5:
                break
            count += 1
        # A label across the table under the attributes opens a section of the body.
        while count and (lone := lone_cell(core.grid, core.titles + count - 1)) and not lone.start:
            count -= 1
        return count

    def attribute_columns(self, core: Core, attribute_rows: int, evidence: list[Evidence]) -> tuple[int, bool]:
        """How many leading columns name the rows, and whether they are attributes rather than a record's key."""
        columns = value_columns(core, attribute_rows)
        if columns is None:
            return 0, False
        marked = _marked_columns(columns)
        if marked:
            evidence.append(Evidence("header_cols", "markup", f"th marks {marked} of the columns"))
        is_left = bool(marked and not attribute_rows)
        if not is_left:
            features = self.left_features(core, columns, attribute_rows)
            probability = self._probability("left", features)
            evidence += _explained("header_cols", f"column {core.grid.cols[0]}", features, probability)
            is_left = probability >= 0.5
        if marked or not (is_left or (attribute_rows and _may_name_rows(columns))):
            return marked, is_left
        count = 1
        while count < min(self.settings.most_attribute_cols, len(columns.texts) - 1):
            features = self.column_features(core, columns, count, attribute_rows)
            probability = self._probability("column", features)
            if probability < 0.5:
                break
            evidence += _explained("header_cols", f"column {core.grid.cols[count]}", features, probability)
            count += 1
        return count, is_left


def _explained(decision: str, line: str, features: list[float], probability: float) -> list[Evidence]:
    shown = [
        Evidence(decision, basis, f"{line}: {features[place]:.0%} {phrase}")
        for basis, place, phrase in _SHOWN
        if features[place] >= 0
    ]
    return [*shown, Evidence(decision, "model", f"{line} names attributes with probability {probability:.2f}")]


def is_marked_line(looks: "tuple[int, ...] | list[int]") -> bool:
    """Every non-empty cell is a header cell, but perhaps the corner. An empty cell's look is 0."""
    beyond = [look for look in looks[1:] if look] or [look for look in looks if look]
    return bool(beyond) and all(look & MARKED for look in beyond)


def marked_rows(core: Core) -> int:
    """The attribute rows that the author marked, or 0 where the marks are missing or plainly misused."""
    looks, types = core.sample.looks, core.sample.types
    if not core.grid.written.outline.header_cells and not core.grid.written.head_rows:
        return 0
    count = 0
    while count < len(looks) and is_marked_line(looks[count]) and not looks[count][-1] & ROW_SCOPE:
        count += 1
    if count == len(looks):
        return 0
    in_head = sum(row < core.grid.written.head_rows for row in core.grid.rows[core.titles : core.titles + count])
    while (
        count > max(in_head, 1)
        and (in_head or tokens.NUMBER in types[count - 1][1:])
        and not _continues(core, count - 1)
    ):
        count -= 1  # A row of totals, or a section label, set in th.
    while count and (lone := lone_cell(core.grid, core.titles + count - 1)) and not lone.start and count > in_head:
        count -= 1
    return count


def _continues(core: Core, row: int) -> bool:
    """Whether spans in the row above make this one a row of sub-attributes."""
    above = core.sample.anchors[row - 1]
    return len(set(above)) < len(above) or any(map(int.__eq__, above, core.sample.anchors[row]))


def _needs_sub_attributes(core: Core, count: int) -> bool:
    return count < len(core.sample.texts) - 1 and _continues(core, count)


def _marked_columns(columns: Sample) -> int:
    count = 0
    for looks in columns.looks[:-1]:
        filled = [look for look in looks if look]
        if 2 * sum(look & MARKED for look in filled) <= len(filled):
            break
        count += 1
    return 0 if is_marked_line(columns.looks[-1]) else count


def _may_name_rows(columns: Sample) -> bool:
    """A first column of keys: filled, and not of measures."""
    texts, anchors, types = columns.texts[0], columns.anchors[0], columns.types[0]
    if texts.count("") * 2 > len(texts) or len(set(texts) - {""}) < len({a for a, t in zip(anchors, texts) if t}):
        return False
    return tokens.NUMBER not in types or all(text.rstrip(".").isdecimal() for text in texts if text)
