"""What commands print: data on stdout, everything else on stderr, and nothing that a terminal would obey."""

import sys
from collections.abc import Iterable

from tab2xml.model.errors import UsageError
from tab2xml.model.patterns import lazy_pattern

# Control characters, line separators, bidirectional overrides, and the surrogates of undecodable file names.
ACTIVE = lazy_pattern("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
ACTIVE_IN_DATA = lazy_pattern(rb"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]|\r(?!\n)|\xc2[\x80-\x9f]")


def inert(text: str) -> str:
    """`text` on one line, with control characters spelled out."""
    return ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(message: str) -> None:
    """One line on stderr."""
    print(inert(message), file=sys.stderr)


def complain(problem: object) -> None:
    """One line on stderr about something that went wrong."""
    say(f"tab2xml: {problem}")


def emit(data: bytes) -> None:
    """Data on stdout: byte for byte, except that a terminal gets control characters spelled out."""
    if sys.stdout.isatty():
        data = ACTIVE_IN_DATA.sub(lambda found: inert(found[0].decode()).encode(), data)
    # An unbuffered stdout may take only a part.
    rest = memoryview(data)
    while rest:
        rest = rest[sys.stdout.buffer.write(rest) :]
    sys.stdout.buffer.flush()


def check_stdout_takes(formats: Iterable[str]) -> None:
    """Refuse to write a binary format to a terminal."""
    from tab2xml.output.formats import BINARY_FORMATS

    if sys.stdout.isatty() and BINARY_FORMATS.intersection(formats):
        raise UsageError("that format is binary, and standard output is a terminal: give -o")


def counted(number: int, noun: str) -> str:
    """`1 table`, `2 tables`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
