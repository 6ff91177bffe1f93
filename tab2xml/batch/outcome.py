"""What became of each document of a conversion, and of the run."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Literal

from tab2xml.model.light_dataclass import frozen_dataclass, light_dataclass


@frozen_dataclass
class Failure:
    """A document that gave no result."""

    source: str
    cause: str

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


@frozen_dataclass
class Outcome:
    """One line of the manifest."""

    source: str
    status: Literal["converted", "unchanged", "failed", "kept"]
    """`unchanged` is for what `--resume` found done, and `kept` for a document of an earlier run into the folder."""
    error: str | None = None
    tables: int = 0
    layout: int = 0
    """Tables skipped as layout."""
    stem: str = ""
    """Its place in the output folder, without a suffix."""
    outputs: Mapping[str, str] = field(default_factory=dict)
    """The SHA-256 of each of its files, by its path in the output folder."""
    fingerprint: str = ""
    """The SHA-256 of the content, the options and the release of tab2xml."""
    style_sheets: Sequence[Sequence[str]] = ()
    """The hrefs of the sheets that were looked for beside the page. The fingerprint covers their content too."""
    mapping: Sequence[str] = ()
    """With `into`, lines that say which column went where."""
    problems: Sequence[str] = ()
    """With `into`, a line for each value, record or chosen table that could not be delivered."""


@light_dataclass
class Summary:
    converted: int = 0
    unchanged: int = 0
    tables: int = 0
    layout: int = 0
    failures: list[Failure] = field(default_factory=list)
    misfits: list[str] = field(default_factory=list)
    """A line for each table that `merge` left out."""
    incomplete: bool = False
    """Whether something that was asked for is not in the output: a chosen table, a page, a record or a value."""
    mapping: list[str] = field(default_factory=list)
    """With `into` and `merge`, lines about the one document that the pages became."""

    @property
    def documents(self) -> int:
        return self.converted + self.unchanged + len(self.failures)

    def add(self, outcome: Outcome) -> None:
        self.converted += outcome.status == "converted"
        self.unchanged += outcome.status == "unchanged"
        self.tables += outcome.tables
        self.layout += outcome.layout
        self.incomplete |= bool(outcome.problems)
        if outcome.error is not None:
            self.failures.append(Failure(outcome.source, outcome.error))
