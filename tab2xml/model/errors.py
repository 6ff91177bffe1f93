"""Errors whose message is one line that a user can act on."""


class Tab2xmlError(Exception):
    """Base of every error that tab2xml raises on purpose."""


class InputError(Tab2xmlError):
    """A source cannot be read. The other sources of a run are not affected."""


class LimitError(InputError):
    """A source is past a stated limit."""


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
