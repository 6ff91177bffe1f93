"""STALKER (Muslea, Minton and Knoblock): rules that skip from landmark to landmark to reach a field."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from tab2xml.feed.fields.stream import BREAK, TokenSpan, TokenStream, bare, breaks_line, tag_name
from tab2xml.feed.model import LandmarkRule
from tab2xml.feed.settings import FieldSettings
from tab2xml.text.token_tree import HTML, NUMBER, is_tag, kinds_of
from tab2xml.text.tokens import tokenize

Landmark = tuple[str, ...]
_MOST_SKIPS = 4
_MOST_OCCURRENCES = 30
# How many tokens more than twice the learned distance a value may be from its first landmark.
_SLACK = 8
# A rule that costs this much more than the best would only add noise to the vote.
_COST_RANGE = 12


class FieldExample(NamedTuple):
    page: TokenStream
    text: str
    span: TokenSpan | None = None
    """Which occurrence of the text is meant, if that is known."""


class Extraction(NamedTuple):
    text: str
    span: TokenSpan
    votes: int
    led: bool


def apply_rule(rule: LandmarkRule, page: TokenStream) -> TokenSpan | None:
    first, *others = (landmark.split() for landmark in rule.skip_to)
    place = next(page.find(first), None)
    if place is None:
        return None
    start = place + len(first)
    limit = start + rule.within
    for landmark in others:
        place = next(page.find(landmark, start, limit), None)
        if place is None:
            return None
        start = place + len(landmark)
    end = next(page.find(rule.until.split(), start), None)
    # Only a tag can end a value on another line than it began on.
    if end is None or (not is_tag(page.tokens[end]) and any(map(breaks_line, page.tokens[start:end]))):
        return None
    return TokenSpan(start, end)


def extractions(rules: Sequence[LandmarkRule], page: TokenStream) -> list[Extraction]:
    """The texts that the rules give: first those of a leading rule, then those that most rules agree on."""
    found: dict[str, Extraction] = {}
    for rule in rules:
        if (span := apply_rule(rule, page)) and (text := page.text(span)):
            known = found.get(text, Extraction(text, span, 0, False))
            found[text] = known._replace(votes=known.votes + 1, led=known.led or rule.lead)
    return sorted(found.values(), key=lambda extraction: (-extraction.led, -extraction.votes))


def induce(
    examples: Sequence[FieldExample], others: Sequence[TokenStream], settings: FieldSettings
) -> list[LandmarkRule]:
    """Sequential covering: the best rules for the first example, then for those that they leave uncovered.

    No rule gives a wrong text on any example. `others` are pages of the same template without a label.
    """
    learned: list[LandmarkRule] = []
    for seed in examples:
        if extractions(learned, seed.page):
            continue
        ranked = []
        for cost, anchor, rule in _candidates(seed, settings):
            texts = [(span := apply_rule(rule, page)) and page.text(span) for page, _, _ in examples]
            if all(not text or tokenize(text) == tokenize(example.text) for text, example in zip(texts, examples)):
                misses = sum(not text for text in texts) + sum(not apply_rule(rule, page) for page in others)
                ranked.append((misses, cost, anchor, rule))
        learned += _independent(sorted(ranked, key=lambda each: each[:3]), settings)
    return learned


def _independent(
    ranked: list[tuple[int, float, TokenSpan, LandmarkRule]], settings: FieldSettings
) -> list[LandmarkRule]:
    """The best rules whose first landmarks share no token, so that one edit to the page does not break them all."""
    chosen: dict[TokenSpan, LandmarkRule] = {}
    for misses, cost, anchor, rule in ranked:
        if len(chosen) == settings.rules or misses > ranked[0][0] or cost > ranked[0][1] + _COST_RANGE:
            break
        if all(anchor.end <= other.start or other.end <= anchor.start for other in chosen):
            chosen[anchor] = replace(rule, lead=not chosen)
    return list(chosen.values())


def _candidates(seed: FieldExample, settings: FieldSettings) -> Iterator[tuple[float, TokenSpan, LandmarkRule]]:
    page = seed.page
    spans = [seed.span] if seed.span else page.occurrences(seed.text)
    for span in sorted(spans, key=lambda span: _place_cost(page, span))[:_MOST_OCCURRENCES]:
        for until in islice(_end_landmarks(page, span, settings), 2):
            for cost, anchor, landmarks in _start_rules(page, span.start, settings):
                rule = LandmarkRule(
                    tuple(map(" ".join, landmarks)), " ".join(until), 2 * (span.start - anchor.end) + _SLACK
                )
                yield cost + _place_cost(page, span), anchor, rule


def _place_cost(page: TokenStream, span: TokenSpan) -> float:
    """A visible text that ends at a tag is surest: a separator may turn up inside the next value."""
    before, after = page.tokens[span.start - 1], page.tokens[span.end]
    return 8 * (not page.visible[span.start]) + 8 * (not is_tag(after)) + 4 * (not is_tag(before) and before != ":")


def _end_landmarks(page: TokenStream, span: TokenSpan, settings: FieldSettings) -> Iterator[Landmark]:
    before, after = page.tokens[span.start - 1], page.tokens[span.end]
    options: list[Landmark] = []
    if is_tag(before) and after == f"</{tag_name(before)}>":
        options.append((after,))
    if is_tag(after):
        options += [(BREAK,) if breaks_line(after) else (HTML,)]
    following = list(map(_general, page.tokens[span.end : span.end + settings.landmark_length]))
    options += [tuple(following[:length]) for length in range(1, len(following) + 1)]
    return (option for option in dict.fromkeys(options) if next(page.find(option, span.start), None) == span.end)


def _start_rules(
    page: TokenStream, start: int, settings: FieldSettings
) -> Iterator[tuple[float, TokenSpan, list[Landmark]]]:
    """An anchor that is the first of its kind on the page, then as many skips as reach the value."""
    for end in range(start, max(0, start - settings.reach), -1):
        for cost, anchor in _anchors(page, end, settings):
            for skips in [[]] if end == start else _skips(page, end, start):
                passed = page.tokens[end:start]
                # Words on the way are other values, which may hold anything; a label's own words come before its tags.
                risk = len(passed) / 2 + 3 * max(0, len(skips) - 1) + 3 * any(token.isalnum() for token in passed)
                yield cost + risk, TokenSpan(end - len(anchor), end), [anchor, *skips]


def _anchors(page: TokenStream, end: int, settings: FieldSettings) -> Iterator[tuple[float, Landmark]]:
    """Landmark refinement: the shortest tokens before `end`, as written and generalised, that occur nowhere earlier."""
    seen = set()
    for spell in (_general, _literal):
        for length in range(1, min(settings.landmark_length, end) + 1):
            anchor = tuple(map(spell, page.tokens[end - length : end]))
            places = list(islice(page.find(anchor), 2))
            if places[0] == end - length and anchor not in seen:
                seen.add(anchor)
                named = any(kind.isalpha() or kind != bare(kind) or kind in ("<h1>", "<title>") for kind in anchor)
                yield length / 2 + 6 * (len(places) > 1) + 6 * (not named), anchor
            if places == [end - length]:
                break


def _skips(page: TokenStream, anchor_end: int, start: int) -> Iterator[list[Landmark]]:
    """Topology refinement: skip to the tokens just before the value, as often as they occur on the way."""
    for length in range(1, min(3, start - anchor_end) + 1):
        landmark = tuple(map(_general, page.tokens[start - length : start]))
        skips = len(list(page.find(landmark, anchor_end, start - length)))
        if skips <= _MOST_SKIPS:
            yield [landmark] * skips
        if skips == 1:
            return


def _literal(token: str) -> str:
    return NUMBER if NUMBER in kinds_of(token) and len(token) != 2 else token


def _general(token: str) -> str:
    return NUMBER if NUMBER in kinds_of(token) else bare(token)
