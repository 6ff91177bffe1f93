"""One page against one feed: the feed that follows, and the data to deliver. Nothing is read or written here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tab2xml.feed.delivery import delivered_table, last_delivered
from tab2xml.feed.fields.follow import follow_field
from tab2xml.feed.fields.stream import TokenStream
from tab2xml.feed.match.candidates import CandidateTable
from tab2xml.feed.match.locate import Located, locate, locate_unmoved
from tab2xml.feed.match.successors import likely_successors
from tab2xml.feed.match.trial import Trial
from tab2xml.feed.model import Feed
from tab2xml.feed.remember import next_memory
from tab2xml.feed.report import Finding, Report, accept_advice, column_reports, missing_columns, table_findings
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.records import cut_fault, outline_of, repeated_key
from tab2xml.model.document import Document, Options
from tab2xml.model.table import Context, Table
from tab2xml.page.decode import decode


class Step(NamedTuple):
    feed: Feed
    report: Report
    lost_fields: bool = False


def step(
    feed: Feed,
    document: Document,
    held: Sequence[str],
    command: Sequence[str],
    options: Options,
    settings: FeedSettings,
) -> Step:
    """`held` is the markup of earlier pages on which a field was lost. `command` would accept this page."""
    markup = decode(document, options)
    outline = outline_of(markup)
    following = replace(feed, markup=outline)
    findings: list[Finding] = []
    page, fillings = Table((), (), context=Context(document.source, url=document.url)), {}
    if feed.table:
        has_same_tables = feed.markup is not None and feed.markup.table_tags == outline.table_tags > 1
        located = locate_unmoved(feed, feed.table, document, options, settings) if has_same_tables else None
        located = located or locate(feed, feed.table, document, options, settings)
        if (trial := located.trial) is None or located.faults:
            return Step(feed, broken_report(feed, [*located.faults, *_advice(located, command)], trial))
        findings += table_findings(trial, command)
        following = with_table(following, trial, located.candidates)
        page, fillings = trial.table, {feed.table.columns[old].id: each for old, each in trial.columns.items()}
    lost = False
    if feed.fields:
        following, field_findings = _with_fields(following, markup, held, settings)
        findings += field_findings
        lost = any(not field.last and field.id in feed.names for field in following.fields)
        if faults := list(_field_faults(following)):
            return Step(feed, broken_report(feed, faults), lost)
    data = delivered_table(following, page, fillings, settings)
    if fault := cut_fault(feed, outline.ending, len(data)):
        return Step(feed, broken_report(feed, [fault]))
    if (key := repeated_key(feed, data)) is not None:
        fault = f"the key {key!r} names several records"
        # A feed that already delivers repeated keys goes on: its consumer does not rely on them.
        before = last_delivered(replace(feed, delivered=True), settings)
        if before is None or repeated_key(feed, before) is None:
            return Step(feed, broken_report(feed, [fault]))
        findings.append(Finding(fault, repair=False))
    report = Report(
        "repaired" if any(finding.repair for finding in findings) else "ok",
        page.index if feed.table else None,
        tuple(finding.text for finding in findings),
        column_reports(following),
        data,
        missing_columns(following),
    )
    return Step(following, report, lost)


def _advice(located: Located, command: Sequence[str]) -> Iterator[str]:
    """If the table has some of the feed's columns, the command that pairs the others."""
    trial = located.trial or located.nearest
    if trial and trial.links and (successors := likely_successors(trial)):
        yield accept_advice(trial, successors, [*command, "--table", trial.table.address])


def with_table(feed: Feed, trial: Trial, candidates: Sequence[CandidateTable] | None, *, afresh: bool = False) -> Feed:
    return replace(feed, table=next_memory(trial, candidates, next_id(feed), afresh))


def next_id(feed: Feed) -> int:
    return max([*feed.tracked, *(field.id for field in feed.fields)], default=0) + 1


def broken_report(feed: Feed, faults: Sequence[str], trial: Trial | None = None) -> Report:
    return Report("broken", trial.table.index if trial else None, tuple(faults), column_reports(feed, found=False))


def _with_fields(feed: Feed, markup: str, held: Sequence[str], settings: FeedSettings) -> tuple[Feed, list[Finding]]:
    page, earlier = TokenStream(markup), [TokenStream(each) for each in held if each != markup]
    fields, findings = [], []
    for known in feed.fields:
        field, name = known, feed.names.get(known.id)
        if name:
            field, repaired = follow_field(known, name, page, earlier, settings)
            if repaired:
                findings.append(Finding(f"field {name!r} has new rules, which give {field.last!r}"))
            elif not field.last:
                findings.append(Finding(f"field {name!r} is not found, and is delivered empty", bool(known.last)))
        fields.append(field)
    return replace(feed, fields=tuple(fields)), findings


def _field_faults(feed: Feed) -> Iterator[str]:
    empty = {field.id for field in feed.fields if not field.last}
    lost = [column for column in feed.columns if column.id in empty]
    for column in lost:
        if column.required or 2 * len(lost) > len(feed.columns):
            yield f"field {feed.names[column.id]!r} is not found"
