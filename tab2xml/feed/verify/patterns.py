"""DataProg (Lerman, Minton and Knoblock): the token sequences that begin a field more often than chance allows."""

from collections.abc import Sequence
from math import comb

from tab2xml.feed.settings import VerifySettings
from tab2xml.text.token_tree import ALPHABETIC, ALPHANUMERIC, NUMBER, PARENTS, chance_of, kinds_of

Tokens = Sequence[str]
Pattern = tuple[str, ...]
# A literal is one of at least this many tokens of its type, so that a chance repeat does not become a pattern.
_SMALLEST_VOCABULARY = 5


def learn_patterns(examples: Sequence[Tokens], settings: VerifySettings, prefix: Pattern = ()) -> list[Pattern]:
    """The significant paths of the pattern tree. For end patterns, reverse the examples."""
    depth = len(prefix)
    longer = [example for example in examples if len(example) > depth] if depth < settings.pattern_length else []
    children = _pruned(_grown(longer, depth, len(examples), settings), longer, depth, len(examples), settings)
    patterns = [pattern for kind, own in children.items() for pattern in learn_patterns(own, settings, (*prefix, kind))]
    unexplained = len(examples) - sum(map(len, children.values()))
    return [*patterns, prefix] if prefix and unexplained else patterns


def _grown(examples: Sequence[Tokens], depth: int, total: int, settings: VerifySettings) -> dict[str, float]:
    """The kinds that are significant at this depth, with their chance, the most specific first."""
    tokens = [example[depth] for example in examples]
    kinds = [kind for token in tokens for kind in kinds_of(token)]
    literal_chance = 1 / max(len(set(tokens)), _SMALLEST_VOCABULARY)
    chances = {kind: chance_of(kind) if kind in PARENTS else literal_chance for kind in kinds}
    significant = [kind for kind in chances if _significant(kinds.count(kind), total, chances[kind], settings)]
    return {kind: chances[kind] for kind in sorted(significant, key=lambda kind: (kind in PARENTS, chances[kind]))}


def _pruned(
    chances: dict[str, float], examples: Sequence[Tokens], depth: int, total: int, settings: VerifySettings
) -> dict[str, list[Tokens]]:
    """A general kind stays only if it is still significant among the examples that no more specific one explains."""
    kept = {}
    for kind, chance in chances.items():
        own = [example for example in examples if kind in kinds_of(example[depth])]
        if _significant(len(own), total, chance, settings):
            kept[kind] = own
            examples = [example for example in examples if kind not in kinds_of(example[depth])]
            total -= len(own)
    return kept


def _significant(count: int, total: int, chance: float, settings: VerifySettings) -> bool:
    """The exact binomial test, since a table may have too few rows for the normal approximation."""
    tail = sum(comb(total, hits) * chance**hits * (1 - chance) ** (total - hits) for hits in range(count, total + 1))
    return tail < settings.significance


def affinity(tokens: Tokens, patterns: Sequence[Pattern], settings: VerifySettings) -> float:
    """1 if a pattern begins `tokens`, less ARMAGEDDON's penalties for the nearest one otherwise."""
    return max((1 - _penalty(tokens, pattern, settings) for pattern in patterns), default=1.0)


def _penalty(tokens: Tokens, pattern: Pattern, settings: VerifySettings) -> float:
    costs = [_token_penalty(token, kind, settings) for token, kind in zip(tokens, pattern)]
    if costs[:1] == [1.0]:
        return 1.0
    return (sum(costs) + settings.absent_penalty * (len(pattern) - len(costs))) / len(pattern)


def _token_penalty(token: str, kind: str, settings: VerifySettings) -> float:
    has, wants = kinds_of(token), kinds_of(kind)
    if kind in has:
        return 0.0
    if kind not in PARENTS and wants[1] in has:
        return settings.same_type_penalty
    groups = {_group(has), _group(wants)}
    # A code such as "B12" is near both words and numbers, which are not near each other.
    return settings.related_penalty if len(groups) == 1 or (ALPHANUMERIC in groups and None not in groups) else 1.0


def _group(kinds: tuple[str, ...]) -> str | None:
    return next((group for group in (NUMBER, ALPHABETIC, ALPHANUMERIC) if group in kinds), None)
