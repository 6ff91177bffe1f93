"""Learns a field from examples, reads it from a page, and induces its rules again when they fail."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from tab2xml.feed.fields.context import common_context, context_of, slot_checksum, text_checksum
from tab2xml.feed.fields.relabel import FieldForm, relabel
from tab2xml.feed.fields.stalker import Extraction, FieldExample, extractions, induce
from tab2xml.feed.fields.stream import TokenStream
from tab2xml.feed.model import Field, Profile
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.profile import learn_profile
from tab2xml.text.tokens import tokenize

_MOST_SLOTS = 5000


class Followed(NamedTuple):
    field: Field
    """Its `last` text is empty if the page lacks it."""
    repaired: bool


def learn_field(
    number: int,
    examples: Sequence[FieldExample],
    others: Sequence[TokenStream],
    settings: FeedSettings,
    earlier: Profile | None = None,
) -> Field | None:
    """None if no rules give every example. `last` is the first example's text."""
    rules = induce(examples, others, settings.fields)
    pages = [*(example.page for example in examples), *others]
    firsts = [next(iter(extractions(rules, page)), None) for page in pages]
    if any(not found or tokenize(found.text) != tokenize(own.text) for found, own in zip(firsts, examples)):
        return None
    found = [(page, extraction) for page, extraction in zip(pages, firsts) if extraction]
    profile = learn_profile([extraction.text for _, extraction in found], settings.verify, earlier)
    if profile is None:
        return None
    return Field(
        id=number,
        rules=tuple(rules),
        context=common_context([context_of(page, extraction.span) for page, extraction in found]),
        profile=profile,
        last=found[0][1].text,
        other_slots=_other_slots(found),
    )


def _other_slots(found: Sequence[tuple[TokenStream, Extraction]]) -> tuple[int, ...]:
    slots = {slot_checksum(page, run.start) for page, _ in found for run in page.runs()}
    slots |= set.intersection(*({text_checksum(page, run) for run in page.runs()} for page, _ in found))
    for page, extraction in found:
        for span in page.occurrences(extraction.text):
            run = next(run for run in page.runs() if run.end > span.start)
            slots -= {slot_checksum(page, run.start), slot_checksum(page, span.start), text_checksum(page, run)}
    return tuple(sorted(slots)[:_MOST_SLOTS])


def follow_field(
    field: Field, name: str, page: TokenStream, held: Sequence[TokenStream], settings: FeedSettings
) -> Followed:
    """`held` are earlier pages on which a field was lost."""
    if text := _verified_text(field, page, settings):
        profile = learn_profile([text], settings.verify, field.profile) or field.profile
        return Followed(replace(field, profile=profile, last=text), repaired=False)
    examples = relabel(field, name, [page, *held], settings)
    relearned = examples and learn_field(field.id, examples, (), settings, field.profile)
    return Followed(relearned, repaired=True) if relearned else Followed(replace(field, last=""), repaired=False)


def _verified_text(field: Field, page: TokenStream, settings: FeedSettings) -> str | None:
    """The first extracted text that passes two of three checks: the rules agree, the form fits, the label is there.

    Two are enough so that a book may be called "1984". One is too few, as a neighbour may take an absent value's place.
    """
    form, label = FieldForm(field, settings), set(field.context.label.split())
    known = set(field.other_slots)
    template_stands = fmean([slot_checksum(page, run.start) in known for run in page.runs()] or [0]) >= 0.5
    for extraction in extractions(field.rules, page):
        if not form.could_be(extraction.text):
            continue
        majority = 2 * extraction.votes > len(field.rules)
        labelled = bool(label) and label <= set(context_of(page, extraction.span).label.split())
        by_rules = (extraction.led and (template_stands or majority)) or (majority and not label)
        if (by_rules + labelled + form.fits(extraction.text) >= 2) or (extraction.led and majority and template_stands):
            return extraction.text
    return None
