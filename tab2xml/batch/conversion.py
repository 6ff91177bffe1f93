"""Converts one document: the function that runs in this process, in a worker or on a cluster."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import field, fields, replace
from hashlib import sha256
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import tab2xml
from tab2xml.batch.outcome import Outcome
from tab2xml.batch.own_files import Digests, digests, is_intact, save_in_folder
from tab2xml.batch.target import Target
from tab2xml.model.document import Document, Options
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.table import Table
from tab2xml.output.formats import holds_one_table, render, scale_remark
from tab2xml.settings import load_rules
from tab2xml.sources import Source, load, unpack
from tab2xml.sources.scripts import hint_at_scripts
from tab2xml.sources.style_sheets import RecordedSheets

if TYPE_CHECKING:
    from tab2xml.mapping.into.fields import SchemaMapping


@frozen_dataclass
class Job(Source):
    stem: str = ""
    """The path of its outputs without their suffix: `a/b` for `a/b.xml`. For an archive, the folder of its pages."""
    earlier: Mapping[str, Outcome] = field(default_factory=dict)
    """By stem, what an earlier run did with this page, or with this archive's pages."""

    @classmethod
    def of(cls, source: Source, stem: str = "", earlier: Mapping[str, Outcome] | None = None) -> "Job":
        found = {each.name: getattr(source, each.name) for each in fields(Source)}
        return cls(**found, stem=stem, earlier=earlier or {})

    @property
    def listed(self) -> Digests:
        """The files that earlier runs wrote in this page's place."""
        return self.earlier[self.stem].outputs if self.stem in self.earlier else {}


class Converted(NamedTuple):
    outcome: Outcome
    data: bytes = b""
    """For a stream."""
    tables: Sequence[Table] = ()
    """For merging."""
    scale_remark: str = ""


@frozen_dataclass
class Conversion:
    options: Options
    target: Target
    merge: bool
    settings_digest: bytes
    resume: bool = False
    has_manifest: bool = False
    """Whether a manifest says which files in the output folder are ours."""
    into: "SchemaMapping | None" = None

    def expand(self, item: Job) -> Iterator[Job]:
        if not item.is_archive:
            yield item
            return
        from tab2xml.batch.output_names import OutputNames

        with closing(OutputNames(has_compound_suffixes(self.target))) as stems:
            for page in unpack(item, self.options):
                stem = item.stem + stems.for_page(page.name) if page.name else ""
                yield Job.of(page, stem, {stem: item.earlier[stem]} if stem in item.earlier else None)

    def perform(self, item: Job) -> Converted:
        document = load(item, self.options)
        earlier = item.earlier.get(item.stem)
        if self.resume and earlier and self._is_done(document, earlier):
            return Converted(replace(earlier, status="unchanged"))
        from tab2xml.pipeline import analyse

        sheets = RecordedSheets(document.style_sheets)
        # A schema takes one table of the page, so the others need not be finished.
        is_raw = self.into is not None and not self.options.chooses
        page = analyse(replace(document, style_sheets=document.style_sheets and sheets), self.options, raw=is_raw)
        page.check_has(self.options)
        if item.location:  # not for each page of a crawl
            hint_at_scripts(document, page, self.options)
        tables, target = page.tables, self.target
        outcome = Outcome(
            item.label,
            "converted",
            tables=len(tables),
            layout=page.skipped,
            stem=item.stem,
            fingerprint=self._fingerprint(document, sheets.texts.values()),
            style_sheets=list(sheets.texts),
        )
        if self.into:
            from tab2xml.mapping.into.delivery import deliver

            rules, as_xml = load_rules(self.options.rules), "xml" in target.formats
            delivery = deliver(tables, self.into, rules, chosen=self.options.chooses, as_xml=as_xml, finish=page.finish)
            tables, target = [delivery.table], replace(target, output=delivery.output(target.output))
            outcome = replace(outcome, tables=1, mapping=delivery.report, problems=delivery.problems)
        if self.merge:
            return Converted(outcome, tables=tables)
        remark = scale_remark(tables, target.formats, target.output)
        if target.out is None:
            data = render(tables, target.formats[0], target.output, source=page.source, title=page.title)
            return Converted(outcome, data, scale_remark=remark)
        files = target.files(tables, item.stem, page.source, page.title)
        if item.location and Path(item.location).is_symlink():
            target = replace(target, inputs=target.inputs | {realpath(item.location)})
        if self.has_manifest:
            return Converted(replace(outcome, outputs=save_in_folder(target, files, item.listed)), scale_remark=remark)
        target.save(files)
        return Converted(replace(outcome, outputs=digests(target.out, files)), scale_remark=remark)

    def failed(self, item: Job, cause: str) -> Converted:
        """The files of an earlier run stay, and so they stay listed."""
        return Converted(Outcome(item.label, "failed", cause, stem=item.stem, outputs=item.listed))

    def _is_done(self, document: Document, earlier: Outcome) -> bool:
        sheets = (document.style_sheet(*hrefs) for hrefs in earlier.style_sheets)
        return earlier.fingerprint == self._fingerprint(document, sheets) and is_intact(
            self.target.out, earlier.outputs
        )

    def _fingerprint(self, document: Document, style_sheets: Iterable[str | None]) -> str:
        digest = sha256(
            self.settings_digest
            + ascii((document.source, document.encoding, document.url, document.media_type)).encode()
        )
        for content in document.content, *(f"\0{sheet or ''}" for sheet in style_sheets):
            digest.update(content.encode(errors="surrogatepass") if isinstance(content, str) else content)
        return digest.hexdigest()


def has_compound_suffixes(target: Target) -> bool:
    return any(to == "wdc" or holds_one_table(to, target.output) for to in target.formats)


def settings_digest(options: Options, target: Target, into: "SchemaMapping | None" = None) -> bytes:
    """A hash of all that the outputs depend on, apart from the document. A file counts by its content."""
    files = [Path(file).read_bytes() for file in (target.output.xslt, target.output.schema) if file]
    settings = (
        tab2xml.__version__,
        replace(options, rules=None, table=options.addresses, grids=tuple(options.grids)),
        load_rules(options.rules).overrides,
        sorted(target.formats),
        replace(target.output, xslt=None, schema=None, force=False),
    )
    return sha256(ascii(settings).encode() + b"".join(files) + (into.digest() if into else b"")).digest()
