"""Finds keys among a column's cells. Where two things could be meant, neither is taken."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set

from tab2xml.octopus.extend.keys import LOST_LETTER, Key
from tab2xml.settings import Rules

_SHORTEST_EDITED_WORD = 6
Index = defaultdict[object, list[Key]]


class KeyMatcher:
    """Matches in steps: the same name, another form of it, the name without its aside, and a likely short form.

    A short form counts only in a column that has other keys for sure, as that shows it to list the same kind of thing.
    """

    def __init__(self, wanted: Iterable[Key], rules: Rules) -> None:
        from rapidfuzz.distance import OSA

        settings = rules.section("search")["keys"]
        self._distance = OSA.distance
        self._shortest_fuzzy: int = settings["shortest_fuzzy"]
        self._least_sure: int = settings["least_sure"]
        self._keys = {key.plain: key for key in wanted if key.plain}
        self._by_name = self._index(lambda key: key.names)
        self._by_shorter = self._index(lambda key: key.shorter)
        self._by_bare = self._index(lambda key: [key.bare] if key.aside else [])
        self._by_outline = self._index(lambda key: [_outline(key)])
        self._by_ends = self._index(lambda key: [(_ends(key), LOST_LETTER in key.plain)])
        self._by_surname = self._index(lambda key: [(_surname(key), _has_initial(key))])

    def __len__(self) -> int:
        return len(self._keys)

    def rows(
        self,
        cells: Sequence[Key],
        allows: Callable[[str, int], bool] = lambda _aside, _row: False,
        kinds: tuple[Set[str], Set[str]] = (frozenset(), frozenset()),
    ) -> dict[str, list[int]]:
        """The rows of each wanted key that the column has, by the key's plain form.

        `allows` says whether a row that lacks a key's aside may still be meant. `kinds` are the words of the keys'
        header and of the column's: under "County", `Adams` stands for `Adams County`.
        """
        found: dict[str, list[int]] = {}
        for row, cell in enumerate(cells):
            if cell.plain in self._keys:
                found.setdefault(cell.plain, []).append(row)

        def add(meant: Callable[[Key, int], Iterable[Key]], *, only_new: bool = True) -> None:
            taken = {row for rows in found.values() for row in rows}
            rows_by_key = defaultdict(list)
            for row, cell in enumerate(cells):
                if row not in taken and len(keys := {key.plain for key in meant(cell, row)}) == 1:
                    rows_by_key[keys.pop()].append(row)
            for plain, rows in rows_by_key.items():
                if not (only_new and plain in found) and len({cells[row].plain for row in rows}) == 1:
                    found.setdefault(plain, []).extend(rows)

        add(lambda cell, _: self._other_forms(cell, *kinds), only_new=False)
        add(lambda cell, row: (key for key in self._by_bare.get(cell.plain, ()) if allows(key.aside, row)))
        if len(found) >= self._least_sure:
            add(lambda cell, _: self._short_forms(cell))
        return found

    def _index(self, forms: Callable[[Key], Iterable[object]]) -> Index:
        index: Index = defaultdict(list)
        for key in self._keys.values():
            for form in forms(key):
                index[form].append(key)
        return index

    def _other_forms(self, cell: Key, our_kinds: Set[str], their_kinds: Set[str]) -> Iterator[Key]:
        yield from self._by_name.get(cell.plain, ())
        without_kind = ["".join(cell.words[:-1])] if cell.words[1:] and cell.words[-1] in our_kinds else []
        with_kind = [cell.plain + kind for kind in their_kinds]
        for name in (*cell.names, cell.bare, *without_kind, *with_kind):
            if name in self._keys:
                yield self._keys[name]
        if len(cell.plain) >= self._shortest_fuzzy:
            for key in self._by_outline.get(_outline(cell), ()):
                if len(key.plain) >= self._shortest_fuzzy and self._distance(cell.plain, key.plain) == 1:
                    yield key
        for key in _where_either(self._by_ends, _ends(cell), LOST_LETTER in cell.plain):
            if all(one == other or LOST_LETTER in (one, other) for one, other in zip(key.plain, cell.plain)):
                yield key

    def _short_forms(self, cell: Key) -> Iterator[Key]:
        yield from self._by_shorter.get(cell.plain, ())
        yield from (self._keys[name] for name in cell.shorter if name in self._keys)
        namesakes = _where_either(self._by_surname, _surname(cell), _has_initial(cell))
        yield from (key for key in namesakes if _have_the_same_initials(key, cell))


def _where_either(index: Index, form: object, cell_has_it: bool) -> list[Key]:
    """The keys of this form that are worth comparing, because they or the cell have a lost letter or an initial."""
    return index.get((form, True), []) + (index.get((form, False), []) if cell_has_it else [])


def _surname(key: Key) -> tuple[str, ...]:
    return key.plain[:1], *key.words[-1:]


def _has_initial(key: Key) -> bool:
    return any(len(word) == 1 and word.isalpha() for word in key.words[:-1])


def _ends(key: Key) -> tuple[str, str, int]:
    return key.plain[:1], key.plain[-1:], len(key.plain)


def _outline(key: Key) -> tuple[str, ...]:
    """What a typing error leaves alone. An edit at a word's ends, in a short word or in a code makes another name.

    Daniel is not Daniela, Henry VII is not Henry VIII, and Model 3000 is not Model 3500.
    """
    return tuple(
        f"{word[0]}…{word[-1]}" if len(word) >= _SHORTEST_EDITED_WORD and word.isalpha() else word for word in key.words
    )


def _have_the_same_initials(one: Key, other: Key) -> bool:
    """Whether two names differ only by initials: "J. J. Thomson", "Joseph John Thomson" and "Joseph Thomson"."""
    short, long = sorted((one.words, other.words), key=len)
    if len(short) == 2 and all(len(word) == 1 and word.isalpha() for word in long[1:-1]):
        long = (long[0], long[-1])
    return len(short) == len(long) and all(
        ours == theirs or (ours.isalpha() and (ours == theirs[0] or ours[0] == theirs))
        for ours, theirs in zip(short, long)
    )
