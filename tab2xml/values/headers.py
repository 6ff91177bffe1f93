"""What a header or a caption says of its values: their unit, their scale, or that they are no quantities."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tab2xml.model.errors import UsageError
from tab2xml.model.table import AttributePath
from tab2xml.settings import Rules
from tab2xml.values.measures.units import Units

_RATE = re.compile(r"(?:\bper|\bpro|\bpar|\bpor|\bje|\bна|每|/) ?[^\s)]*")
_LONGEST_NAME = 40
_LONGEST_CAPTION = 500


@dataclass(slots=True)
class Heading:
    identifier: bool
    unit: str | None
    scale: int | None
    scalable: bool
    """Whether a scale stated further out, as in the caption, applies."""


class Headers:
    def __init__(self, rules: Rules) -> None:
        section = rules.section("values")
        self._units = rules.built(Units)
        self._words = section["headers"]
        scales = [f"(?P<e{power}>{'|'.join(patterns)})" for power, patterns in section["scales"].items() if patterns]
        self._scales = _compiled(scales, r"(?!(?<=[a-z])[a-z])(?:{})")  # never tried inside a word, for speed
        self.of_numbers = lru_cache(maxsize=4096)(self._of_numbers)
        self.scale = lru_cache(maxsize=1024)(self._scale)
        self._patterns: dict[str, re.Pattern[str]] = {}

    def says(self, topic: str, header: str) -> bool:
        """Whether the header has a word from this list in `[headers]`."""
        if topic not in self._patterns:
            self._patterns[topic] = _compiled(self._words[topic], r"(?<![^\W_])(?:{})(?![^\W_])")
        return bool(self._patterns[topic].search(header[:_LONGEST_CAPTION].lower()))

    def _of_numbers(self, path: AttributePath) -> Heading:
        name = path[-1] if path else ""
        identifier = len(name) <= _LONGEST_NAME and self.says("identifiers", name) and not self.says("quantities", name)
        unit = next(filter(None, map(self._units.in_header, reversed(path))), None)
        scalable = "%" not in name and not self.says("unscaled", name)
        scale = next(filter(None, map(self.scale, reversed(path if scalable else path[-1:]))), None)
        if scale and not unit:
            unit = self._units.currency_in(" ".join(path))
        return Heading(identifier and not unit, unit, scale, scalable)

    def _scale(self, text: str) -> int | None:
        """The scale that a text states first: "in millions, except shares in thousands" is millions."""
        text = text[:_LONGEST_CAPTION].lower()
        match = self._scales.search(text) and self._scales.search(_RATE.sub("", text))
        return 10 ** int(match.lastgroup[1:]) if match and match.lastgroup else None


def _compiled(patterns: Iterable[str], frame: str) -> re.Pattern[str]:
    try:
        return re.compile(frame.format("|".join(patterns) or "(?!)"))
    except re.error as error:
        raise UsageError(f"rules: a pattern in values.headers or values.scales is not valid: {error}") from None
