"""Names of places, competitions and years: finding them in a title, and telling whether two are one."""

from collections.abc import Iterable, Sequence, Set

from tab2xml.mapping.headers import Header
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.lexicon import Lexicon
from tab2xml.text.numbers import YEAR_PATTERN
from tab2xml.text.words import WORD, singulars, unaccented, words

_YEARS = lazy_pattern(rf"(?<!\d)({YEAR_PATTERN})(?:\s?[-–/]\s?({YEAR_PATTERN})|[-–/](\d\d)(?![-/]))?(?!\d)")
_LONGEST_NAME, _LONGEST_CODE = 3, 4


def mostly(findings: Iterable[object]) -> bool:
    found = list(map(bool, findings))
    return 2 * sum(found) > len(found)


def header_words(header: Header) -> set[str]:
    """A header's words, with their singulars and the English words that they stand for."""
    return {form for word in header.words for form in (word.text, *singulars(word.text), *word.meanings)}


def years_in(text: str) -> set[str]:
    """The years that a text names. A range such as `2008–09` gives each of its years."""
    years = set()
    for first, last, short in _YEARS.findall(text):
        end = int(last or (first[:2] + short if short else first))
        years |= {first, *map(str, range(int(first), end + 1))}
    return years


class Names:
    """A `kind` is a word such as `state` or `country`."""

    def __init__(self, rules: Rules) -> None:
        settings = rules.section("search")["qualifiers"]
        self._lexicon = rules.built(Lexicon)
        self._contrasts = frozenset(settings["contrasts"].split())
        self._places: list[str] = settings["places"].split()
        self._states, self._countries = (_spellings(settings[name]) for name in ("states", "countries"))

    def plain(self, text: str) -> str:
        return " ".join(words(unaccented(text.replace(".", ""))))

    def spellings(self, text: str, kind: str) -> Set[str]:
        """`PA` gives `pa` and `pennsylvania`."""
        plain = self.plain(text)
        return self._listed(kind).get(plain, {plain})

    def agree(self, one: str, other: str, kind: str) -> bool:
        """Whether they are one name, perhaps abbreviated or with more words: `Bayern` and `FC Bayern München`."""
        short, long = sorted((one, other), key=len)
        ours, theirs = self.plain(short), self.plain(long)
        if ours in self._listed(kind) and theirs in self._listed(kind):
            return theirs in self._listed(kind)[ours]
        if short.isupper() and len(ours) <= _LONGEST_CODE and ours.isalpha() and ours not in self._listed(kind):
            letters = iter(theirs)
            return ours[0] == theirs[:1] and all(letter in letters for letter in ours)
        return any(
            f" {each} " in f" {theirs} " and self._contrasts.isdisjoint(set(theirs.split()) - set(each.split()))
            for each in self.spellings(short, kind)
        )

    def are_members(self, texts: Sequence[str], kind: str) -> bool:
        return mostly(self._is_member(text, kind) for text in texts)

    def members_in(self, texts: Iterable[str], kind: str, keys: Set[str], known: Iterable[str] = ()) -> set[str]:
        """The names in these texts that are of this kind or among `known`, and that are not `keys`."""
        listed = {spelling for text in known for spelling in self.spellings(text, kind)}
        found = set()
        for text in texts:
            tokens, start = WORD.findall(text), 0
            while start < len(tokens):
                for end in range(min(start + _LONGEST_NAME, len(tokens)), start, -1):
                    name = " ".join(tokens[start:end])
                    # Two letters are a code only if they stand out: "IN" in "Towns, IN", not in "TOWNS IN IOWA".
                    if name[0].islower() or (len(name) < _LONGEST_NAME and (text.isupper() or not name.isupper())):
                        continue
                    if self.plain(name) in listed or self._is_member(name, kind):
                        if self.plain(name).replace(" ", "") not in keys or self.plain(name) in listed:
                            found.add(name)
                        break
                start = end
        return found

    def tells_apart(self, aside: str) -> bool:
        """Whether an aside says which of several things is meant, as in "Paris (Texas)" and "King Kong (1933)"."""
        return (
            any(map(str.isdigit, aside))
            or not self._contrasts.isdisjoint(words(aside))
            or any(self._is_member(aside, kind) for kind in self._places)
        )

    def _listed(self, kind: str) -> dict[str, Set[str]]:
        return self._countries if kind == "country" else self._states if kind in ("state", "province") else {}

    def _is_member(self, text: str, kind: str) -> bool:
        return bool(kind) and (self.plain(text) in self._listed(kind) or self._lexicon.belongs(text, kind))


def _spellings(listed: str) -> dict[str, Set[str]]:
    spellings: dict[str, Set[str]] = {}
    for entry in listed.split():
        names = frozenset(entry.replace("_", " ").split("="))
        spellings |= {name: names | spellings.get(name, names) for name in names}
    return spellings
