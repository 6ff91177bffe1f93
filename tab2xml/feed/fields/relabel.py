"""Automatic relabelling (Lerman, Minton and Knoblock): finds a field's values on pages of a new template."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

from tab2xml.align.likeness import name_likeness, name_words
from tab2xml.feed.cells import has_digit
from tab2xml.feed.fields.habits import common_habits, habits_of, placing_likeness, slot_checksum
from tab2xml.feed.fields.stalker import Example
from tab2xml.feed.fields.stream import Span, Stream, bare
from tab2xml.feed.fields.template import Template, induce_template
from tab2xml.feed.model import Field, Habits
from tab2xml.feed.profile import coverage, tokens_of
from tab2xml.feed.settings import FeedSettings
from tab2xml.values.token_tree import is_tag
from tab2xml.values.tokens import character_classes, tokenize

_SEPARATORS = frozenset(":：/|,;()[]·•–—-.")
_WEIGHTS = {"form": 0.3, "words": 0.3, "placing": 0.25, "known": 0.15}
_LEAST_FORM = 0.6
# One page cannot show what is template, so there a label or a known value must speak for the candidate.
_TELLING = 0.6
_LONGEST_SPLIT_RUN = 60


class Group(NamedTuple):
    score: float
    telling: bool
    examples: list[Example]


def relabel(field: Field, name: str, pages: Sequence[Stream], settings: FeedSettings) -> list[Example] | None:
    """New examples from the group of candidates that clearly fits best. It includes the first page."""
    form = Form(field, settings)
    members: dict[Hashable, dict[int, Example]] = {}
    for number, (page, template) in enumerate(zip(pages, induce_template(pages, settings.fields.template_run))):
        seen: Counter[Hashable] = Counter()
        for span in _candidates(page, template, field, form):
            key = template.slot(span.start - 1), page.visible[span.start], *_neighbours(page, span)
            members.setdefault((key, seen[key]), {})[number] = Example(page, page.text(span), span)
            seen[key] += 1
    common = [list(own.values()) for own in members.values() if 0 in own and 2 * len(own) > len(pages)]
    groups = [_scored(field, name, own, form, settings) for own in common if not _is_constant(field, own)]
    if not groups:
        return None
    best, *others = sorted(groups, key=lambda group: -group.score)
    # Groups that agree on the value are one answer.
    runner_up = next((group.score for group in others if group.examples[0].text != best.examples[0].text), 0.0)
    clear = best.score >= max(settings.fields.min_group_score, runner_up + settings.fields.group_margin)
    return best.examples if clear and (best.telling or len(best.examples) > 2) else None


class Form:
    """The field's patterns, token count and length."""

    def __init__(self, field: Field, settings: FeedSettings) -> None:
        self._profile, self._settings = field.profile, settings.verify
        counts = [len(tokenize(text)) for text in field.profile.examples]
        # Few examples understate the variance.
        spread = 2 * pstdev(counts) + 1 + fmean(counts) / 2
        self.counts = range(max(1, round(min(counts) - spread)), round(max(counts) + spread) + 1)
        self._lengths = [len(text) for text in field.profile.examples]
        self._classes = set(map(character_classes, field.profile.examples))

    def likeness(self, text: str) -> float:
        if character_classes(text) in self._classes:
            return 1.0
        patterns = fmean(coverage(self._profile, [tokens_of(text)], self._settings))
        length = max(min(len(text), own) / max(len(text), own) for own in self._lengths)
        digits = sum(map(str.isdigit, text)) / len(text) > 0.3
        rigid = len(self._classes) == 1 < len(self._lengths)
        alike = digits == (self._profile.features.digits > 0.3) or 0.1 < self._profile.features.digits < 0.5
        return patterns * (0.7 + 0.3 * length) * (0.75 if rigid else 1) * (1 if alike else 0.5)

    def could_be(self, text: str) -> bool:
        """It is not far too long, and it has digits if every example has."""
        numeric = all(map(has_digit, self._profile.examples)) and self._profile.features.digits > 0.1
        return len(tokenize(text)) <= 4 * self.counts.stop and (not numeric or bool(has_digit(text)))

    def fits(self, text: str) -> bool:
        return self.likeness(text) >= _LEAST_FORM


def _candidates(page: Stream, template: Template, field: Field, form: Form) -> Iterator[Span]:
    """Texts that fit the field and that a tag, a separator, the template or the field's label sets off."""
    starts, ends = {span.end for span in template.spans}, {span.start for span in template.spans}
    known, label_end = set(field.other_slots), field.habits.label.split()[-1:]
    for run in page.runs():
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
            if place in ends or page.separates(place, _SEPARATORS) or page.tokens[place] == field.habits.follower
        ]
        for start in (run.start, *own_starts):
            if page.tokens[start] in _SEPARATORS or slot_checksum(page, start) in known:
                continue
            for end in (*own_ends, run.end):
                if end - start in form.counts and form.fits(page.text(Span(start, end))):
                    yield Span(start, end)


def _neighbours(page: Stream, span: Span) -> tuple[str, str]:
    after = page.tokens[span.end]
    return bare(page.tokens[span.start - 1]), "" if is_tag(after) else after


def _is_constant(field: Field, examples: Sequence[Example]) -> bool:
    """The same text on every page is template, unless the field has been seen to hold it."""
    texts = {example.text for example in examples}
    return len(examples) > 1 and len(texts) == 1 and texts.isdisjoint(field.profile.examples) and not field.habits.label


def _scored(field: Field, name: str, examples: list[Example], form: Form, settings: FeedSettings) -> Group:
    habits = common_habits([habits_of(page, span) for page, _, span in examples if span])
    texts = [example.text for example in examples]
    evidence = {
        "form": fmean(map(form.likeness, texts)),
        "words": _words_likeness(field.habits, habits, name, settings),
        "placing": placing_likeness(field.habits, habits),
        "known": fmean(text in field.profile.examples for text in texts),
    }
    score = sum(_WEIGHTS[kind] * value for kind, value in evidence.items())
    page, _, span = examples[0]
    hidden = span is not None and not page.visible[span.start]
    varies = len(set(texts)) > 1 or len(texts) == 1 or evidence["known"] > 0
    score *= (0.8 if hidden else 1) * (1 if varies else 0.8) * (1 if habits.alone or not field.habits.alone else 0.9)
    return Group(score, evidence["words"] >= _TELLING or evidence["known"] == 1, examples)


def _words_likeness(old: Habits, new: Habits, name: str, settings: FeedSettings) -> float:
    """The old label or markup, or the field's own name, in the new label or markup."""
    own_name = name_words((name,))
    pairs = [(old.label.split(), new.label.split()), (own_name, new.label.split())]
    pairs += [(old.markup.split(), new.markup.split())]
    likeness = [name_likeness(tuple(one), tuple(other), settings.align) for one, other in pairs if one and other]
    named = set(own_name) <= set(new.markup.split())
    return max([*likeness, 0.8 * named])
