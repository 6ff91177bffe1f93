"""What a language tag says about the decimal separator and the order of day and month."""

from typing import NamedTuple

from tab2xml.model.errors import UsageError
from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import RULES_FOLDER, Rules

DAY_FIRST, MONTH_FIRST = "day_first", "month_first"
_TAG = lazy_pattern(r"([a-z]{2,3})(?:-[a-z]{4})?(?:-([a-z]{2}|\d{3}))?(?:[-.@].*)?")


class Locale(NamedTuple):
    language: str = ""
    decimal_separator: str | None = None
    order: str | None = None
    divided: bool = False
    """Many of its writers use the other decimal separator."""


UNKNOWN = Locale()


def cldr_table(name: str) -> list[list[str]]:
    """The lines of a file that `rules/compile_cldr.py` wrote."""
    return [line.split("\t") for line in (RULES_FOLDER / f"cldr-{name}.tsv").read_text(encoding="utf-8").splitlines()]


class Locales:
    def __init__(self, rules: Rules) -> None:
        self._section = rules.section("values")["locales"]

    def of_page(self, tag: str | None) -> Locale:
        """The locale for `de`, `de-CH`, `zh-Hant-TW` or `de_DE.UTF-8`. Pages declare anything, so none is an error."""
        match = _TAG.fullmatch(tag.strip().lower().replace("_", "-")) if tag else None
        if not match:
            return UNKNOWN
        language, region = match.groups()
        general = self.by_tag.get(language, UNKNOWN)
        return self.by_tag.get(f"{language}-{region}", general._replace(divided=False)) if region else general

    def of_text(self, code: str | None) -> Locale:
        """The locale for the language that a text was found to be in. Alone, it never makes `1,250` a fraction."""
        locale = self.of_page(code)
        return locale._replace(divided=locale.decimal_separator == ",")

    def of_option(self, tag: str | None) -> Locale:
        locale = self.of_page(tag)
        if tag is not None and not locale.language:
            raise UsageError(f"--locale {tag!r} is not a known locale: give a language tag such as de, en-GB or pt-BR")
        return locale

    @cached
    def by_tag(self) -> dict[str, Locale]:
        """Also by three-letter code."""
        rows = cldr_table("locales")
        habits = {tag: (separator, order or None) for tag, separator, order, _ in rows}
        for name, separator in (("point", "."), ("comma", ",")):
            for order in (DAY_FIRST, MONTH_FIRST, None):
                tags = self._section[f"{name}_{order or 'no_order'}"].lower().split()
                habits |= dict.fromkeys(tags, (separator, order))
        divided = self._section["divided"].lower().split()
        by_tag = {tag: Locale(tag.partition("-")[0], *own, tag in divided) for tag, own in habits.items()}
        return {code: by_tag[tag] for tag, _, _, codes in rows for code in codes.split()} | by_tag
