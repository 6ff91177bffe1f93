"""What a column's texts look like, and Pearson's test of whether new texts look the same."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from tab2xml.feed.model import Profile, TextFeatures
from tab2xml.feed.settings import VerifySettings
from tab2xml.feed.verify.patterns import Tokens, affinity, learn_patterns
from tab2xml.mapping.likeness import spread_sample
from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.numbers import NUMBER_PATTERN
from tab2xml.text.token_tree import NUMBER
from tab2xml.text.tokens import tokenize

# A whole number is one token of one digit, so that a growing count changes nothing.
_WHOLE_NUMBER = lazy_pattern(rf"(?:(?<![\w)])[-+−])?{NUMBER_PATTERN}")
# A full stop or a footnote mark comes and goes with the editor.
_CLOSING_MARKS = ".。;*†‡ "
# Long texts are described by their two ends.
_KEPT_CHARACTERS = 120


class ChiSquare(NamedTuple):
    statistic: float
    critical: float

    @property
    def passed(self) -> bool:
        return self.statistic <= self.critical


def learn_profile(texts: Sequence[str], settings: VerifySettings, earlier: Profile | None = None) -> Profile | None:
    """None while no text was ever seen. Half of an `earlier` profile's examples stay, so it follows drift slowly."""
    old = earlier.examples if earlier else ()
    fresh = _sample(texts, max(settings.examples // 2, settings.examples - len(old)))
    examples = tuple(dict.fromkeys((*fresh, *old)))[: settings.examples]
    if not examples:
        return None
    sequences = list(map(tokens_of, examples))
    starts = learn_patterns(sequences, settings)
    ends = learn_patterns([tokens[::-1] for tokens in sequences], settings)
    written_ends = tuple(" ".join(reversed(pattern)) for pattern in ends)
    return Profile(_features(sequences), tuple(map(" ".join, starts)), written_ends, examples)


def tokens_of(text: str) -> list[str]:
    tokens = tokenize(_WHOLE_NUMBER.sub("0", text.rstrip(_CLOSING_MARKS) or text))
    return [NUMBER if token == "0" else token for token in tokens or tokenize(text)]


def coverage(profile: Profile, sequences: Sequence[Tokens], settings: VerifySettings) -> tuple[float, float]:
    """How well the start patterns, and the end patterns, describe these texts."""
    starts = [tuple(pattern.split()) for pattern in profile.starts]
    ends = [tuple(reversed(pattern.split())) for pattern in profile.ends]
    return (
        fmean(affinity(tokens, starts, settings) for tokens in sequences),
        fmean(affinity(tokens[::-1], ends, settings) for tokens in sequences),
    )


def fit_of(profile: Profile | None, texts: Sequence[str], settings: VerifySettings) -> ChiSquare:
    """Pearson's chi-square between the learned texts and these, and the value that it may reach."""
    new = list(map(tokens_of, _sample(texts, settings.examples)))
    if profile is None or not new:
        return ChiSquare(0.0, 1.0)
    old = list(map(tokens_of, profile.examples))
    was, now = profile.features, _features(new)
    covered = zip(coverage(profile, old, settings), coverage(profile, new, settings))
    shares = [(was.digits, now.digits), (was.letters, now.letters), (was.punctuation, now.punctuation)]
    shares += [(before, min(before, after)) for before, after in covered]
    terms = [_share_term(*pair) for pair in shares]
    terms += [_size_term(was.tokens, now.tokens), _size_term(was.token_length, now.token_length)]
    observations = min(len(old), len(new), settings.observations)
    return ChiSquare(observations * sum(terms), _critical(len(terms) - 1, settings.significance))


def _sample(texts: Sequence[str], size: int) -> list[str]:
    half = _KEPT_CHARACTERS // 2
    distinct = spread_sample(list(dict.fromkeys(filter(str.strip, texts))), size)
    return [text if len(text) <= _KEPT_CHARACTERS else f"{text[:half]} {text[-half:]}" for text in distinct]


def _features(sequences: Sequence[Tokens]) -> TextFeatures:
    rows = []
    for tokens in sequences:
        text = "".join(tokens).replace(NUMBER, "0")
        digits, letters = sum(map(str.isdigit, text)) / len(text), sum(map(str.isalpha, text)) / len(text)
        rows.append((digits, letters, 1 - digits - letters, len(tokens), len(text) / len(tokens)))
    return TextFeatures(*(abs(round(fmean(column), 3)) for column in zip(*rows)))


def _share_term(before: float, after: float) -> float:
    """Pearson's statistic, for each observation, of a two-by-two table with these shares."""
    pooled = (before + after) / 2
    return (before - after) ** 2 / (2 * pooled * (1 - pooled)) if 0 < pooled < 1 else 0.0


def _size_term(before: float, after: float) -> float:
    """Sizes are compared as ratios: twice the words is a small change, and ten times a large one."""
    return min(1.0, log(after / before, 10) ** 2)


def _critical(freedom: int, significance: float) -> float:
    """The chi-square quantile, by Wilson and Hilferty's approximation."""
    spread = 2 / (9 * freedom)
    return freedom * (1 - spread + NormalDist().inv_cdf(1 - significance) * sqrt(spread)) ** 3
