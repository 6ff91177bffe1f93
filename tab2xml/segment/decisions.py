"""The four decisions: genuine or layout, attribute rows, a left attribute area, and its further columns."""

from collections.abc import Sequence
from functools import cached_property

from tab2xml.model.analysis import Evidence
from tab2xml.segment import markup
from tab2xml.segment.features import LEFT_FEATURES, LINE_FEATURES, TABLE_FEATURES, Core, Describer, value_columns
from tab2xml.segment.margins import lone_cell
from tab2xml.segment.sample import Sample
from tab2xml.segment.trees import Forest
from tab2xml.settings import Rules
from tab2xml.values import tokens

MODELS = {"genuine": TABLE_FEATURES, "row": LINE_FEATURES, "left": LEFT_FEATURES, "column": LINE_FEATURES}
# The share of labelled tables with such markup that are genuine.
_MARKUP_CONFIDENCE = 0.98
_MOST_KEY_COLUMNS = 3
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
        if markup.marks_data(core):
            return True, _MARKUP_CONFIDENCE, Evidence("genuine", "markup", "header cells stand over rows of values")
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
        if markup.marks_rows_only(core):
            evidence.append(Evidence("header_rows", "markup", "th marks the first cell of each row, and no row"))
            return 0
        count = marked = markup.marked_rows(core)
        if marked:
            evidence.append(Evidence("header_rows", "markup", f"thead or th marks {marked} of the rows"))
        while count < min(self.settings.most_attribute_rows, len(core.sample.texts) - 1):
            row = core.grid.rows[core.titles + count]
            if count and (markup.is_under_rowspan(core, count) or _is_unit_row(core, count)):
                evidence.append(Evidence("header_rows", "structure", f"row {row} completes the attributes above it"))
            elif marked and not markup.continues(core, count):
                break
            else:
                features = self.row_features(core, count)
                probability = self._probability("row", features)
                evidence += _explained("header_rows", f"row {row}", features, probability)
                if probability < 0.5:
                    break
            count += 1
        # A label across the table under the attributes opens a section of the body.
        while count > marked and (lone := lone_cell(core.grid, core.titles + count - 1)) and not lone.start:
            count -= 1
        return count

    def attribute_columns(self, core: Core, attribute_rows: int, evidence: list[Evidence]) -> tuple[int, bool]:
        """How many leading columns name the rows, and whether they are attributes rather than a record's key."""
        columns = value_columns(core, attribute_rows)
        if columns is None:
            return 0, False
        if marked := markup.marked_columns(columns):
            evidence.append(Evidence("header_cols", "markup", f"th marks {marked} of the columns"))
        is_narrow = not attribute_rows and core.grid.width <= marked + 2
        is_left = is_narrow and (marked > 0 or _are_labels(columns.texts[0]))
        if not is_left:
            features = self.left_features(core, columns, attribute_rows)
            probability = self._probability("left", features)
            evidence += _explained("header_cols", f"column {core.grid.cols[0]}", features, probability)
            is_left = probability >= 0.5
        if marked or not (is_left or (attribute_rows and _may_name_rows(columns))):
            return marked, is_left
        count = max(1, _rank_and_names(columns))
        while count < min(self.settings.most_attribute_cols, len(columns.texts) - 1) and _may_name_rows(columns, count):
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


def _is_unit_row(core: Core, row: int) -> bool:
    """One cell over the value columns, such as `thousands`, where no later row is like it."""
    anchors, texts = core.sample.anchors, core.sample.texts
    alike = [
        len(line) > 2 and line[1] == line[-1] and bool(text[1]) and not text[0] for line, text in zip(anchors, texts)
    ]
    return alike[row] and not any(alike[row + 1 :])


def _are_labels(texts: Sequence[str]) -> bool:
    return 4 * sum(text.endswith((":", "：")) for text in texts) >= 3 * len(texts)


def _may_name_rows(columns: Sample, number: int = 0) -> bool:
    """Filled, and not with measures."""
    texts, types = columns.texts[number], columns.types[number]
    if not number and 2 * texts.count("") > len(texts):
        return False
    return 2 * types.count(tokens.NUMBER) <= len(types) or all(text.rstrip(".").isdecimal() for text in texts if text)


def _rank_and_names(columns: Sample) -> int:
    """A rank names a row together with the words after it, up to the first measure."""
    ranks = [text.rstrip(".") for text in columns.texts[0][:3]]
    if ranks[:2] != ["1", "2"]:
        return 0
    named = [tokens.WORDS in types and tokens.NUMBER not in types for types in columns.types[:_MOST_KEY_COLUMNS]]
    count = max((number + 1 for number, is_named in enumerate(named) if is_named), default=0)
    return count if count < len(columns.types) and tokens.NUMBER in columns.types[count] else 0
