"""What `-o` and `--to` mean for one set of tables."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import cast

from tab2xml.batch.overwriting import check_replaceable, check_unnamed, write_output
from tab2xml.model.errors import UsageError
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.table import Table
from tab2xml.output.formats import (
    DEFAULT_OUTPUT,
    SUFFIXES,
    Format,
    OutputOptions,
    check_output,
    format_of,
    holds_one_table,
    render,
    render_files,
)
from tab2xml.sources.source import URL, Source, Spec, spec_text

Stream = Callable[[bytes], object]
Files = list[tuple[str, bytes]]


@frozen_dataclass
class Target:
    out: str | None
    """An absolute path or an fsspec URL; None for a stream."""
    formats: tuple[Format, ...]
    output: OutputOptions
    is_folder: bool
    inputs: frozenset[str]
    """Real paths that must not be written."""

    @classmethod
    def of(
        cls,
        out: Spec | None,
        formats: str | Sequence[str] | None = None,
        output: OutputOptions = DEFAULT_OUTPUT,
        *,
        inputs: Iterable[Spec] = (),
        many: bool = False,
    ) -> "Target":
        """Check the options. `many` says that `out` is to take the files of several sources."""
        path = None if out is None or out == "-" else spec_text(out)
        named = format_of(path) if path and not _is_folder(path) else None
        wanted = tuple(dict.fromkeys([formats] if isinstance(formats, str) else formats or [named or "xml"]))
        for to in wanted:
            check_output(to, output)
        chosen = cast(tuple[Format, ...], wanted)
        if (output.xsd or output.xslt or output.schema) and "xml" not in chosen:
            raise UsageError("--xsd, --xslt and --schema are for XML: add --to xml")
        if output.schema:
            inputs = [*inputs, output.schema]
            output = replace(output, schema=Path(output.schema).absolute())
        if output.xslt:
            inputs = [*inputs, output.xslt]
            output = replace(output, xslt=Path(output.xslt).absolute())
        if path is None:
            if len(chosen) > 1 or output.xsd:
                raise UsageError(f"{'--xsd' if output.xsd else 'more than one --to'} writes several files: give -o")
            return cls(None, chosen, output, False, frozenset())
        several = len(chosen) > 1 or holds_one_table(chosen[0], output)
        is_folder = _is_folder(path) or (
            not named and not os.path.lexists(path) and (many or (several and not Path(path).suffix))
        )
        return cls(_absolute(path), chosen, output, is_folder, frozenset(map(os.path.realpath, inputs)))

    def write(self, tables: Sequence[Table], stream: Stream, *, stem: str = "tables") -> None:
        """Write tables that are one result, such as a union. In a folder, the files are named `stem`."""
        if self.out is None:
            stream(render(tables, self.formats[0], self.output))
        else:
            self.save(self.result_files(tables, stem))

    def result_files(self, tables: Sequence[Table], stem: str) -> Files:
        """The paths and contents for tables that are one result."""
        file = f"{self.out}/{stem}{SUFFIXES[self.formats[0]]}" if self.is_folder else self.out or ""
        return self._beside(file, tables, "", "", strict=not self.is_folder)

    def files(self, tables: Sequence[Table], stem: str, source: str, title: str) -> Files:
        """The paths and contents for the tables of one page."""
        if not self.is_folder:
            return self._beside(self.out or "", tables, source, title, strict=True)
        return [
            (f"{self.out}/{stem}{file.suffix}", file.content)
            for to in self.formats
            for file in render_files(tables, to, self.output, source=source, title=title)
        ]

    def save(self, files: Files) -> None:
        """Nothing is written if one of the files would replace an input, or a file that is no earlier output."""
        paths = dict(files).keys()
        for path, content in files:
            self.check_not_input(path)
            if not self.output.force:
                check_replaceable(path, content)
                if path != self.out and not self.is_folder:
                    check_unnamed(path, content, [self.out] if self.out in paths else paths - {path})
        for path, content in files:
            write_output(path, content, force=self.output.force)

    def check_not_input(self, path: str) -> None:
        if self.inputs and os.path.exists(path):  # noqa: PTH110
            real = os.path.realpath(path)
            # On a file system that ignores case, another spelling is the same file.
            alike = (each for each in self.inputs if each.casefold() == real.casefold() and Path(each).exists())
            if any(map(Path(real).samefile, alike)):
                raise UsageError(f"{path} is an input, and would be overwritten: write elsewhere")

    def _beside(self, file: str, tables: Sequence[Table], source: str, title: str, strict: bool) -> Files:
        """`file` takes the format that it names, or the only one. The others go beside it, under its stem."""
        named = format_of(file)
        own = self.formats[0] if len(self.formats) == 1 else named
        base = file.removesuffix(SUFFIXES[named] if named and file.endswith(SUFFIXES[named]) else Path(file).suffix)
        files: Files = []
        for to in self.formats:
            path = file if to == own else base + SUFFIXES[to]
            if holds_one_table(to, self.output) and (len(tables) <= 1 or (to == own and strict)):
                files.append((path, render(tables, to, self.output)))
                continue
            for made in render_files(tables, to, self.output, source=source, title=title):
                files.append((path if made.suffix == SUFFIXES[to] else base + made.suffix, made.content))
        if len(dict(files)) < len(files):
            raise UsageError(f"two outputs would both be {file}: choose another -o")
        return files


def check_apart(out: str, source: Source) -> None:
    """Refuse an output file that is this input."""
    with suppress(OSError):
        if source.location and Path(out).is_file() and Path(out).samefile(source.location):
            raise UsageError(f"{source.label} is an input, and would be overwritten: write elsewhere")


def _absolute(path: str) -> str:
    if not URL.match(path):
        return str(Path(path).absolute())
    from fsspec import url_to_fs

    try:
        url_to_fs(path)
    except (ImportError, ValueError) as error:
        raise UsageError(f"cannot write to {path.partition('://')[0]}://: {error}") from None
    return path.rstrip("/")


def _is_folder(path: str) -> bool:
    return path.endswith(("/", os.sep)) or os.path.isdir(path)  # noqa: PTH112
