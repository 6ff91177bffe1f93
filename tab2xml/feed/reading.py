"""The reading options that a feed stores and applies to every page."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.settings import DEFAULT_RULES, Rules, load_rules

# These choose or overrule one table of one page. The feed remembers what they led to.
_FOR_ONE_PAGE = {"table", "select", "match", "all", "kind", "header_rows", "header_cols"}
_SECRET = {"http_headers"}
_DEFAULTS = Options()
STORED_OPTIONS = tuple(field.name for field in fields(Options) if field.name not in _FOR_ONE_PAGE | _SECRET)


def stored_options(options: Options) -> dict[str, Any]:
    """Rules are stored by their content, so that the feed does not depend on another file."""
    if not all(isinstance(grid, str) for grid in options.grids):
        raise UsageError("a feed file can name the built-in grid strategies, but cannot hold one of your own")
    rules = {name: dict(section) for name, section in load_rules(options.rules).overrides.items()}
    return {name: getattr(options, name) for name in STORED_OPTIONS} | {"rules": rules}


def reading_options(stored: Mapping[str, Any]) -> Options:
    for name, value in stored.items():
        default = {} if name == "rules" else getattr(_DEFAULTS, name)
        if not _is_like(value, default):
            raise UsageError(f'"reading" cannot have {value!r} as {name!r}')
    rules = Rules(stored["rules"], "the feed's rules") if stored.get("rules") else DEFAULT_RULES
    return Options(**{**stored, "rules": rules})


def _is_like(value: object, default: object) -> bool:
    if isinstance(default, tuple):
        return isinstance(value, list | tuple) and all(isinstance(item, str) for item in value)
    return isinstance(value, str | None) if default is None else type(value) is type(default)
