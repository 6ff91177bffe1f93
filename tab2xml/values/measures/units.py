"""Currencies, percent and units of measure, in a cell or in a header."""

import re
import unicodedata

from tab2xml.settings import Rules

_BRACKETED = re.compile(r"(?:[ ]\(|[ ]\[|^\(|（|, )(?:in )?([^()\[\],（）]+)[)\]）]?$")
_CURRENCY_WORD = re.compile(r"\b[A-Z]{1,3}\$|\b[A-Z]{3}\b|[^\w\s]")
_COUNTRY = re.compile(r"[A-Z]{0,3}")


class Units:
    def __init__(self, rules: Rules) -> None:
        section = rules.section("values")["units"]
        self._currencies = frozenset(section["currencies"])
        self._measures = frozenset(section["measures"])
        self._attached = frozenset(section["attached"])

    def is_currency(self, text: str) -> bool:
        if text in self._currencies:
            return True
        return bool(text) and unicodedata.category(text[-1]) == "Sc" and bool(_COUNTRY.fullmatch(text[:-1]))

    def may_lead(self, text: str) -> bool:
        """Whether this may stand before a number. Turkish writes `%12`."""
        return text == "%" or self.is_currency(text)

    def may_follow(self, text: str, spaced: bool) -> bool:
        if _is_letter(text) and not spaced:
            return text in self._attached
        return text in self._measures or self.is_currency(text)

    def in_header(self, header: str) -> str | None:
        """The unit of `Area (km²)` or `Share, %`. A lone letter may as well be a note or "millions"."""
        if header == "%" or header.endswith(" %"):
            return "%"
        match = _BRACKETED.search(header)
        return match[1] if match and self.may_follow(match[1], True) and not _is_letter(match[1]) else None

    def currency_in(self, header: str) -> str | None:
        """The currency of `Exports (USD m)` or `$ millions`."""
        return next(filter(self.is_currency, _CURRENCY_WORD.findall(header)), None)


def _is_letter(text: str) -> bool:
    return len(text) == 1 and text.isascii() and text.isalpha()
