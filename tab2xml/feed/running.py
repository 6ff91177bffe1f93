"""A run: lock, fetch, verify, deliver, and only then remember."""

import os
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from tab2xml.batch.target import Stream, Target
from tab2xml.feed.api import remembered_url
from tab2xml.feed.delivery import changed_records, remembered_table
from tab2xml.feed.model import Delivered, Feed, Fetched
from tab2xml.feed.report import Report, column_reports
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.step import broken_report, step
from tab2xml.feed.storage.feed_file import load_feed, save_feed
from tab2xml.feed.storage.history import WAIT, History, history_path, locked
from tab2xml.model.document import Document
from tab2xml.model.errors import InputError, Tab2xmlError, UsageError
from tab2xml.model.table import Table
from tab2xml.output.files import write_atomically
from tab2xml.output.formats import DEFAULT_OUTPUT, OutputOptions
from tab2xml.page.parse import decode
from tab2xml.settings import load_rules
from tab2xml.sources import load_if_changed
from tab2xml.sources.readable import Readable, document
from tab2xml.sources.source import WEB_URL, Spec, without_credentials


def run(
    feed: Spec,
    page: Readable | None = None,
    out: Spec | None = None,
    *,
    to: str | list[str] | None = None,
    output: OutputOptions = DEFAULT_OUTPUT,
    changes: bool = False,
    report: Spec | None = None,
    wait: float = WAIT,
    stream: Stream | None = None,
) -> Report:
    """Read `page`, or the feed's URL, and deliver it to `out` or `stream`, and as `Report.data`.

    A broken feed is a status, not an exception: nothing is delivered, and nothing is learned.
    """
    path = Path(feed)
    load_feed(path)
    inputs = [path, history_path(path), *([page] if isinstance(page, str | os.PathLike) else [])]
    target = Target.of(out, to, output, inputs=inputs)
    if report is not None:
        Target.of(report, "json", inputs=inputs).check_not_input(os.fspath(report))
        if target.out and Path(report).resolve() == Path(target.out).resolve():
            raise UsageError(f"{report} cannot be both the output and the report")
    with locked(path, wait) as history:
        stored = load_feed(path)
        this = _Run(path, stored, remembered_url(stored) if page is None else page, history, target, changes, stream)
        try:
            result = this.perform()
        except Tab2xmlError as error:
            history.add(this.source, "failed", None, (str(error),))
            raise
        history.add(this.source, result.status, None if result.data is None else len(result.data), result.findings)
        if report is not None:
            write_atomically(report, result.to_json())
    return result


class _Run:
    def __init__(
        self,
        path: Path,
        feed: Feed,
        page: Readable,
        history: History,
        target: Target,
        changes: bool,
        stream: Stream | None,
    ) -> None:
        self._path, self._feed, self._page, self._history = path, feed, page, history
        self._target, self._changes, self._stream = target, changes, stream
        self._options = feed.reading.options()
        self._settings = load_rules(self._options.rules).built(FeedSettings.of)
        self.source = without_credentials(os.fspath(page)) if isinstance(page, str | os.PathLike) else ""

    def perform(self) -> Report:
        if not (isinstance(self._page, str) and WEB_URL.match(self._page)):
            return self._read(document(self._page, self._options), {})
        fetched = self._feed.fetched
        current = fetched is not None and fetched.delivery == self._delivery()
        try:
            page, conditions = load_if_changed(
                self._page, self._options, fetched.conditions if fetched and current else {}
            )
        except InputError as error:
            return broken_report(self._feed, [str(error)])
        return self._read(page, conditions) if page else self._not_modified()

    def _read(self, page: Document, conditions: dict[str, str]) -> Report:
        feed, settings = self._feed, self._settings
        following, report, lost_fields = step(feed, page, self._history.held_pages(), self._options, settings)
        if lost_fields:
            self._history.hold(decode(page, self._options), settings.fields.held_pages)
        elif report.data is not None:
            self._history.release_pages()
        if report.data is None:
            return report
        if self._changes:
            report = replace(report, data=changed_records(feed, self._delivered_before(), report.data))
        # The output goes first: a run that dies in between delivers the same again, and loses nothing.
        self._write(report.data)
        fetched = (
            Fetched(conditions=conditions, delivery=delivery) if conditions and (delivery := self._delivery()) else None
        )
        save_feed(self._path, replace(following, delivered=True, fetched=fetched))
        return report

    def _delivered_before(self) -> Table | None:
        feed, delivered = self._feed, self._feed.delivered
        if isinstance(delivered, Delivered):
            feed = replace(feed, table=delivered.table, fields=delivered.fields)
        return remembered_table(feed, self._settings) if delivered else None

    def _not_modified(self) -> Report:
        feed, data = self._feed, None
        if self._changes:
            last = remembered_table(feed, self._settings)
            self._write(data := changed_records(feed, last, last))
        index = feed.table.index if feed.table else None
        return Report("ok", index, ("the page is not modified",), column_reports(feed), data)

    def _write(self, table: Table | None) -> None:
        if table is not None and (self._target.out or self._stream):
            self._target.write([table], self._stream or len, stem=self._path.stem)

    def _delivery(self) -> str | None:
        """Equal digests mean that an unchanged page leaves nothing to write. None if that cannot be known."""
        target = self._target
        digest = sha256(ascii((self.source, self._feed.columns, self._feed.reading, self._changes)).encode())
        if self._changes:
            return digest.hexdigest()
        several = len(target.formats) > 1 or target.output.xsd or target.output.xslt
        if several or not (target.out and Path(target.out).is_file()):
            return None
        digest.update(ascii((target.formats, target.output)).encode() + Path(target.out).read_bytes())
        return digest.hexdigest()
