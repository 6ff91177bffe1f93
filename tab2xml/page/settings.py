"""`rules/page.toml`, compiled."""

import re

from tab2xml.model.memo import Memo, cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.css.page_sheets import PageSheets
from tab2xml.page.css.stylesheet import AssumedSheet
from tab2xml.settings import Rules
from tab2xml.text.words import either, name_words

_SYMBOLS = {"down": "↓", "up": "↑", "minus": "-", "plus": "+", "cross": "✗", "tick": "✓"}
# Other names with an `x` are sizes and axes, as in `fa-2x` and `gap-x-2`. Others with a `no` negate: `no-wrap`.
_CROSS = lazy_pattern(r"(?<=[a-z]-)(?:x(?!\w|-\d)|no(?:-alt)?(?!\S))|^x$")
# On its own, `bottom` is a border or an alignment, `south` a place and `s` a size.
_DOWNWARD = lazy_pattern(
    r"""(?:arrow|arr|caret|triangle|(?<=[a-z]-)(?<!has-)(?<!with-)icon)[-_](?:bottom|dn)
    | (?:arrow|arrowthick|car[ae]t|triangle)-1-s[ew]?(?!\S)
    | (?<!\S)(?:icon-south(?:_east|_west)?|South(?:East|West)?Icon)(?!\S)""",
    re.VERBOSE,
)
_DROPDOWN = lazy_pattern(r"(?<![\w-])drop-down")
_MOST_WORDS = 3


class PageSettings:
    def __init__(self, rules: Rules) -> None:
        section = rules.section("page")
        self._section = section
        self._assumed_styled = AssumedSheet(section["assumed_css"])
        self._assumed_unstyled = AssumedSheet(section["assumed_css"] + section["assumed_phone_css"])
        self._assumed_linked = AssumedSheet(self._assumed_unstyled.css + section["assumed_linked_css"])
        self.collapsed = _any_of(section["collapsed_words"])
        self.collapsed_content = _any_of(section["collapsed_content_words"])
        self.heading_class = _any_of(section["heading_class_words"])
        self.header_table = _any_of(section["header_table_words"])
        self.indent_class = rules.pattern(rf"(?:^|[\s_-])(?:{section['indent_classes']})[_-]?(\d{{0,2}})(?!\S)", re.I)
        self.navigation = ", ".join(f".{name}" for name in section["navigation_classes"]) or ":not(*)"
        self.blank_alts = frozenset(alt.lower() for alt in section["blank_alts"])
        self.exponent_base = lazy_pattern(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, section['exponent_bases']))})$")
        self.raised_endings = frozenset(section["raised_endings"])
        self.longest_label: int = section["row_tables"]["longest_label"]
        self.most_label_lines: int = section["row_tables"]["most_label_lines"]
        self.column_tolerance: float = section["row_tables"]["column_tolerance"]
        self.longest_wrapper_cell: int = section["longest_wrapper_cell"]
        self.most_linked_cells: int = section["most_linked_cells"]
        self.most_form_cells: int = section["most_form_cells"]
        self.fields_in_form: float = section["fields_in_form"]
        self.digits_in_form: float = section["digits_in_form"]
        self.icon_glyphs: dict[str, str] = {pair[:1]: pair[1:] for pair in section["icons"]["glyphs"]}
        self.icon_symbols = Memo(self._symbol_of, 4096)
        """For an icon's classes or file name, the symbol that it draws, if any."""
        self.icon_signs = Memo(self._sign_of, 4096)
        """For an icon's description, the sign or the fall that it gives a figure, if any."""

    def assumed_sheet(self, sheets: PageSheets) -> AssumedSheet:
        if sheets.some_missing:
            return self._assumed_linked
        return self._assumed_styled if sheets.texts else self._assumed_unstyled

    @cached
    def screen_class(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![a-z])(?i:{_any_of(self._section['screen_class_words']).pattern})(?![a-z])")

    @cached
    def frozen_words(self) -> list[str]:
        return [word.lower() for word in self._section["frozen_words"]]

    @cached
    def more(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![a-z])(?:{_any_of(self._section['more_words']).pattern})(?![a-z])", re.IGNORECASE)

    @cached
    def pager(self) -> re.Pattern[str]:
        words = sorted(self._section["more_words"] + self._section["pager_words"], key=len, reverse=True)
        return re.compile(rf"(?:\W|\d{{1,3}}(?!\d)|{_any_of(words).pattern})++", re.IGNORECASE)

    @cached
    def _other_downs(self) -> re.Pattern[str]:
        return re.compile(
            rf"(?<![a-z])(?:{_any_of(self._section['icons']['before_other_down']).pattern})[-_]?down", re.I
        )

    def _symbol_of(self, names: str) -> str:
        names = _DROPDOWN.sub("dropdown", _DOWNWARD.sub("down", _CROSS.sub("xmark", names)))
        icons, found = self._section["icons"], set(name_words(self._other_downs.sub("", names)))
        if found.isdisjoint(icons["unrelated"]):
            for kind, symbol in _SYMBOLS.items():
                if not found.isdisjoint(icons[kind]) and (symbol not in "+-" or found.isdisjoint(icons["frames"])):
                    return symbol
        return ""

    def _sign_of(self, described: str) -> str:
        icons, found = self._section["icons"], described.casefold().replace("_", " ").replace("-", " ").split()
        if described in ("-", "−", "–") or found in ([word] for word in icons["minus"]):
            return "-"
        if described == "+" or found in ([word] for word in icons["plus"]):
            return "+"
        words = {word.strip(".,:\ufe0f") for word in found}
        if len(found) > _MOST_WORDS or not words.isdisjoint([*icons["unrelated"], *icons["places"]]):
            return ""
        is_fall = not words.isdisjoint(icons["down"]) or " ".join(found[-2:]) in icons["down_phrases"]
        return _SYMBOLS["down"] if is_fall else ""


def _any_of(words: list[str]) -> re.Pattern[str]:
    return lazy_pattern(either(words), re.IGNORECASE)
