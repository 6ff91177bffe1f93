"""What a language tag says about decimal separators and the order of day and month."""

import re
from typing import NamedTuple

from tab2xml.model.errors import UsageError
from tab2xml.settings import Rules

DAY_FIRST, MONTH_FIRST = "day_first", "month_first"
_TAG = re.compile(r"([a-z]{2,3})(?:-[a-z]{4})?(?:-([a-z]{2}|\d{3}))?(?:[-.@].*)?")


class Locale(NamedTuple):
    language: str = ""
    decimal_separator: str | None = None
    order: str | None = None
    divided: bool = False
    """Many of its writers use the other decimal separator."""


UNKNOWN = Locale()


class Locales:
    def __init__(self, rules: Rules) -> None:
        table = rules.section("values")["locales"]
        divided = table["divided"].split()
        self._by_tag = {
            tag: Locale(tag.partition("-")[0], mark, order, tag in divided)
            for name, mark in (("point", "."), ("comma", ","))
            for order in (DAY_FIRST, MONTH_FIRST, None)
            for tag in table[f"{name}_{order or 'no_order'}"].lower().split()
        }

    def of_page(self, tag: str | None) -> Locale:
        """The locale for `de`, `de-CH`, `zh-Hant-TW` or `de_DE.UTF-8`. Pages declare anything, so none is an error."""
        match = _TAG.fullmatch(tag.strip().lower().replace("_", "-")) if tag else None
        if not match:
            return UNKNOWN
        language, region = match.groups()
        general = self._by_tag.get(language, UNKNOWN)
        return self._by_tag.get(f"{language}-{region}", general._replace(divided=False)) if region else general

    def of_option(self, tag: str | None) -> Locale:
        locale = self.of_page(tag)
        if tag is not None and not locale.language:
            raise UsageError(f"--locale {tag!r} is not a known locale: give a language tag such as de, en-GB or pt-BR")
        return locale
