"""`rules/segment.toml`, compiled."""

import re

from tab2xml.model.errors import UsageError
from tab2xml.settings import Rules
from tab2xml.text.total_words import TotalWords

EVIDENCE_KINDS = ("formatting", "syntactic", "semantic")


class SegmentSettings:
    def __init__(self, rules: Rules) -> None:
        section = rules.section("segment")
        self.evidence = frozenset(section["evidence"])
        if unknown := self.evidence.difference(EVIDENCE_KINDS):
            raise UsageError(f"segment.evidence takes {', '.join(EVIDENCE_KINDS)}, not {min(unknown)!r}")
        self.plain_cases: bool = section["plain_cases"]
        self.genuine_threshold: float = section["genuine_threshold"]
        self.most_attribute_rows: int = section["most_attribute_rows"]
        self.most_attribute_cols: int = section["most_attribute_cols"]
        self.longest_section: int = section["longest_section"]
        self.delimiter = re.compile(_either(section["delimiters"]))
        self.labelled = re.compile(rf"([^\W\d].{{0,{section['longest_label']}}}?) ?(?:{self.delimiter.pattern}) ?(.*)")
        self.rule_characters: str = section["rule_characters"]
        self.separators = frozenset(section["separators"])
        self.opening_fragments = frozenset(section["opening_fragments"])
        self.closing_fragments = frozenset(section["closing_fragments"])
        self.fragments = self.opening_fragments | self.closing_fragments
        self.note_start = re.compile(
            rf"(?:{_either(section['note_words'])})(?:\(s\))? ?\d? ?(?:[:：.)—–-]|$)", re.IGNORECASE
        )
        self.total_words = rules.built(TotalWords)
        self.layout_names = re.compile(_either(section["layout_names"]), re.IGNORECASE)
        self.data_names = re.compile(_either(section["data_names"]), re.IGNORECASE)


def _either(words: list[str]) -> str:
    return "|".join(map(re.escape, words)) or "(?!)"
