"""Whether two headers mean the same. Merging, unions, feeds, search and `--into` all ask here."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence, Set
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from tab2xml.mapping.headers import Header, HeaderReader
from tab2xml.mapping.vocabulary import Relation, Word
from tab2xml.settings import Rules

Conflict = Literal["unit", "scale", "period"]
"""Another currency, a share against a count, and a rate against an amount are each a conflict of `unit`."""

_RELATIONS: tuple[Relation, ...] = get_args(Relation)
_SAME_MEANING = frozenset(_RELATIONS[: _RELATIONS.index("related")])
_LONGEST_ACRONYM = 5
_KEY_LETTERS = 3


class Likeness(NamedTuple):
    wording: float
    """From 0 to 1, how alike the words are. Only the very same header has 1."""
    relation: Relation
    """The loosest link between their words; `related` also where one header says more than the other."""
    conflict: Conflict | None = None
    """What rules out that they head the same column, however alike the words are."""
    unpaired: frozenset[str] = frozenset()
    """The words, other than fillers, that only one of them has."""

    @property
    def score(self) -> float:
        return 0.0 if self.conflict else self.wording

    @property
    def same(self) -> bool:
        """Whether they mean the same, and nothing rules it out."""
        return self.relation in _SAME_MEANING and not self.conflict

    @property
    def same_but_for_scale(self) -> bool:
        """As `same`, for a caller that multiplies scales in."""
        return self.relation in _SAME_MEANING and self.conflict in (None, "scale")


_UNLIKE = Likeness(0.0, "different")


class _Pairing(NamedTuple):
    """The words of two headers, paired."""

    shared: float
    relation: Relation
    left_over: list[Word]
    right_over: list[Word]


class HeaderMatcher:
    """Get it with `rules.built(HeaderMatcher)`."""

    def __init__(self, rules: Rules) -> None:
        section = rules.section("align")
        self.reader = rules.built(HeaderReader)
        self._vocabulary = self.reader.vocabulary
        self._worths: dict[str, float] = {"same": 1.0, **section["worths"]}
        self._weights = section["weights"]
        self._most_sharing: int = section["most_sharing"]
        self._names_attribute = self._vocabulary.lexicon.names_attribute
        self.compare = lru_cache(maxsize=2**16)(self._compare)

    def compare_texts(self, left: str, right: str) -> Likeness:
        return self.compare(self.reader.read((left,)), self.reader.read((right,)))

    def alike(self, left: Sequence[Header], right: Sequence[Header]) -> Iterator[tuple[int, int, Likeness]]:
        """The pairs whose words are at all alike, with their places, in time near linear in the number of headers."""
        for one, other in self.candidates(list(map(self.keys, left)), list(map(self.keys, right))):
            if (likeness := self.compare(left[one], right[other])).wording:
                yield one, other, likeness

    def keys(self, header: Header) -> set[Hashable]:
        """What a header most likely shares with one that means the same."""
        telling = [word for word in header.words if not word.filler]
        starts = [word.text if word.text.isdigit() else word.text[:_KEY_LETTERS] for word in telling]
        senses = [min(word.meanings, default=start) for word, start in zip(telling, starts)]
        return {
            header.spelling,
            *(word.text for word in telling),
            *(meaning for word in telling for meaning in word.meanings),
            *starts,
            "".join(word.text[0] for word in telling) if telling[1:] else header.spelling,
            (frozenset(starts), header.period),
            (frozenset(senses), header.period),
        }

    def candidates(self, left: Sequence[Set[Hashable]], right: Sequence[Set[Hashable]]) -> list[tuple[int, int]]:
        """The places of the pairs worth comparing: all, if they are few, else those that share an uncommon key."""
        if min(len(left), len(right)) <= self._most_sharing:
            return [(one, other) for one in range(len(left)) for other in range(len(right))]
        theirs, pairs = _places_by_key(right), set[tuple[int, int]]()
        for key, ones in _places_by_key(left).items():
            others = theirs.get(key, ())
            if len(ones) * len(others) <= self._most_sharing:
                pairs.update((one, other) for one in ones for other in others)
        return sorted(pairs)

    def _compare(self, left: Header, right: Header) -> Likeness:
        if not (left.spelling and right.spelling):
            return _UNLIKE
        conflict = self.conflict(left, right)
        unlike = _UNLIKE._replace(conflict=conflict)
        if left.spelling == right.spelling:
            return Likeness(1.0, "same", conflict)
        if not (left.words and right.words):
            # Such a header is a unit or a period and no more: "%" and "Percent", or "2019" and "2020".
            is_bare = not (left.words or right.words) and bool(left.period) == bool(right.period)
            return Likeness(self._worths["spelling"], "spelling", conflict) if is_bare else unlike
        pairing = self._pairing(left.words, right.words)
        if not pairing.shared:
            return unlike
        wording = pairing.shared / sum(word.weight for word in (*left.words, *right.words))
        relation = max(pairing.relation, "spelling", key=_RELATIONS.index)
        ours, theirs = ([word for word in over if not word.filler] for over in pairing[2:])
        fillers = {word.filler for word in (*pairing.left_over, *pairing.right_over) if word.filler}
        if (ours and theirs) or fillers >= {"count", "name"}:
            relation = "different"
            if _are_siblings(ours, theirs):
                wording *= self._weights["siblings"]
        elif ours or theirs or bool(left.period) != bool(right.period):
            relation = "related"
        if self._has_own_head(left, ours) or self._has_own_head(right, theirs):
            wording *= self._weights["other_head"]
        unpaired = frozenset(word.text for word in ours + theirs)
        return Likeness(round(wording * self._worths["spelling"], 6), relation, conflict, unpaired)

    def _has_own_head(self, header: Header, unpaired: Iterable[Word]) -> bool:
        return any(
            word.text == header.head and word.weight == 1 and self._names_attribute(word.text) for word in unpaired
        )

    def conflict(self, left: Header, right: Header) -> Conflict | None:
        """What rules out that two headers head the same column, whatever their words."""
        is_respelt = left.spelling != right.spelling
        if left.units and right.units:
            if left.units.isdisjoint(right.units):
                return "unit"
        elif "%" in left.units | right.units and is_respelt:
            return "unit"
        if any(one != other for one, other in zip(left.per, right.per)):
            return "unit"
        if bool(left.per) != bool(right.per) and not any(map(self._vocabulary.is_rate, left.words + right.words)):
            return "unit"
        if left.period and right.period and sorted(left.period) != sorted(right.period):
            return "period"
        if _is_a_year_apart(left.day, right.day):
            return "period"
        if (left.scale or 1) != (right.scale or 1) and (is_respelt or (left.scale and right.scale)):
            return "scale"
        return None

    def _pairing(self, left: Sequence[Word], right: Sequence[Word]) -> _Pairing:
        """Pair the words, the closest first. One word may stand for a run of the other's: "GDP", "timezone"."""
        links = [*self._word_links(left, right), *_run_links(left, right)]
        links += [(relation, ones, others) for relation, others, ones in _run_links(right, left)]
        ours, theirs = dict(enumerate(left)), dict(enumerate(right))
        shared, loosest = 0.0, _RELATIONS[0]
        for relation, ones, others in sorted(links, key=lambda link: _RELATIONS.index(link[0])):
            if all(one in ours for one in ones) and all(other in theirs for other in others):
                paired = [*map(ours.pop, ones), *map(theirs.pop, others)]
                shared += self._worths[relation] * sum(word.weight for word in paired)
                loosest = relation
        return _Pairing(shared, loosest, list(ours.values()), list(theirs.values()))

    def _word_links(self, left: Sequence[Word], right: Sequence[Word]) -> Iterator["_Link"]:
        for one, ours in enumerate(left):
            for other, theirs in enumerate(right):
                relation = self._vocabulary.relation(ours.text, theirs.text)
                if relation != "different" and not (relation == "related" and ours.filler and theirs.filler):
                    yield relation, range(one, one + 1), range(other, other + 1)


_Link = tuple[Relation, range, range]


def _run_links(left: Sequence[Word], right: Sequence[Word]) -> Iterator[_Link]:
    """Each word on the left that is the initials of some words on the right, or those words written as one."""
    for one, word in enumerate(left):
        for start, first in enumerate(right[:-1]):
            if first.text[0] != word.text[0] or not word.text.isalpha():
                continue
            for end in range(start + 2, min(start + _LONGEST_ACRONYM, len(right)) + 1):
                texts = [each.text for each in right[start:end]]
                # Two initials are too few, unless they are all that both headers say.
                is_telling = len(texts) > 2 or len(left) + len(right) == 3
                if word.text == "".join(texts):
                    yield "spelling", range(one, one + 1), range(start, end)
                elif is_telling and word.text == "".join(text[0] for text in texts):
                    yield "abbreviation", range(one, one + 1), range(start, end)


def _is_a_year_apart(left: Sequence[str], right: Sequence[str]) -> bool:
    """The same day of another year is the end of another period, not a later update."""
    differing = [one for one, other in zip(left, right) if one != other]
    return len(left) == len(right) and len(differing) == 1 and differing[0].isdigit() and len(differing[0]) == 4


def _are_siblings(ours: Sequence[Word], theirs: Sequence[Word]) -> bool:
    """Whether each has a word of its own that counts as much as the other's: "Home goals" and "Away goals"."""
    return max((word.weight for word in ours), default=0) == max((word.weight for word in theirs), default=0)


def _places_by_key(keys: Sequence[Set[Hashable]]) -> dict[Hashable, list[int]]:
    places = defaultdict(list)
    for place, own in enumerate(keys):
        for key in own:
            places[key].append(place)
    return places
