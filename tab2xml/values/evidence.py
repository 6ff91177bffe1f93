"""What surrounds a column, and what it may call on where its own cells leave a question open."""

from collections.abc import Mapping, Sequence
from dataclasses import field

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.surroundings import Surroundings
from tab2xml.model.table import AttributePath, ColumnType, Measure, Note, Role, Value
from tab2xml.text.numbers import YEAR_IN_ANY_WORD
from tab2xml.values.locales import MONTH_FIRST, Locale
from tab2xml.values.measures.stated import Notice, Statement
from tab2xml.values.settings import ValueSettings

_ACCENTED_WORD = lazy_pattern(r"[ß-öø-žа-я]\w*")


@light_dataclass
class Hints:
    """What surrounds a column."""

    path: AttributePath = ()
    caption: str = ""
    language: str | None = None
    """The page's `lang`."""
    locale: str | None = None
    """`--locale`."""
    stacked: frozenset[str] = frozenset()
    """Texts whose spaces stand for line breaks, and group no digits."""
    role: Role = "value"
    footnotes: Mapping[str, Statement] = field(default_factory=dict)
    """The measures that footnotes state for its headers and cells, by their texts."""

    @property
    def header(self) -> str:
        """The last step of `path`. Empty for a column without a name."""
        return self.path[-1] if self.path else ""


@light_dataclass
class Typed:
    type: ColumnType
    values: Sequence[Value]
    unit: str | None = None
    scale: int | None = None
    measures: Mapping[int, Measure] = field(default_factory=dict)
    """By record, where the column's unit and scale do not hold."""
    reason: str = ""
    """Why the column has its type, or why it stayed text."""


class StaysText(Exception):
    """Raised where a column turns out to be text."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class TableEvidence:
    """Each column adds what its cells prove; then each reads what the others added."""

    def __init__(
        self,
        columns: Sequence[Sequence[str]],
        hints: Sequence[Hints],
        surroundings: Surroundings | None,
        notes: Sequence[Note],
        settings: ValueSettings,
    ) -> None:
        self.columns, self.hints, self.surroundings, self.notes = columns, hints, surroundings, notes
        self.settings = settings
        self.option = settings.option_locale(hints[0].locale)
        self.declared = settings.page_locale(hints[0].language)
        self.decimal_separators: set[str] = set()
        self.points_group = False
        """Some column shows that its points group thousands, as `300.000 €` does."""
        self.orders: dict[str, set[str]] = {}
        """By the separator of the dates that prove them."""
        self.latest_hour, self.has_zero_led_hour = 0, False
        """Among the columns that may be times of day. They show whether the clock has 24 hours."""
        self.accounting = False
        """Some column writes negative numbers in parentheses."""
        self.notices: list[Notice] | None = None
        """What is stated for the whole table, once that has been looked for."""
        self._label_numbers: list[int] | None = None
        self.arrows: set[str] = set()
        """The arrows and triangles beside its numbers."""

    @property
    def page(self) -> Locale:
        """The page's `lang`, else the language of its text. Templates declare `en` for pages in any language."""
        page = self.surroundings and self.surroundings.page
        if not page or (self.declared.language and not self._is_bare_english):
            return self.declared
        found = self.settings.text_locale(page.language)
        return found if found.language else self.declared

    @property
    def _is_bare_english(self) -> bool:
        return self.declared.language == "en" and not self.declared.order

    def language(self) -> str:
        return self.option.language or self.page.language

    @property
    def tag(self) -> str:
        """`--locale` or the page's `lang`, as given."""
        return self.hints[0].locale or self.hints[0].language or ""

    def writes_year_first(self) -> bool:
        locale = self.option if self.option.language else self.page
        return not locale.order and locale.language not in ("", "en", "es")

    def stated_years(self, hints: Hints) -> list[int]:
        """The years in a column's header, and in the titles and lines over its table."""
        around = self.surroundings
        lines = (*around.above, around.context.heading, around.context.title) if around else ()
        return list(map(int, YEAR_IN_ANY_WORD.findall(" ".join([*hints.path, hints.caption, *lines]))))

    def labels(self) -> list[Sequence[str]]:
        return [self.columns[number] for number in self.label_numbers()]

    def label_numbers(self) -> list[int]:
        """The columns that name the records, outermost first. Without any, the first column does."""
        if self._label_numbers is None:
            self._label_numbers = self._find_labels()
        return self._label_numbers

    def _find_labels(self) -> list[int]:
        roles = [hint.role for hint in self.hints]
        named = [number for number, role in enumerate(roles) if role != "value"]
        return named if "stub" in roles or len(roles) - len(named) < 2 else [*named, len(named)]

    def decimal_separator(self, doubtful: set[str]) -> tuple[str, str]:
        """The separator and its evidence: `--locale`, tags, the other columns, the page's language, or the point.

        `doubtful` has the separators that stand before three digits.
        """
        if self.option.decimal_separator:
            return self.option.decimal_separator, "--locale"
        if self.surroundings and self.surroundings.tags:
            tagged = {
                each.decimal_separator
                for figure, tags in self.surroundings.tags.items()
                if not figure.isdigit()
                for each in tags
            }
            if len(tagged) == 1:
                return tagged.pop(), "Inline XBRL tags"
        if len(self.decimal_separators) > 1:
            raise StaysText("other columns disagree on the decimal separator")
        if self.decimal_separators == {","} or (
            self.points_group and doubtful == {"."} and not self.decimal_separators
        ):
            return ",", "other columns" if self.decimal_separators else "the table's whole numbers"
        # The text of the page is read only if nothing else speaks. In English, a comma before three digits groups.
        is_plain = self.decimal_separators or ("." not in doubtful and self._is_bare_english)
        page = self.declared if is_plain else self.page
        if self.decimal_separators:
            if page.decimal_separator == ",":
                raise StaysText("other columns have a decimal point, and the page's language a comma")
            return ".", "other columns"
        if page.divided and "," in doubtful:
            raise StaysText("the commas may group thousands or start fractions")
        if "." in doubtful and not page.language and self._has_foreign_headers():
            raise StaysText("the points may group thousands, as the headers are not English")
        return (page.decimal_separator, "the page's language") if page.decimal_separator else (".", "default")

    def _has_foreign_headers(self) -> bool:
        """A few words cannot tell their language, but accents show that it may well have a decimal comma."""
        texts = [self.hints[0].caption, *(step for hint in self.hints for step in hint.path)]
        return len(_ACCENTED_WORD.findall(" ".join(texts))) > 1

    def date_order(self, separator: str) -> str | None:
        """`--locale`, then the other columns, then the page's language."""
        if self.option.order:
            return self.option.order
        if orders := self.orders.get(separator):
            return next(iter(orders)) if len(orders) == 1 else None
        order = self.page.order
        # Points between day and month on an "en-US" page are more often the sign of a template's default.
        return None if order == MONTH_FIRST and "." in separator else order
