"""Converts one document: the function that runs in this process, in a worker or on a cluster."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, fields, replace
from hashlib import sha256
from os.path import realpath
from pathlib import Path
from typing import NamedTuple

import tab2xml
from tab2xml.batch.outcome import Outcome
from tab2xml.batch.target import Target
from tab2xml.model.document import Document, Options
from tab2xml.model.table import Table
from tab2xml.output.formats import holds_one_table, render
from tab2xml.settings import load_rules
from tab2xml.sources import Source, load, unpack
from tab2xml.sources.streams import opened


@dataclass(frozen=True, slots=True)
class Job(Source):
    stem: str = ""
    """A page's outputs are this and a suffix. An archive's is what its pages' stems start with."""
    earlier: Mapping[str, Outcome] = field(default_factory=dict)
    """By stem, what an earlier run did with this page, or with this archive's pages."""

    @classmethod
    def of(cls, source: Source, stem: str = "", earlier: Mapping[str, Outcome] | None = None) -> "Job":
        found = {each.name: getattr(source, each.name) for each in fields(Source)}
        return cls(**found, stem=stem, earlier=earlier or {})


class Converted(NamedTuple):
    outcome: Outcome
    data: bytes = b""
    """For a stream."""
    tables: Sequence[Table] = ()
    """For merging."""


@dataclass(frozen=True, slots=True)
class Conversion:
    options: Options
    target: Target
    merge: bool
    settings_digest: bytes

    def expand(self, item: Job) -> Iterator[Job]:
        if not item.is_archive:
            yield item
            return
        from tab2xml.batch.stems import Stems

        with closing(Stems(has_compound_suffixes(self.target))) as stems:
            for page in unpack(item, self.options):
                stem = item.stem + stems.for_page(page.name) if page.name else ""
                yield Job.of(page, stem, {stem: item.earlier[stem]} if stem in item.earlier else None)

    def perform(self, item: Job) -> Converted:
        document = load(item, self.options)
        fingerprint = self._fingerprint(document)
        earlier = item.earlier.get(item.stem)
        if earlier and earlier.fingerprint == fingerprint and self._is_intact(earlier):
            return Converted(replace(earlier, status="unchanged"))
        from tab2xml.pipeline import analyse

        page = analyse(document, self.options)
        page.check_has(self.options)
        tables, target = page.tables, self.target
        outcome = Outcome(item.label, "converted", None, len(tables), page.skipped, item.stem, {}, fingerprint)
        if self.merge:
            return Converted(outcome, tables=tables)
        if target.out is None:
            return Converted(
                outcome, render(tables, target.formats[0], target.output, source=page.source, title=page.title)
            )
        files = target.files(tables, item.stem, page.source, page.title)
        if item.location and Path(item.location).is_symlink():
            target = replace(target, inputs=target.inputs | {realpath(item.location)})
        target.save(files)
        outputs = {path.removeprefix(f"{target.out}/"): sha256(content).hexdigest() for path, content in files}
        return Converted(replace(outcome, outputs=outputs))

    def failed(self, item: Job, cause: str) -> Converted:
        return Converted(Outcome(item.label, "failed", cause, stem=item.stem))

    def _fingerprint(self, document: Document) -> str:
        digest = sha256(self.settings_digest + ascii((document.source, document.encoding, document.url)).encode())
        content = document.content
        digest.update(content.encode(errors="surrogatepass") if isinstance(content, str) else content)
        return digest.hexdigest()

    def _is_intact(self, earlier: Outcome) -> bool:
        """An output may have been removed or edited, or rewritten by a run that was cut short."""
        try:
            for name, digest in earlier.outputs.items():
                with opened(Source(name, "", f"{self.target.out}/{name}"), self.options) as stream:
                    if sha256(stream.file.read()).hexdigest() != digest:
                        return False
        except OSError:
            return False
        return True


def has_compound_suffixes(target: Target) -> bool:
    return any(to == "wdc" or holds_one_table(to, target.output) for to in target.formats)


def settings_digest(options: Options, target: Target) -> bytes:
    """Of everything beside a document's content that its outputs depend on. Files count by what they hold."""
    stylesheet = Path(target.output.xslt).read_bytes() if target.output.xslt else b""
    settings = (
        tab2xml.__version__,
        replace(options, rules=None, table=options.addresses, grids=tuple(options.grids)),
        load_rules(options.rules).overrides,
        sorted(target.formats),
        replace(target.output, xslt=None),
    )
    return sha256(ascii(settings).encode() + stylesheet).digest()
