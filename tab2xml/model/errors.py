"""Errors whose message is one line that a user can act on."""


class Tab2xmlError(Exception):
    """Base of every error that tab2xml raises on purpose."""


class InputError(Tab2xmlError):
    """A source cannot be read. The other sources of a run are not affected."""

    source = ""
    """Its name, once that is known. It leads the message."""

    @property
    def cause(self) -> str:
        return super().__str__()

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}" if self.source else self.cause


class LimitError(InputError):
    """A source is past a stated limit."""


class IncompleteError(InputError):
    """A page is empty or cut short, so its tables would have missing rows or wrong values."""


class NotHtmlError(InputError):
    """A source is in another format."""

    def __init__(self, kind: str, advice: str = "") -> None:
        super().__init__(kind, advice)
        self.kind = kind
        """What it is, such as `an Excel workbook (.xlsx)`."""

    @property
    def cause(self) -> str:
        return "not HTML but " + "".join(self.args)

    @property
    def is_workbook(self) -> bool:
        return "workbook" in self.kind


class OutputError(Tab2xmlError):
    """A result cannot be written, or does not fit its format."""


class UsageError(Tab2xmlError):
    """The options, or a rules file, make no sense."""


class MissingExtraError(UsageError):
    """A feature needs an optional dependency."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(feature, extra)

    def __str__(self) -> str:
        feature, extra = self.args
        return f"{feature} needs the '{extra}' extra: run pip install \".[{extra}]\" in a checkout of tab2xml"


def describe(error: Exception) -> str:
    """Any error as one line for a user."""
    if isinstance(error, Tab2xmlError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, MemoryError):
        return "out of memory"
    return f"unexpected {type(error).__name__}: {error} (set TAB2XML_TRACEBACK=1 to see where)"
