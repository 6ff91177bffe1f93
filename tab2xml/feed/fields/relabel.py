"""Automatic relabelling (Lerman, Minton and Knoblock): finds a field's values on pages of a new template."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

from tab2xml.feed.fields.context import common_context, context_of, placing_likeness, slot_checksum, text_checksum
from tab2xml.feed.fields.stalker import FieldExample, extractions
from tab2xml.feed.fields.stream import TokenSpan, TokenStream, bare
from tab2xml.feed.fields.template import Template, induce_template
from tab2xml.feed.model import Field
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.profile import coverage, tokens_of
from tab2xml.text.numbers import has_digit
from tab2xml.text.token_tree import is_tag
from tab2xml.text.tokens import character_classes, tokenize
from tab2xml.text.words import name_words

_SEPARATORS = frozenset(":：/|,;()[]·•–—-.")
_WEIGHTS = {"form": 0.3, "words": 0.3, "placing": 0.25, "known": 0.15}
_LEAST_FORM = 0.6
_DIGIT_SLACK = 0.4
# A single page does not show which texts are template, so a candidate on it needs a label this like the old one.
_TELLING = 0.6
_ENOUGH_PAGES = 3
# The likeness that a candidate gets when its id or class holds the field's name.
_NAMED = 0.8
# The factor for a candidate that is part of a longer text, where the field used to stand alone.
_CUT_OUT = 0.85
_LONGEST_SPLIT_RUN = 60


class CandidateGroup(NamedTuple):
    score: float
    pages_needed: int
    examples: list[FieldExample]

    @property
    def is_template(self) -> bool:
        """Whether it is fixed text: the same on every page, without the old label, and not a known value."""
        return self.pages_needed > 1 and len({example.text for example in self.examples}) == 1 < len(self.examples)


def relabel(field: Field, name: str, pages: Sequence[TokenStream], settings: FeedSettings) -> list[FieldExample] | None:
    """New examples from the group of candidates that clearly fits best. It includes the first page."""
    form = FieldForm(field, settings)
    members: dict[Hashable, dict[int, FieldExample]] = {}
    for number, (page, template) in enumerate(zip(pages, induce_template(pages, settings.fields.template_run))):
        seen: Counter[Hashable] = Counter()
        for span in _candidates(page, template, field, form):
            key = template.slot(span.start - 1), *_neighbours(page, span)
            members.setdefault((key, seen[key]), {})[number] = FieldExample(page, page.text(span), span)
            seen[key] += 1
    common = [list(own.values()) for own in members.values() if 0 in own and 2 * len(own) > len(pages)]
    fitting = (own for own in common if fmean(form.likeness(example.text) for example in own) >= _LEAST_FORM)
    return _winner([_scored(field, name, own, form, settings) for own in fitting], len(pages), settings)


def _winner(groups: Sequence[CandidateGroup], pages: int, settings: FeedSettings) -> list[FieldExample] | None:
    ranked = sorted(groups, key=lambda group: -group.score)
    if pages >= _ENOUGH_PAGES:
        ranked = [group for group in ranked if not group.is_template]
    if not ranked or ranked[0].is_template:
        return None
    best, *others = ranked
    # A group that gives the same value, or only a part of it, is no other answer.
    runner_up = next((group.score for group in others if group.examples[0].text not in best.examples[0].text), 0.0)
    clear = best.score >= max(settings.fields.min_group_score, runner_up + settings.fields.group_margin)
    return best.examples if clear and len(best.examples) >= best.pages_needed else None


class FieldForm:
    """The field's patterns, token count and length."""

    def __init__(self, field: Field, settings: FeedSettings) -> None:
        self._profile, self._settings = field.profile, settings.verify
        counts = [len(tokenize(text)) for text in field.profile.examples]
        # Few examples understate the variance.
        spread = 2 * pstdev(counts) + 1 + fmean(counts) / 2
        self.counts = range(max(1, round(min(counts) - spread)), round(max(counts) + spread) + 1)
        self.most_tokens = 4 * self.counts.stop
        self._lengths = [len(text) for text in field.profile.examples]
        self._classes = set(map(character_classes, field.profile.examples))

    def likeness(self, text: str) -> float:
        if character_classes(text) in self._classes:
            return 1.0
        patterns = fmean(coverage(self._profile, [tokens_of(text)], self._settings))
        length = max(min(len(text), own) / max(len(text), own) for own in self._lengths)
        digits = sum(map(str.isdigit, text)) / len(text)
        alike = 1 - max(0.0, abs(digits - self._profile.features.digits) - _DIGIT_SLACK)
        # Examples of one fixed form, such as years or codes, leave little room for another length.
        rigid = len(self._classes) == 1 < len(self._lengths)
        return patterns * alike * (0.8 * length if rigid else 0.7 + 0.3 * length)

    def could_be(self, text: str) -> bool:
        """It is not far too long, and it has digits if every example has."""
        numeric = all(map(has_digit, self._profile.examples)) and self._profile.features.digits > 0.1
        return len(tokenize(text)) <= self.most_tokens and (not numeric or bool(has_digit(text)))

    def fits(self, text: str) -> bool:
        return self.likeness(text) >= _LEAST_FORM


def _candidates(page: TokenStream, template: Template, field: Field, form: FieldForm) -> Iterator[TokenSpan]:
    """Each run of text, and its parts that fit the field and that a separator, the template or the label sets off."""
    starts, ends = {span.end for span in template.spans}, {span.start for span in template.spans}
    known, label_end = set(field.other_slots), field.context.label.split()[-1:]
    for run in page.runs():
        if page.visible[run.start] != field.context.visible or text_checksum(page, run) in known:
            continue
        inner = range(run.start + 1, run.end) if run.end - run.start <= _LONGEST_SPLIT_RUN else range(0)
        own_starts = [
            place
            for place in inner
            if place in starts
            or page.separates(place - 1, _SEPARATORS)
            or [page.tokens[place - 1].casefold()] == label_end
        ]
        own_ends = [
            place
            for place in inner
            if place in ends or page.separates(place, _SEPARATORS) or page.tokens[place] == field.context.follower
        ]
        for start in (run.start, *own_starts):
            if page.tokens[start] in _SEPARATORS or slot_checksum(page, start) in known:
                continue
            for end in (*own_ends, run.end):
                whole = (start, end) == run and end - start <= form.most_tokens
                if whole or (end - start in form.counts and _is_candidate(page.text(TokenSpan(start, end)), form)):
                    yield TokenSpan(start, end)


def _is_candidate(part: str, form: FieldForm) -> bool:
    return all(part.count(opening) == part.count(closing) for opening, closing in ("()", "[]")) and form.fits(part)


def _neighbours(page: TokenStream, span: TokenSpan) -> tuple[str, str]:
    after = page.tokens[span.end]
    return bare(page.tokens[span.start - 1]), "" if is_tag(after) else after


def _scored(
    field: Field, name: str, examples: list[FieldExample], form: FieldForm, settings: FeedSettings
) -> CandidateGroup:
    context = common_context([context_of(page, span) for page, _, span in examples if span])
    texts = [example.text for example in examples]
    cut_out = field.context.alone and not context.alone
    # An element's id and classes describe its whole text, so they are no evidence for a part of it.
    by_markup = 0.0 if cut_out else _likeness(field.context.markup, context.markup, settings)
    as_before = max(_likeness(field.context.label, context.label, settings), by_markup)
    own_name = " ".join(name_words(name))
    by_name = max(_likeness(own_name, context.label, settings), _NAMED * (f" {own_name} " in f" {context.markup} "))
    evidence = {
        "form": fmean(map(form.likeness, texts)),
        "words": max(as_before, by_name),
        "placing": placing_likeness(field.context, context),
        "known": fmean(
            text in field.profile.examples or _old_rule_gives(field, page, text) for page, text, _ in examples
        ),
    }
    score = sum(_WEIGHTS[kind] * value for kind, value in evidence.items())
    pages_needed = (
        1
        if as_before >= _TELLING or set(texts) <= set(field.profile.examples)
        else 2
        if by_name >= _TELLING
        else _ENOUGH_PAGES
    )
    return CandidateGroup(score * (_CUT_OUT if cut_out else 1), pages_needed, examples)


def _old_rule_gives(field: Field, page: TokenStream, text: str) -> bool:
    return any(extraction.text == text for extraction in extractions(field.rules, page))


def _likeness(left: str, right: str, settings: FeedSettings) -> float:
    return settings.matcher.compare_texts(left, right).score
