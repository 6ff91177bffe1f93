"""Learns a field from examples, reads it from a page, and induces its rules again when they fail."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tab2xml.feed.fields.habits import common_habits, habits_of, slot_checksum
from tab2xml.feed.fields.relabel import Form, relabel
from tab2xml.feed.fields.stalker import Example, induce, read_field
from tab2xml.feed.fields.stream import Stream
from tab2xml.feed.model import Field
from tab2xml.feed.profile import Profile, learn_profile
from tab2xml.feed.settings import FeedSettings
from tab2xml.values.tokens import tokenize

_MOST_SLOTS = 2000


class Followed(NamedTuple):
    field: Field
    """Its `last` text is empty if the page lacks it."""
    repaired: bool


def learn_field(
    number: int,
    examples: Sequence[Example],
    others: Sequence[Stream],
    settings: FeedSettings,
    earlier: Profile | None = None,
) -> Field | None:
    """None if no rules give every example. `last` is the first example's text."""
    rules = induce(examples, others, settings.fields)
    pages = [*(example.page for example in examples), *others]
    readings = [read_field(rules, page) for page in pages]
    if any(not found or tokenize(found.text) != tokenize(own.text) for found, own in zip(readings, examples)):
        return None
    found = [(page, reading) for page, reading in zip(pages, readings) if reading]
    profile = learn_profile([reading.text for _, reading in found], settings.verify, earlier)
    slots = {slot_checksum(page, run.start) for page, _ in found for run in page.runs()}
    slots -= {slot_checksum(page, span.start) for page, own in found for span in page.occurrences(own.text)}
    return profile and Field(
        id=number,
        rules=tuple(rules),
        habits=common_habits([habits_of(page, reading.span) for page, reading in found]),
        profile=profile,
        last=found[0][1].text,
        other_slots=tuple(sorted(slots)[:_MOST_SLOTS]),
    )


def follow_field(field: Field, name: str, page: Stream, held: Sequence[Stream], settings: FeedSettings) -> Followed:
    """`held` are earlier pages on which a field was lost."""
    if text := _verified_text(field, page, settings):
        profile = learn_profile([text], settings.verify, field.profile) or field.profile
        return Followed(replace(field, profile=profile, last=text), repaired=False)
    examples = relabel(field, name, [page, *held], settings)
    relearned = examples and learn_field(field.id, examples, (), settings, field.profile)
    return Followed(relearned, repaired=True) if relearned else Followed(replace(field, last=""), repaired=False)


def _verified_text(field: Field, page: Stream, settings: FeedSettings) -> str | None:
    """An odd text passes where the rules agree and the template stands: a book may be called "1984"."""
    reading = read_field(field.rules, page)
    if reading is None:
        return None
    form = Form(field, settings)
    known = set(field.other_slots)
    slots = [slot_checksum(page, run.start) in known for run in page.runs()]
    template_stands = 2 * sum(slots) >= len(slots)
    if template_stands and 2 * reading.votes > len(field.rules):
        return reading.text if form.could_be(reading.text) else None
    own = habits_of(page, reading.span)
    supported = template_stands or reading.votes > 1 or set(field.habits.label.split()) <= set(own.label.split())
    return reading.text if supported and form.could_be(reading.text) and form.fits(reading.text) else None
