"""`rules/segment.toml`, compiled, with the lexicon and the learned trees that decisions consult."""

import re

from tab2xml.model.errors import UsageError
from tab2xml.model.memo import Memo, cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.features.forest import Forest
from tab2xml.segment.features.semantic import Meanings
from tab2xml.settings import Rules
from tab2xml.text.captions import CaptionWords
from tab2xml.text.lexicon import Lexicon
from tab2xml.text.missing_marks import missing_marks
from tab2xml.text.months import month_names
from tab2xml.text.total_words import TotalWords
from tab2xml.text.words import either

EVIDENCE_KINDS = ("formatting", "syntactic", "semantic")
MODELS = ("genuine", "row", "time", "row-wise", "column")


class SegmentSettings:
    """Get it with `rules.built(SegmentSettings)`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        section = rules.section("segment")
        self.evidence = frozenset(section["evidence"])
        if unknown := self.evidence.difference(EVIDENCE_KINDS):
            raise UsageError(f"segment.evidence takes {', '.join(EVIDENCE_KINDS)}, not {min(unknown)!r}")
        self.shortcuts_off = {"syntactic"} - self.evidence if section["plain_cases"] else {"structure", "syntactic"}
        self.rules_off = frozenset(section["rules_off"])
        self.genuine_threshold: float = section["genuine_threshold"]
        self.most_attribute_rows: int = section["most_attribute_rows"]
        self.most_attribute_cols: int = section["most_attribute_cols"]
        self.longest_section: int = section["longest_section"]
        self.longest_label: int = section["longest_label"]
        self.thresholds: dict[str, float] = section["thresholds"]
        self.delimiter = lazy_pattern(either(section["delimiters"]))
        self.labelled = lazy_pattern(rf"([^\W\d].{{0,{self.longest_label}}}?) ?(?:{self.delimiter.pattern}) ?(.*)")
        self.unit_labels = frozenset(section["unit_labels"])
        self.record_classes: list[str] = section["record_classes"] if "semantic" in self.evidence else []
        self.rule_characters: str = section["rule_characters"]
        self.separators = frozenset(section["separators"])
        self.opening_fragments = frozenset(section["opening_fragments"])
        self.fragments = self.opening_fragments.union(section["closing_fragments"])
        self.missing = rules.built(missing_marks)
        self.furniture = frozenset(rules.section("surroundings")["furniture"])
        self.caption_words = rules.built(CaptionWords)
        self.total_words = rules.built(TotalWords)
        self.layout_names = lazy_pattern(either(section["layout_names"]), re.IGNORECASE)
        self.data_names = lazy_pattern(either(section["data_names"]), re.IGNORECASE)
        self.formula_names = lazy_pattern(either(section["formula_names"]), re.IGNORECASE)
        self.previous_words, self.next_words = frozenset(section["previous_words"]), frozenset(section["next_words"])
        self.forests: dict[str, Forest] = Memo(lambda model: Forest(rules.section("weights")[model]), len(MODELS))

    @cached
    def meanings(self) -> Meanings:
        return Meanings(self._rules.built(Lexicon), is_used="semantic" in self.evidence)

    @cached
    def continued(self) -> re.Pattern[str]:
        words = either(self._rules.section("segment")["continued_words"])
        return re.compile(rf"[\s,(（—–-]+(?:{words})\W*$", re.IGNORECASE)

    @cached
    def month_names(self) -> frozenset[str]:
        return month_names(self._rules.section("segment")["month_languages"])
