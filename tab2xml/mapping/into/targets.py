"""What a field's name, type and documentation say about the column that it wants."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from tab2xml.mapping.headers import Header
from tab2xml.mapping.into.fields import Field
from tab2xml.mapping.into.lexical import Converter
from tab2xml.mapping.into.schema import NodePath
from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.mapping.vocabulary import Word, plain_words
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.lexicon import Lexicon
from tab2xml.text.words import singulars, word_forms

_CLAUSE_BREAK = lazy_pattern(r"[.;:,\"“”]\s|[\"“”]|\.$| or |\be\.g\.")
_LONGEST_CLAUSE = 6


class FieldTarget(NamedTuple):
    field: Field
    name: Header
    headers: list[tuple[Header, float]]
    """The headers that its column could have, and how much each counts."""
    qualified: Header
    """Its name after that of its record: "Country code" for a country's `code`."""
    documentation: Header
    keys: set[Hashable]
    """A header that has none of these is not worth comparing."""
    names_record: bool
    expects: str | None
    """`number`, `date` or `period`, by its type or else by its name."""
    members: frozenset[str]
    """The things of the class that it is named for: the countries, for `countryOfOrigin`."""


def target_of(field: Field, record_path: NodePath, rules: Rules) -> FieldTarget:
    settings, matcher, lexicon = rules.section("align")["into"], rules.built(HeaderMatcher), rules.built(Lexicon)
    scores, read, name = settings["scores"], matcher.reader.read, field.node.name
    owner = next(node for node in reversed(field.path) if node in record_path)
    parents = [node.name for node in field.path[field.path.index(owner) + 1 : -1]]
    owned = word_forms(plain_words(owner.name))
    bare = " ".join(word for word in plain_words(name) if word not in owned)
    names_record = not parents and (bare or "name") in settings["naming"].split()
    names_record = names_record and field.type.kind == "string" and not field.type.enumeration

    texts = {bare: scores["qualified"], name: 1.0}
    if parents:
        texts |= {name: scores["unqualified"], f"{parents[-1]} {name}": 1.0}
    if names_record:
        naming = [*settings["naming"].split(), read((owner.name,)).head]
        texts = dict.fromkeys(naming, scores["naming"]) | texts | {owner.name: 1.0}
    for clause in _CLAUSE_BREAK.split(field.node.documentation):
        if len(clause.split()) <= _LONGEST_CLAUSE:
            texts.setdefault(clause, scores["clause"])
    units = rules.built(Converter).stated_measure(field)[0]
    headers = [(read((text,))._replace(units=units), weight) for text, weight in texts.items() if text]

    own = read((name,))._replace(units=units)
    qualified, documentation = read((owner.name, name)), read((field.node.documentation,))
    keys = set().union(*(keys_of(header, matcher) for header, _ in headers))
    keys |= {near for header, _ in headers for word in header.words for near in lexicon.related(word.text)}
    keys |= {qualified.spelling, *senses(documentation.words)}
    expects = "number" if field.type.is_number else "date" if field.type.kind in ("date", "datetime", "year") else None
    expects = expects or lexicon.expected(" ".join(plain_words(name)))
    # A time or a season is no date, so a column of dates or years is not what it expects.
    is_period = own.head in settings["periods"].split() and own.head not in settings["bare"]["date"].split()
    if is_period and field.type.kind == "string":
        expects = "period"
    is_class = field.type.is_free_text and not expects
    members = lexicon.members(read((owner.name if names_record else name,)).head) if is_class else frozenset()
    return FieldTarget(field, own, headers, qualified, documentation, keys, names_record, expects, members)


def keys_of(header: Header, matcher: HeaderMatcher) -> set[Hashable]:
    return matcher.keys(header) | senses(header.words)


def senses(words: Sequence[Word]) -> set[str]:
    """The words, their singulars and their meanings."""
    return {sense for word in words for sense in (word.text, *singulars(word.text), *word.meanings)}
