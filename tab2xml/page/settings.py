"""`rules/page.toml`, compiled."""

import re

from tab2xml.settings import Rules


class PageSettings:
    def __init__(self, rules: Rules) -> None:
        section = rules.section("page")
        self.hidden_selector = ", ".join(
            [
                "[hidden]",
                '[style*="none" i]',
                '[style*="hidden" i]',
                *(f".{name}" for name in section["hidden_classes"]),
            ]
        )
        self.hidden_classes = frozenset(section["hidden_classes"])
        self.collapsed = re.compile("|".join(map(re.escape, section["collapsed_words"])), re.IGNORECASE)
        self.heading_class = re.compile("|".join(map(re.escape, section["heading_class_words"])), re.IGNORECASE)
        self.indent_class = re.compile(rf"(?:^|[\s_-])(?:{section['indent_classes']})[_-]?(\d{{0,2}})(?!\S)", re.I)
        self.navigation = ", ".join(f".{name}" for name in section["navigation_classes"]) or ":not(*)"
        self.blank_alts = frozenset(section["blank_alts"])
        self.exponent_base = re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, section['exponent_bases']))})$")
        self.raised_endings = frozenset(section["raised_endings"])
        self.context_characters: int = section["context_characters"]
        self.longest_wrapper_cell: int = section["longest_wrapper_cell"]
