"""The user's own request headers (`-H`): their values, and where they may be sent."""

import os
import re
from collections.abc import Mapping
from urllib.parse import urlsplit

from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.model.patterns import lazy_pattern

NAME = lazy_pattern(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
VALUE = lazy_pattern(r"[\t -~]*")
# `$NAME` counts only in capitals and at the start of a word, since cookies hold texts such as `s17$o1`.
VARIABLE = lazy_pattern(r"\$\{(\w+)\}|(?<![^\s=])\$([A-Z_][A-Z0-9_]*)\b")
DEFAULT_PORTS = {"http": 80, "https": 443}


def own_headers(options: Options) -> dict[str, str]:
    """By name in lower case, with variables of the environment filled in. No message shows a value."""
    given = options.http_headers
    lines = [given] if isinstance(given, str) else given
    headers: dict[str, str] = {}
    for line in map(": ".join, lines.items()) if isinstance(lines, Mapping) else lines:
        name, colon, value = line.partition(":")
        if not colon or not NAME.fullmatch(name):
            raise UsageError("-H takes 'Name: value'")
        value = VARIABLE.sub(_from_environment, value).strip()
        if not VALUE.fullmatch(value):
            raise UsageError(f"the value of the header {name} must be one line of ASCII")
        name = name.lower()
        headers[name] = f"{headers[name]}{';' if name == 'cookie' else ','} {value}" if name in headers else value
    return headers


def is_same_host(named: str, url: str) -> bool:
    """Whether `url` is on the host and port of `named`, or is the same host's step up from http to https."""
    first, second = _origin(named), _origin(url)
    return first == second or (first, second) == (("http", first[1], 80), ("https", first[1], 443))


def _origin(url: str) -> tuple[str, str | None, int | None]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or DEFAULT_PORTS.get(parts.scheme)


def _from_environment(variable: re.Match[str]) -> str:
    name = variable[1] or variable[2]
    if not os.environ.get(name):
        raise UsageError(f"-H needs the environment variable {name}, which is not set")
    return os.environ[name]
