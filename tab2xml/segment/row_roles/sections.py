"""Rows of the body that are no records: the labels of sections, and running text."""

from collections.abc import Callable, Mapping
from itertools import takewhile

from tab2xml.model.areas import SingleCellRow
from tab2xml.model.grid import BOLD, CENTRED, FLAGS, HEADER_CELL, LINKED, Grid
from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.settings import SegmentSettings
from tab2xml.segment.titles_and_notes import has_pictures_beside, single_cell_rows

_ROWS_SAMPLED, _FORMATS_SAMPLED, _MOST_CODE_COLUMNS = 50, 5, 2
_QUANTITY = lazy_pattern(r"\d ?[^\W\d]{1,4}$")
_BRACKETS = {"()", "（）", "[]", "［］", "<>", "＜＞", "〈〉", "【】"}

Rows = dict[int, SingleCellRow]


def sections_of(grid: Grid, body: range, indents: Mapping[int, float], settings: SegmentSettings) -> tuple[Rows, Rows]:
    """The rows that label the rows below them, and the rows of running text."""
    if not grid.spanned and "" not in grid.texts:
        return {}, {}
    singles = single_cell_rows(grid, body.start)
    if grid.written.srcs:
        singles = {row: cell for row, cell in singles.items() if not has_pictures_beside(grid, row)}
    if singles and grid.width == 2:
        singles = _without_quantities(singles, grid.column(0)[body.start :])
    if not 0 < len(singles) < len(body):
        return {}, {}
    sections: Rows = {}
    running_text: Rows = {}
    for row, cell in singles.items():
        if cell.width > 1 and (cell.width > 2 or cell.width >= grid.width - 1 or not cell.start):
            is_note = cell.text[0] in "*†‡※" and cell.text[-1] != cell.text[0]
            (running_text if is_note or len(cell.text) > settings.longest_section else sections)[row] = cell
    for row in _remarks(grid, body, sections, settings):
        running_text[row] = sections.pop(row)
    if len(sections) + len(running_text) < len(singles):
        sections |= _BareLabels(grid, body, singles, {*sections, *running_text}, indents).sections(settings)
    return dict(sorted(sections.items())), running_text


def _remarks(grid: Grid, body: range, wide: Rows, settings: SegmentSettings) -> list[int]:
    """The wide rows that say more of the record over them. They are not stressed, nor set as the first sections are."""
    format_of = grid.written.format_of
    rows = [row for row, cell in wide.items() if row - 1 not in wide and _reads_as_remark(cell, settings)]
    if not rows:
        return []
    firsts = {(wide[row].start, format_of(wide[row].anchor)) for row in takewhile(wide.__contains__, body)}
    own = {row: (wide[row].start, format_of(wide[row].anchor)) for row in rows}
    return [row for row in rows if own[row] not in firsts and not own[row][1] & (BOLD | HEADER_CELL | CENTRED)]


def _reads_as_remark(cell: SingleCellRow, settings: SegmentSettings) -> bool:
    """As a sentence, words in lower case or brackets, a `Label: value` that is set in, and `Advertisement` do."""
    text = cell.text
    if text[-1] in ":：" or settings.caption_words.starts_as_qualifier(text.lstrip("(（")):
        return False
    if text.casefold() in settings.furniture:
        return True
    is_sentence = text[-1] == "。" or (text[-1] in ".!" and text.count(" ") > 2)
    is_aside = text[0] + text[-1] in ("()", "（）") or (text[:2].isalpha() and text[:2].islower())
    return is_sentence or is_aside or bool(cell.start and settings.labelled.fullmatch(text))


def _without_quantities(singles: Rows, labels: list[str]) -> Rows:
    """Where most labels end in a quantity, as "Protein 29g" does, one with nothing beside it is a record too."""
    rows = {row for row, cell in singles.items() if _QUANTITY.search(cell.text)}
    if not rows or 3 * sum(bool(_QUANTITY.search(label[-8:])) for label in labels) < 2 * len(labels):
        return singles
    return {row: cell for row, cell in singles.items() if row not in rows}


class _BareLabels:
    """Rows with a label and empty cells. Each is a section, or else a record that has no values."""

    def __init__(
        self, grid: Grid, body: range, singles: Rows, spanning: set[int], indents: Mapping[int, float]
    ) -> None:
        self._grid, self._body, self._singles, self._indents = grid, body, singles, indents
        self._records = records = [row for row in body if row not in singles]
        # Figures, or line numbers such as `Line 1`, may stand to the left of the labels.
        first = grid.row(records[0])
        with_letters = [place for place, text in enumerate(first) if any(map(str.isalpha, text))]
        starts = {cell.start for cell in singles.values()}
        is_numbered = with_letters and first[with_letters[0]][-1].isdigit() and with_letters[0] not in starts
        self._column = with_letters[bool(is_numbered) and len(with_letters) > 1] if with_letters else 0
        self._labels = {
            row: cell
            for row, cell in singles.items()
            if row not in spanning and row < records[-1] and cell.start in (0, self._column)
        }

    def sections(self, settings: SegmentSettings) -> Rows:
        found = {row for row in self._labels if any(rule(self, row) for rule in _RULES)}
        plain = [row for row in self._labels if row not in found]
        found |= self._peers_of_first(plain) or self._attributes_over_classes(plain, settings)
        return {row: self._labels[row] for row in found}

    def stands_out(self, row: int) -> bool:
        """It is formatted unlike the records' labels."""
        own, records = self._formats[row], [self._formats[each] for each in self._records[:_FORMATS_SAMPLED]]
        if self._labels[row].start and not self._is_dense:
            return False
        return own not in records or bool(self._is_dense and own & BOLD and not all(each & BOLD for each in records))

    def is_punctuated(self, row: int) -> bool:
        """It ends in a colon, or is all in brackets or in capitals, unlike the label after it."""
        text, following = self._labels[row].text, self._text(row + 1)
        if self._grid.width <= 2 or self._labels[row].start != self._column:
            return text[-1] in ":：" and self._grid.width > 2 and not self._labels[row].start
        is_bracketed = (
            text[0] + text[-1] in _BRACKETS and row - 1 not in self._singles and len(text) < len(following) + 4
        )
        is_in_capitals = text.isupper() and " " in text and not any(self._text(each).isupper() for each in self._sample)
        return text[-1] in ":：" or (self._is_dense and (is_bracketed or is_in_capitals))

    def has_rows_set_in(self, row: int) -> bool:
        return self._indents.get(row + 1, 0) > self._indents.get(row, 0)

    def starts_labels_again(self, row: int) -> bool:
        """The label after it has been used above, as "Men" is under each country."""
        following = self._text(row + 1)
        is_name = any(map(str.isalpha, following)) and row + 1 not in self._singles
        return self._is_dense and is_name and self._first_rows[following] < row - 1 and following != self._text(row - 1)

    def _peers_of_first(self, plain: list[int]) -> set[int]:
        """With nothing to set them apart, labels are sections where the first records are under one too.

        One such label alone may be a record without values, unless it stands in for a missing stub head.
        """
        grid, singles, indents = self._grid, self._singles, self._indents
        if not plain or grid.width <= 2 or not self._is_dense or self._body.start not in singles:
            return set()
        has_stub_head = any(grid.column(0)[: self._body.start])
        if has_stub_head and sum(row < self._records[-1] for row in singles) < 2:
            return set()
        first = self._records[0] - 1
        if indents and first not in plain:
            return set()
        return {row for row in plain if indents.get(row) == indents.get(first) and row + 1 not in singles}

    def _attributes_over_classes(self, plain: list[int], settings: SegmentSettings) -> set[int]:
        """Plain labels are sections too if they name attributes, as "Sex" does, and each has records under it."""
        if len(plain) < 2 or self._indents or self._grid.width <= 2 or not self._is_dense:
            return set()
        if any(row + step in self._singles or row + step not in self._body for row in plain for step in (1, 2)):
            return set()
        names = settings.meanings.names_attribute
        # Where the records have such names too, as schools do, these are records without values.
        named = sum(names(self._text(row)) > names(self._text(row + 1)) for row in plain)
        return set(plain) if 2 * named > len(plain) else set()

    def _text(self, row: int) -> str:
        return self._grid.texts[row * self._grid.width + self._column]

    @property
    def _sample(self) -> list[int]:
        return self._records[:_ROWS_SAMPLED]

    @cached
    def _is_dense(self) -> bool:
        """Whether records seldom have empty cells, so that a row of them means something."""
        codes = self._column if self._column <= _MOST_CODE_COLUMNS else 0
        empty = sum([self._grid.row(row)[codes:].count("") for row in self._sample])
        return 4 * empty < len(self._sample) * (self._grid.width - 1)

    @cached
    def _formats(self) -> dict[int, int]:
        grid, sampled = self._grid, self._records[:_FORMATS_SAMPLED]
        column = max(cell.start for cell in self._labels.values())
        anchors = [cell.anchor for cell in self._labels.values()] + [grid.row_anchors(row)[column] for row in sampled]
        return {
            row: own & FLAGS & ~LINKED for row, own in zip([*self._labels, *sampled], grid.written.formats(anchors))
        }

    @cached
    def _first_rows(self) -> dict[str, int]:
        return {self._text(row): row for row in reversed(self._body)}


_RULES: tuple[Callable[[_BareLabels, int], bool], ...] = (
    _BareLabels.has_rows_set_in,
    _BareLabels.is_punctuated,
    _BareLabels.stands_out,
    _BareLabels.starts_labels_again,
)
