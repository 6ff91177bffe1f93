"""What words, position and formatting say of whether a record is a total."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tab2xml.model.grid import BOLD, HEADER_CELL, SHADED, TableSource
from tab2xml.model.memo import cached
from tab2xml.model.untyped import RawColumn
from tab2xml.text.total_words import TotalLabel, TotalWords

_STRESS = BOLD | HEADER_CELL | SHADED
_NEIGHBOURS, _LABELS_COMPARED = 3, 100


class Cues:
    def __init__(
        self,
        columns: Sequence[RawColumn],
        label_columns: Sequence[RawColumn],
        parents: Mapping[int, int],
        written: TableSource,
        words: TotalWords,
    ) -> None:
        """`parents` gives the record that each indented record stands under."""
        self._columns, self._label_columns, self.parents = columns, label_columns, parents
        self._written, self._words = written, words
        self.labels: dict[int, TotalLabel] = {}
        """The records with a word for a total."""
        for place, column in enumerate(label_columns):
            for record, label in words.labels(column.texts).items():
                if _names_record(label, record, column, label_columns[:place]):
                    self.labels.setdefault(record, label)
        # A last record may have the word in a column of numbers: among ranks, or beside the amount of a bill.
        for column in (columns[1], columns[-2]) if len(columns) > 2 else ():
            if column.texts[-1][:1].isalpha() and not column.texts[0][:1].isalpha():
                start = max(len(column.texts) - _NEIGHBOURS, 1)
                for place, label in words.labels(column.texts[start:]).items():
                    if ":" not in label.subject:
                        self.labels.setdefault(start + place, label)
        # Under "Credits", "Total credits" says no more than "Total".
        names = {each.path[-1].lower() for each in columns[1:] if each.path} if self.labels else ()
        for record, label in self.labels.items():
            if label.subject in names:
                self.labels[record] = TotalLabel("", label.is_sure)

    @cached
    def parts(self) -> set[int]:
        """The records that are named as a part of the one above, by "of which"."""
        return set().union(*[self._words.parts(column.texts) for column in self._label_columns])

    @cached
    def statistics(self) -> set[int]:
        """The records that are named as a statistic of others, such as their average."""
        return self._words.statistics(self._label_columns[0].texts)

    @cached
    def results(self) -> set[int]:
        """The records that are named as a result, such as a profit."""
        return self._words.results(self._label_columns[0].texts)

    @cached
    def _label_counts(self) -> Counter[TotalLabel]:
        return Counter(self.labels.values())

    def unnamed_or_in_foot(self) -> list[int]:
        size, first = len(self._columns[0].texts), self._label_columns[0].texts
        records = [record for record, text in enumerate(first) if not text] if "" in first else []
        for column in self._label_columns[1:] if records else ():
            records = [record for record in records if not column.texts[record]]
        if self._written.foot_rows:
            records += filter(self.is_in_foot, range(max(size - self._written.foot_rows, 0), size))
        return records

    def is_described(self, record: int) -> bool:
        """Whether it has words of its own in two more columns, as a field called "total" has in a list of fields."""
        texts = {column.texts[record] for column in self._columns}
        return sum(text[:3].isalpha() and not text.isupper() for text in texts) > 2

    def has_digits(self, record: int) -> bool:
        first, *others = (column.texts[record] for column in self._columns)
        return first[:1].isdigit() or any(any(map(str.isdigit, text)) for text in others)

    def mention(self, records: Sequence[int], subject: str) -> bool:
        return any(subject in self._label_columns[0].texts[record].lower() for record in records)

    def repeats_a_label(self, record: int) -> bool:
        first = slice(min(record, _LABELS_COMPARED))
        return any(each.texts[record] in each.texts[first] for each in self._label_columns if each.texts[record])

    def is_in_foot(self, record: int) -> bool:
        written = self._written
        return self._columns[-1].anchors[record] >= (written.height - written.foot_rows) * written.stride

    def without_parts(self, records: list[int]) -> list[int]:
        """The records whose amounts are not already in another of them."""
        present, parents, parts = set(records), self.parents, self.parts
        if not parents and not parts:
            return records
        return [record for record in records if parents.get(record) not in present and record not in parts]

    def heads(self, record: int, others: Sequence[int]) -> bool:
        return set(map(self.parents.get, others)) <= {record}

    def is_last_of_run(self, record: int, following: int) -> bool:
        """Whether the table has the record's label more than once, or a row that is no record comes next."""
        anchors, stride = self._columns[-1].anchors, self._written.stride
        is_repeated = self._label_counts[self.labels[record]] > 1
        return is_repeated or abs(anchors[following] // stride - anchors[record] // stride) > 1

    def is_set_apart(self, record: int, others: Sequence[int]) -> bool:
        """Whether the record is in the foot, heads the nearest of the others, or is written unlike them."""
        near = others[-_NEIGHBOURS:]
        return (
            self.is_in_foot(record)
            or self.heads(record, near)
            or any(
                not column.texts[record] and all(column.texts[each] for each in near) for column in self._label_columns
            )
            or (self._label_spans(record) and not self._label_spans(near[-1]))
            or self.is_stressed(record, near)
        )

    def _label_spans(self, record: int) -> bool:
        return len(self._columns) > 1 and self._columns[0].anchors[record] == self._columns[1].anchors[record]

    def is_stressed(self, record: int, others: Sequence[int]) -> bool:
        """Whether its first or its last cell is bold or shaded, and those of the nearest others are not."""
        for column in (self._columns[0], self._columns[-1]):
            anchors = [column.anchors[each] for each in (record, *others[-_NEIGHBOURS:])]
            if min(anchors) >= 0:
                own, *formats = self._written.formats(anchors)
                if all(own & ~other & _STRESS for other in formats):
                    return True
        return False


def _names_record(label: TotalLabel, record: int, column: RawColumn, before: Sequence[RawColumn]) -> bool:
    """Whether a word for a total speaks of its record. `before` are the label columns to its left."""
    # A name that only ends like a total is surely a name if it is over several records.
    if label.may_be_name and column.anchors[max(record - 1, 0) : record + 2].count(column.anchors[record]) > 1:
        return False
    if label.is_sure or column.role == "stub":
        return True
    # Beside a record's name, "All" is one of its values. A name that it shares with the one above is a group's.
    named = [each for each in before if any(map(str.isalpha, each.texts[record][:2]))]
    return all(each.anchors[record] == each.anchors[record - 1] and not label.means_all for each in named)
