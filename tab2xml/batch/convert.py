"""`convert`: sources to a stream, a file, a mirrored folder or one merged data set."""

import os
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import fields, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeVar

from tab2xml.batch.conversion import Conversion, Converted, Job, has_compound_suffixes, settings_digest
from tab2xml.batch.dispatch import head_start, run
from tab2xml.batch.outcome import Outcome, Summary
from tab2xml.batch.own_files import save_in_folder
from tab2xml.batch.plan import Workers, portable
from tab2xml.batch.target import Stream, Target, check_apart
from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.model.remarks import remark
from tab2xml.model.table import Table
from tab2xml.output.files import descriptor_of, write_atomically
from tab2xml.output.formats import OutputOptions, format_of, is_long, scale_remark
from tab2xml.settings import load_rules
from tab2xml.sources import Source, Spec, Specs, find_sources, unpack
from tab2xml.sources.find import is_folder, names_archive, names_many, spec_list
from tab2xml.sources.source import URL

if TYPE_CHECKING:
    from tab2xml.batch.manifest import FolderManifest, Manifest
    from tab2xml.mapping.into.fields import SchemaMapping

Group = TypeVar("Group", Options, OutputOptions, Workers)
# Hidden, so that `out/*.jsonl` is the data alone.
MANIFEST_STEM = ".manifest"
MERGED_STEM = "merged"
LINE_FORMATS = ("jsonl", "triples", "wdc")


def convert(
    sources: Specs,
    out: Spec | IO[bytes],
    *,
    to: str | Sequence[str] | None = None,
    merge: bool = False,
    into: Spec | None = None,
    resume: bool = False,
    manifest: Spec | None = None,
    watch: Callable[[Outcome], object] | None = None,
    **keywords: Any,
) -> Summary:
    """What `tab2xml convert SOURCES -o OUT` does; `out` may also be a binary file.

    The other keywords are the fields of `Options`, `OutputOptions` and `Workers`. `watch` is called after each
    document. A document that fails does not raise: it is in the summary's `failures`.
    """
    options, output, workers = _take(Options, keywords), _take(OutputOptions, keywords), _take(Workers, keywords)
    if keywords:
        raise TypeError(f"convert() got an unexpected keyword argument {next(iter(keywords))!r}")
    specs = spec_list(sources)
    path, stream = _path_or_stream(out)
    many = len(specs) != 1 or names_many(specs[0])
    target = Target.of(path, to, output, inputs=[*_named_inputs(specs, options), *filter(None, [into])], many=many)
    if resume and (merge or not target.is_folder):
        raise UsageError("--resume needs -o FOLDER, and does not go with --merge")
    if resume and manifest is None and URL.match(target.out or ""):
        raise UsageError("--resume with a remote -o needs --manifest FILE on this machine")
    with ExitStack() as stack:
        found = _found(specs, target, options, may_be_several=many and not merge)
        # Reading an XSD takes about as long as starting a worker.
        found, started = (found, []) if into is None else head_start(found, workers, stack)
        mapping = None if into is None else _load_mapping(into, output)
        digest = settings_digest(options, target, mapping)
        of_folder, manifests = _open_manifests(manifest, target, stack)
        conversion = Conversion(portable(options), target, merge, digest, resume, of_folder is not None, mapping)
        jobs = _placed(found, target, of_folder, _is_one_archive(specs), merge)
        watchers = [*(each.add for each in manifests), *filter(None, [watch])]
        summary, tables = _gathered(run(conversion, jobs, workers, started), stream, watchers)
        if merge and summary.converted:
            _write_merged(tables, conversion, stream, summary, of_folder)
        for each in manifests:
            each.finish()
        if of_folder and "parquet" in target.formats and not merge and not URL.match(target.out or ""):
            from tab2xml.batch.like_parquet import widen_like_files

            widen_like_files(target.out or "", of_folder, manifests)
    return summary


def _load_mapping(into: Spec, output: OutputOptions) -> "SchemaMapping":
    from tab2xml.mapping.into.mapping_file import load_mapping

    if output.xsd or output.style != "named":
        raise UsageError("--xsd and --style are for tab2xml's own XML, and do not go with --into")
    return load_mapping(into)


def _path_or_stream(out: Spec | IO[bytes]) -> tuple[Spec | None, Stream]:
    if not isinstance(out, str | os.PathLike):
        return None, out.write
    # `/dev/stdout` is a stream of this process, and would be another one in a worker.
    return (out, _no_stream) if descriptor_of(out) is None else (None, partial(write_atomically, out))


def _take(group: type[Group], keywords: dict[str, Any]) -> Group:
    return group(**{each.name: keywords.pop(each.name) for each in fields(group) if each.name in keywords})


def _no_stream(_data: bytes) -> None:
    raise UsageError("convert() writes to a path or a binary file; for standard output pass sys.stdout.buffer")


def _named_inputs(specs: list[str], options: Options) -> Iterator[Spec]:
    """The inputs that an output could be named like. What a folder or a glob gives counts only by its suffix."""
    if isinstance(options.rules, str | os.PathLike):
        yield options.rules
    local = [spec for spec in specs if not URL.match(spec) and not is_folder(spec)]
    for source in find_sources(local):
        if source.location and (format_of(source.location) or source.location.endswith(".xsd")):
            yield source.location


def _is_one_archive(specs: list[str]) -> bool:
    return len(specs) == 1 and names_archive(specs[0])


def _found(specs: list[str], target: Target, options: Options, *, may_be_several: bool) -> Iterable[Source]:
    """The sources, once it is clear that the target can take them."""
    found: Iterator[Source] = find_sources(specs, rules=load_rules(options.rules))
    if target.out and not target.is_folder:
        found = _apart_from(target.out, found)
    if not may_be_several or target.is_folder or (target.out is None and target.formats[0] in LINE_FORMATS):
        return found
    pages = list(islice(chain.from_iterable(unpack(source, options) for source in found), 2))
    if len(pages) > 1:
        place = f"{Path(target.out).name} is one file" if target.out else "standard output takes one"
        raise UsageError(
            f"there are several documents, and {place}: give -o FOLDER, unite like tables with --merge, "
            "or stream --to jsonl"
        )
    return pages


def _apart_from(out: str, sources: Iterable[Source]) -> Iterator[Source]:
    for source in sources:
        check_apart(out, source)
        yield source


def _open_manifests(
    named: Spec | None, target: Target, stack: ExitStack
) -> "tuple[FolderManifest | None, list[Manifest]]":
    """The manifest of the output folder, if it has one, and all manifests of the run."""
    if named is None and not target.is_folder:
        return None, []
    from tab2xml.batch.manifest import FolderManifest, Manifest

    path = None if named is None else Path(named).absolute()
    if target.out == str(path):
        raise UsageError("--manifest and -o name the same file")
    of_folder = None
    if target.out and target.is_folder:
        own = path if URL.match(target.out) else Path(target.out, f"{MANIFEST_STEM}.jsonl")
        if own and path and own.resolve() == path.resolve():
            path = None
        of_folder = FolderManifest(own, target.out, path) if own else None
    manifests: list[Manifest] = [each for each in (of_folder, Manifest(path) if path else None) if each]
    for each in manifests:
        stack.enter_context(closing(each)).start()
    return of_folder, manifests


def _placed(
    sources: Iterable[Source], target: Target, earlier: "FolderManifest | None", one_archive: bool, merge: bool
) -> Iterator[Job]:
    """Each source with its place in the output folder."""
    if merge or not target.is_folder:
        yield from map(Job.of, sources)
        return
    from tab2xml.batch.output_names import OutputNames

    with closing(OutputNames(has_compound_suffixes(target))) as stems:
        stems.for_folder(MANIFEST_STEM)
        for source in sources:
            if not source.is_archive:
                stem = stems.for_page(source.name)
            elif one_archive:
                stem = ""
            else:
                # Converting in place, the archive itself has the folder's name.
                in_the_way = Path(f"{target.out}/{source.name}").is_file()
                stem = stems.for_folder(f"{source.name}.pages" if in_the_way else source.name) + "/"
            yield Job.of(source, stem, earlier.earlier(stem) if earlier else None)


def _gathered(
    results: Generator[Converted, None, None], stream: Stream, watchers: Sequence[Callable[[Outcome], object]]
) -> tuple[Summary, list[Table]]:
    summary = Summary()
    tables: list[Table] = []
    has_remarked = False
    with closing(results):
        for result in results:
            if result.data:
                stream(result.data)
            if result.scale_remark and not has_remarked:
                remark(result.outcome.source, result.scale_remark)
                has_remarked = True
            tables += result.tables
            summary.add(result.outcome)
            for watcher in watchers:
                watcher(result.outcome)
    return summary, tables


def _write_merged(
    tables: list[Table], conversion: Conversion, stream: Stream, summary: Summary, manifest: "FolderManifest | None"
) -> None:
    target, rules = conversion.target, load_rules(conversion.options.rules)
    if conversion.into:
        from tab2xml.mapping.into.delivery import combine

        delivery = combine(tables, conversion.into, rules, as_xml="xml" in target.formats)
        tables, target = [delivery.table], replace(target, output=delivery.output(target.output))
        summary.mapping = delivery.report + delivery.problems
        summary.incomplete |= bool(delivery.problems)
    elif conversion.options.chooses and all(is_long(to, target.output) for to in target.formats):
        from tab2xml.output.measures import unshown_scales

        # The long form has the same columns for any table, so none of those chosen is left out.
        if not target.output.text and len({frozenset(unshown_scales(table)) for table in tables}) > 1:
            target = replace(target, output=replace(target.output, apply_scale=True))
    elif tables:
        from tab2xml.mapping.unite import merge

        united = merge(tables, rules)
        # Unless the user chose them, a page's other tables are no loss. A page that gave nothing is one.
        left = Counter(misfit.table.context.source for misfit in united.misfits)
        found = Counter(table.context.source for table in tables)
        summary.incomplete = any(conversion.options.chooses or left[page] == found[page] for page in left)
        tables, summary.misfits = [united.table], list(map(str, united.misfits))
    if line := scale_remark(tables, target.formats, target.output):
        remark("", line)
    if manifest is None:
        target.write(tables, stream, stem=MERGED_STEM)
        return
    earlier = manifest.earlier(MERGED_STEM).get(MERGED_STEM)
    outputs = save_in_folder(target, target.result_files(tables, MERGED_STEM), earlier.outputs if earlier else {})
    manifest.add(Outcome("", "converted", tables=len(tables), stem=MERGED_STEM, outputs=outputs))
