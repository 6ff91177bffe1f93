"""`rules/page.toml`, compiled."""

import re

from tab2xml.page.css.stylesheet import Sheet
from tab2xml.settings import Rules


class PageSettings:
    def __init__(self, rules: Rules) -> None:
        section = rules.section("page")
        self.assumed = Sheet(section["assumed_css"])
        self.assumed_linked = Sheet(section["assumed_css"] + section["assumed_linked_css"])
        self.collapsed = _any_of(section["collapsed_words"])
        self.collapsed_content = _any_of(section["collapsed_content_words"])
        self.heading_class = _any_of(section["heading_class_words"])
        self.header_table = _any_of(section["header_table_words"])
        self.indent_class = re.compile(rf"(?:^|[\s_-])(?:{section['indent_classes']})[_-]?(\d{{0,2}})(?!\S)", re.I)
        self.navigation = ", ".join(f".{name}" for name in section["navigation_classes"]) or ":not(*)"
        self.blank_alts = frozenset(alt.lower() for alt in section["blank_alts"])
        self.exponent_base = re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, section['exponent_bases']))})$")
        self.raised_endings = frozenset(section["raised_endings"])
        self.longest_label: int = section["row_tables"]["longest_label"]
        self.most_label_lines: int = section["row_tables"]["most_label_lines"]
        self.column_tolerance: float = section["row_tables"]["column_tolerance"]
        self.longest_wrapper_cell: int = section["longest_wrapper_cell"]


def _any_of(words: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, words)) or "(?!)", re.IGNORECASE)
