"""Which topics a header or a row label speaks of, by the word lists in the rules."""

import re
from collections.abc import Sequence
from functools import partial

from tab2xml.model.errors import UsageError
from tab2xml.model.memo import Memo
from tab2xml.settings import Rules

_LONGEST_NAME = 40
_LONGEST_LABEL = 300
_REMEMBERED_NAMES = 2**12


class HeaderWords:
    def __init__(self, rules: Rules) -> None:
        self._section = rules.section("values")
        self._patterns: dict[str, re.Pattern[str]] = {}
        self._identifiers = Memo(partial(self._names, "identifiers"), _REMEMBERED_NAMES)
        self._identifier_groups = Memo(partial(self._names, "identifier_groups"), _REMEMBERED_NAMES)

    def says(self, topic: str, header: str) -> bool:
        """Whether the header has a word from this list in `[headers]`."""
        return bool(self.pattern(topic).search(header[:_LONGEST_LABEL].lower()))

    def without_tax(self, text: str) -> str:
        """A text without a remark such as `incl. VAT` or `(税込)`."""
        tax = self.pattern("taxes", "statements").search(text.lower())
        if not tax:
            return text
        before, after = text[: tax.start()], text[tax.end() :]
        return before[:-1].rstrip() + after[1:] if before[-1:] + after[:1] == "()" else before.rstrip(", ") + after

    def names_identifiers(self, path: Sequence[str]) -> bool:
        if not path or len(path[-1]) > _LONGEST_NAME:
            return False
        return self._identifiers[path[-1]] or (len(path) > 1 and self._identifier_groups[path[-2]])

    def pattern(self, topic: str, table: str = "headers") -> re.Pattern[str]:
        """Finds the whole words of a list. It is compiled when first needed, to keep start-up short."""
        if topic not in self._patterns:
            choices = "|".join(self._section[table][topic]) or "(?!)"
            try:
                self._patterns[topic] = re.compile(
                    choices if table == "scales" else rf"(?<![^\W_])(?:{choices})(?![^\W_])"
                )
            except re.error as error:
                raise UsageError(f"rules: a pattern in values.{table}.{topic} is not valid: {error}") from None
        return self._patterns[topic]

    def _names(self, topic: str, name: str) -> bool:
        return self.says(topic, name) and not self.says("quantities", name)
