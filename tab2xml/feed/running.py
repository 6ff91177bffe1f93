"""A run: fetch, verify, deliver, and only then remember."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from tab2xml.batch.target import Stream, Target
from tab2xml.feed.addresses import fetch, is_url, remembered_url, storable_url, with_headers
from tab2xml.feed.delivery import for_consumer, last_delivered, output_options
from tab2xml.feed.deltas import changes_between
from tab2xml.feed.model import ConsumerSchema, Feed, Fetched, StoredChanges
from tab2xml.feed.reading import reading_options
from tab2xml.feed.report import Report, column_reports, missing_columns
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.step import broken_report, step
from tab2xml.feed.storage.feed_file import save_feed
from tab2xml.feed.storage.history import History
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import IncompleteError, InputError, Tab2xmlError
from tab2xml.model.memo import cached
from tab2xml.model.table import Table
from tab2xml.output.formats import OutputOptions
from tab2xml.page.decode import decode
from tab2xml.settings import load_rules
from tab2xml.sources.readable import Readable, document
from tab2xml.sources.secrets import without_secrets


@dataclass(kw_only=True)
class FeedRun:
    path: Path
    feed: Feed
    page: Readable | None
    """None for the feed's URL."""
    history: History
    target: Target
    stream: Stream | None
    changes: bool
    no_totals: bool
    http_headers: Mapping[str, str] | Sequence[str]

    def perform(self) -> Report:
        page = remembered_url(self.feed) if self.page is None else self.page
        self._source = without_secrets(os.fspath(page)) if isinstance(page, str | os.PathLike) else ""
        try:
            return self._fetched(str(page)) if is_url(page) else self._read(document(page, self._options), {})
        except IncompleteError as error:
            return self._logged(broken_report(self.feed, [str(error)]))
        except Tab2xmlError as error:
            self.history.add(self._source, "failed", None, (str(error),))
            raise

    @cached
    def _options(self) -> Options:
        return reading_options(self.feed.reading)

    @cached
    def _settings(self) -> FeedSettings:
        return load_rules(self._options.rules).built(FeedSettings.of)

    def _fetched(self, url: str) -> Report:
        options = with_headers(self.feed, url, replace(self._options, http_headers=self.http_headers))
        fetched = self.feed.fetched
        conditions = fetched.conditions if fetched and fetched.delivery == self._delivery() else {}
        try:
            page, conditions = fetch(url, options, conditions)
        except InputError as error:
            return self._logged(broken_report(self.feed, [str(error)]))
        return self._read(page, conditions) if page else self._not_modified()

    def _read(self, page: Document, conditions: dict[str, str]) -> Report:
        feed, settings, history = self.feed, self._settings, self.history
        held = history.held_pages()
        following, report, lost_fields = step(feed, page, held, self._accept_command(), self._options, settings)
        if lost_fields:
            history.hold(decode(page, self._options), settings.fields.held_pages)
        elif report.data is not None:
            history.release_pages()
        if report.data is None:
            return self._logged(report)
        table = report.data
        if feed.url and feed.url != storable_url(feed.url, self.path.stem):
            remark = 'the "url" in the feed file holds a secret: put ${NAME} of an environment variable in its place'
            report = replace(report, findings=(*report.findings, remark))
        changed, changes = changes_between(feed, last_delivered(feed, settings), table)
        if feed.into:
            report = self._write_into(feed.into, report, table)
        else:
            report = replace(report, data=self._write(changed if self.changes else table))
        if report.data is None:
            return self._logged(report)
        # The feed file is written last: a run that dies before that delivers the same again, and loses nothing.
        self._logged(report, changes)
        history.commit()
        delivery = self._delivery() if conditions else None
        fetched = Fetched(conditions=conditions, delivery=delivery) if delivery else None
        save_feed(self.path, replace(following, delivered=True, fetched=fetched))
        return report

    def _not_modified(self) -> Report:
        feed, data, missing = self.feed, None, missing_columns(self.feed)
        if self.changes and (last := last_delivered(feed, self._settings)) is not None:
            data = self._write(changes_between(feed, last, last)[0])
        findings = ("the page is not modified", *(f"{name!r} is gone, and is delivered empty" for name in missing))
        report = Report("ok", feed.table.index if feed.table else None, findings, column_reports(feed), data, missing)
        return self._logged(report, StoredChanges(kinds=(), totals=(), new={}, old={}))

    def _logged(self, report: Report, changes: StoredChanges | None = None) -> Report:
        records = None if report.data is None else len(report.data)
        self.history.add(self._source, report.status, records, report.findings)
        if changes is not None:
            self.history.keep_changes(changes, self.feed.keep_days)
        return report

    def _write(self, table: Table) -> Table:
        return self._written(
            for_consumer(self.feed, table, self.no_totals), output_options(self.feed, self.target.output)
        )

    def _write_into(self, into: ConsumerSchema, report: Report, table: Table) -> Report:
        from tab2xml.feed.consumer import into_schema

        try:
            delivery = into_schema(self.feed, into, table, self._settings.rules)
        except InputError as error:
            return broken_report(self.feed, [str(error)])
        data = self._written(delivery.table, delivery.output(self.target.output))
        status = "repaired" if delivery.problems else report.status
        return replace(report, status=status, findings=(*report.findings, *delivery.problems), data=data)

    def _written(self, table: Table, output: OutputOptions) -> Table:
        if self.target.out or self.stream:
            replace(self.target, output=output).write([table], self.stream or len, stem=self.path.stem)
        return table

    def _accept_command(self) -> list[str]:
        command = ["tab2xml", "feed", "accept", str(self.path)]
        if self.page is None:
            return command
        return [*command, storable_url(str(self.page), self.path.stem) if is_url(self.page) else self._source or "PAGE"]

    def _delivery(self) -> str | None:
        """Equal digests mean that an unchanged page leaves nothing to write. None if that cannot be known."""
        target = self.target
        declared = replace(self.feed, table=None, fields=(), delivered=False, fetched=None, markup=None)
        digest = sha256(ascii((self._source, declared, self.changes, self.no_totals)).encode())
        if self.changes:
            return digest.hexdigest()
        several = len(target.formats) > 1 or target.output.xsd or target.output.xslt
        if several or not (target.out and Path(target.out).is_file()):
            return None
        digest.update(
            ascii((target.formats, replace(target.output, force=False))).encode() + Path(target.out).read_bytes()
        )
        return digest.hexdigest()
