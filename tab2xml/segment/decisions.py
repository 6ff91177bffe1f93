"""The decisions: genuine or layout, attribute rows, a left attribute area, and its further columns.

Markup decides where it is clear, then syntax where it is plain. A model weighs all the evidence for the rest.
"""

from tab2xml.model.analysis import Evidence
from tab2xml.segment import markup, plain_columns, plain_rows, plain_tables
from tab2xml.segment.core import TableBody
from tab2xml.segment.features import LEFT_FEATURES, LINE_FEATURES, TABLE_FEATURES, Describer
from tab2xml.segment.sample import Sample
from tab2xml.segment.trees import Forest
from tab2xml.settings import Rules

MODELS = {
    "genuine": TABLE_FEATURES,
    "row": LINE_FEATURES,
    "time": LEFT_FEATURES,
    "row-wise": LEFT_FEATURES,
    "column": LINE_FEATURES,
}
# The share of the labelled tables that `plain_tables.holds_data` accepts that are genuine.
_PLAIN_CONFIDENCE = 0.99
_SHOWN = [
    (basis, LINE_FEATURES.index(feature), phrase)
    for basis, feature, phrase in (
        ("formatting", "look_agreement", "formatted like the cells beyond"),
        ("syntactic", "type_agreement", "of the same type as the cells beyond"),
        ("semantic", "line_attributes", "words that name attributes"),
    )
]


class Judge:
    def __init__(self, rules: Rules) -> None:
        self.describer = rules.built(Describer)
        self.settings = self.describer.settings
        self._rules = rules
        self._forests: dict[str, Forest] = {}
        self._trusts_syntax = self.settings.plain_cases and "syntactic" in self.settings.evidence

    def genuine(self, core: TableBody) -> tuple[bool, float, Evidence]:
        """Whether the table holds attribute-value relations, and the probability that this is right."""
        if self.settings.plain_cases:
            if evidence := plain_tables.holds_data(core, self.settings, by_syntax=self._trusts_syntax):
                return True, _PLAIN_CONFIDENCE, evidence
            if evidence := plain_tables.is_declared_layout(core):
                return False, _PLAIN_CONFIDENCE, evidence
        probability = self._probability("genuine", self.describer.table(core))
        is_genuine = probability >= self.settings.genuine_threshold
        evidence = Evidence("genuine", "model", f"holds data with probability {probability:.2f}")
        return is_genuine, round(probability if is_genuine else 1 - probability, 3), evidence

    def attribute_rows(self, core: TableBody, evidence: list[Evidence]) -> int:
        """How many rows after the titles name attributes."""
        if markup.marks_rows_only(core):
            evidence.append(Evidence("header_rows", "markup", "th marks the first cell of each row, and no row"))
            return 0
        count = marked = markup.marked_rows(core)
        if marked:
            evidence.append(Evidence("header_rows", "markup", f"thead or th marks {marked} of the rows"))
        while count < min(self.settings.most_attribute_rows, core.sample.height - 1):
            if not self._is_attribute_row(core, count, bool(marked), evidence):
                break
            count += 1
            core.reach(count)
        return core.without_section_labels(count, marked)

    def _is_attribute_row(self, core: TableBody, number: int, after_marked: bool, evidence: list[Evidence]) -> bool:
        name = f"row {core.grid.rows[core.titles + number]}"
        if self.settings.plain_cases and core.grid.spanned and plain_rows.is_shaped_by_spans(core, number):
            evidence.append(Evidence("header_rows", "structure", f"{name} is part of a hierarchy of spans"))
            return True
        if after_marked and not markup.leaves_room(core.sample, number):
            return False
        if self._trusts_syntax and (
            verdict := plain_rows.of_later_row(core.sample, number)
            if number
            else plain_rows.of_first_row(core.sample, self.describer)
        ):
            evidence.append(Evidence("header_rows", "syntactic", f"{name} {verdict.finding}"))
            return verdict.names_attributes
        return self._weigh("row", "header_rows", name, self.describer.row(core, number), evidence)

    def attribute_columns(self, core: TableBody, attribute_rows: int, evidence: list[Evidence]) -> tuple[int, bool]:
        """How many leading columns name the rows, and whether they are attributes rather than a record's key."""
        columns = core.columns(attribute_rows)
        if columns is None:
            return 0, False
        if marked := markup.has_marks(core) and markup.marked_columns(columns):
            evidence.append(Evidence("header_cols", "markup", f"th marks {marked} of the columns"))
        is_left = (
            not attribute_rows and core.grid.width <= marked + 3 and (marked > 0 or plain_columns.are_labels(columns))
        )
        if attribute_rows and self._trusts_syntax and plain_columns.is_matrix(core.sample, columns, attribute_rows):
            evidence.append(Evidence("header_cols", "syntactic", "numbers stand under years or beside an empty corner"))
            is_left = True
        elif (
            attribute_rows == 1
            and self._trusts_syntax
            and (found := plain_columns.lists_records(core.sample, columns, self.describer))
        ):
            evidence.append(found)
        elif not is_left:
            features = self.describer.left(core, columns, attribute_rows)
            model = "time" if attribute_rows else "row-wise"
            is_left = self._weigh(model, "header_cols", f"column {core.grid.cols[0]}", features, evidence)
        if marked or not (is_left or (attribute_rows and plain_columns.may_name_rows(columns, 0))):
            return int(marked), is_left
        return self._stub_width(core, columns, attribute_rows, is_left, evidence), is_left

    def _stub_width(
        self, core: TableBody, columns: Sample, attribute_rows: int, is_left: bool, evidence: list[Evidence]
    ) -> int:
        count = max(
            plain_columns.rank_and_names(columns),
            plain_columns.under_stub_head(core.sample, columns) if attribute_rows else 1,
        )
        # A record's key needs a second column only where the first does not tell the records apart.
        is_key = len(set(columns.texts[: columns.width])) == columns.width
        most = self.settings.most_attribute_cols if is_left else 1 if is_key else 2
        while count < min(most, columns.height - 1) and plain_columns.may_name_rows(columns, count):
            features = self.describer.column(core, columns, count, attribute_rows)
            if not self._weigh("column", "header_cols", f"column {core.grid.cols[count]}", features, evidence):
                break
            count += 1
        return count

    def _weigh(self, model: str, decision: str, line: str, features: list[float], evidence: list[Evidence]) -> bool:
        probability = self._probability(model, features)
        for basis, place, phrase in _SHOWN:
            if features[place] >= 0:
                evidence.append(Evidence(decision, basis, f"{line}: {round(100 * features[place])}% {phrase}"))
        evidence.append(Evidence(decision, "model", f"{line} names attributes with probability {probability:.2f}"))
        return probability >= 0.5

    def _probability(self, model: str, features: list[float]) -> float:
        if model not in self._forests:
            self._forests[model] = Forest(self._rules.section("weights")[model], MODELS[model])
        return self._forests[model].probability(features)
