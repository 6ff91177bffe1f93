"""`rules/surroundings.toml`, compiled."""

import re

from tab2xml.page.settings import PageSettings
from tab2xml.settings import Rules
from tab2xml.text.captions import CaptionWords


class SurroundingsSettings:
    def __init__(self, rules: Rules) -> None:
        section = rules.section("surroundings")
        self.page = rules.built(PageSettings)
        self.words = rules.built(CaptionWords)
        self.context_characters: int = rules.section("page")["context_characters"]
        self.most_lines: int = section["most_lines"]
        self.most_characters: int = section["most_characters"]
        self.most_nodes: int = section["most_nodes"]
        self.most_title_lines: int = section["most_title_lines"]
        self.most_text_rows: int = section["most_text_rows"]
        self.longest_title: int = section["longest_title"]
        self.longest_caption: int = section["longest_caption"]
        self.longest_lead_in: int = section["longest_lead_in"]
        self.shortest_sentence: int = section["shortest_sentence"]
        self.longest_bracketed_unit: int = section["longest_bracketed_unit"]
        self.longest_byline: int = section["longest_byline"]
        self.title_class = rules.pattern(section["title_classes"], re.IGNORECASE)
        self.caption_class = rules.pattern(section["caption_classes"], re.IGNORECASE)
        self.note_class = rules.pattern(section["note_classes"], re.IGNORECASE)
        self.furniture_class = rules.pattern(section["furniture_classes"], re.IGNORECASE)
        self.pager = rules.pattern(section["pager"], re.IGNORECASE)
        self.several_tables = rules.pattern(section["several_tables"], re.IGNORECASE)
        self.furniture = frozenset(section["furniture"])
        self.back_matter = frozenset(section["back_matter"])
