"""What to do with each document, and the options for the workers that do it."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol, TypeVar

from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError, describe
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.settings import load_rules
from tab2xml.sources.source import Source

DEFAULT_TIMEOUT = 600
Item = TypeVar("Item", bound=Source)
Result = TypeVar("Result")
Result_co = TypeVar("Result_co", covariant=True)


@frozen_dataclass
class Workers:
    """The command line's options for where the work runs."""

    jobs: int | None = None
    """Local worker processes; by default one for each core that this process may use."""
    timeout: float | None = None
    """Seconds that one document may take. By default 600 in a batch, and no limit for a single document."""
    scheduler: str | None = None
    """The address of a Dask scheduler."""

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise UsageError(f"--jobs takes 1 or more, not {self.jobs}")
        if self.timeout is not None and not 0 < self.timeout < 10**6:
            raise UsageError(f"--timeout takes seconds above 0 and below a million, not {self.timeout:g}")


class Plan(Protocol[Item, Result_co]):
    """Picklable work. No method raises for a document's own fault."""

    @property
    def options(self) -> Options: ...

    def expand(self, item: Item) -> Iterator[Item]:
        """An archive's pages, or the page itself."""

    def perform(self, item: Item) -> Result_co: ...

    def failed(self, item: Item, cause: str) -> Result_co: ...


def portable(options: Options) -> Options:
    """`options` with the rules file read, so that a worker need not find it."""
    return replace(options, rules=load_rules(options.rules))


def attempt(plan: Plan[Item, Result], item: Item) -> Result:
    """Whatever goes wrong costs this document alone, but for wrong usage, which would fail them all."""
    try:
        return plan.perform(item)
    except UsageError:
        raise
    except Exception as error:
        if os.environ.get("TAB2XML_TRACEBACK"):
            import traceback

            traceback.print_exc()
        return plan.failed(item, describe(error).removeprefix(f"{item.label}: "))
