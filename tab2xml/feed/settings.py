"""The thresholds of `rules/feed.toml`."""

import re

from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.model.errors import UsageError
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.settings import Rules
from tab2xml.text.months import month_names, weekday_names


@frozen_dataclass
class VerifySettings:
    significance: float
    pattern_length: int
    examples: int
    observations: int
    same_type_penalty: float
    related_penalty: float
    absent_penalty: float


@frozen_dataclass
class RecordSettings:
    none: str
    few_records: int
    cut_records: int
    cut_share: float


@frozen_dataclass
class RepairSettings:
    same_values: float
    min_column_score: float
    min_continuity: float
    swap_evidence: float
    swap_continuity: float
    title_continuity: float
    column_margin: float
    table_margin: float
    rivals: int


@frozen_dataclass
class FieldSettings:
    rules: int
    landmark_length: int
    reach: int
    template_run: int
    held_pages: int
    min_group_score: float
    group_margin: float


@frozen_dataclass
class FeedSettings:
    date_words: frozenset[str]
    qualifiers: frozenset[str]
    unspecific: frozenset[str]
    amounts: frozenset[str]
    counted: frozenset[str]
    title_qualifiers: frozenset[str]
    updates: frozenset[str]
    verify: VerifySettings
    records: RecordSettings
    repair: RepairSettings
    fields: FieldSettings
    rules: Rules

    @property
    def matcher(self) -> HeaderMatcher:
        return self.rules.built(HeaderMatcher)

    @staticmethod
    def of(rules: Rules) -> "FeedSettings":
        section = rules.section("feed")
        languages = section["date_languages"]
        try:
            re.compile(section["records"]["none"])
        except re.error as error:
            raise UsageError(f"rules: feed.records.none is not a valid pattern: {error}") from None
        return FeedSettings(
            date_words=month_names(languages) | weekday_names(languages) | set(section["date_words"].split()),
            verify=VerifySettings(**section["verify"]),
            records=RecordSettings(**section["records"]),
            repair=RepairSettings(**section["repair"]),
            fields=FieldSettings(**section["fields"]),
            rules=rules,
            **{name: frozenset(words.split()) for name, words in section["headers"].items()},
        )
