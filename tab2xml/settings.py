"""Loads and checks `rules/`: a file a section, which a user's rules file overrides key by key."""

import json
import re
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import tomli

from tab2xml.model.errors import UsageError
from tab2xml.model.patterns import lazy_pattern

FORMAT_VERSION = 1
_PACKAGE = Path(__file__).parent
# Installed, the rules are inside the package. In a checkout they are beside it.
RULES_FOLDER = (_PACKAGE if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent) / "rules"
_TINY, _HUGE = 1e-9, 1e9
# Keys that an earlier release had, by section. A rules file that names them still opens.
_RETIRED = {"training": ("correction", "fewest_to_correct")}
Section = Mapping[str, Any]
Built = TypeVar("Built")


class Rules:
    """The shipped rules with some overrides. Sections load when they are first used."""

    def __init__(self, overrides: Mapping[str, Section] | None = None, origin: str = "rules") -> None:
        self.overrides = dict(overrides or {})
        self._built: dict[Callable[..., Any], Any] = {}
        for name, section in self.overrides.items():
            if name not in _section_files():
                raise UsageError(f"{origin}: unknown key {name!r}; the sections are {', '.join(_section_files())}")
            _check(section, _shipped(name), origin, name)

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (self.overrides,)

    def section(self, name: str) -> Section:
        return _merged(_shipped(name), self.overrides.get(name, {}))

    def built(self, build: "Callable[[Rules], Built]") -> Built:
        """`build(self)`, made once: a stage's settings dataclass, compiled patterns or a model."""
        if build not in self._built:
            self._built[build] = build(self)
        result: Built = self._built[build]
        return result

    def pattern(self, text: str, flags: int = 0) -> re.Pattern[str]:
        """A regular expression from the rules. A user's may be wrong, so only the shipped ones wait until first use."""
        try:
            return re.compile(text, flags) if self.overrides else lazy_pattern(text, flags)
        except re.error as error:
            raise UsageError(f"the rules have a wrong regular expression: {error}, in {text!r:.80}") from None

    def with_overrides(self, overrides: Mapping[str, Section]) -> "Rules":
        return Rules(_merged(self.overrides, overrides))


DEFAULT_RULES = Rules()


def load_rules(rules: "str | PathLike[str] | Rules | None") -> Rules:
    """The rules for `--rules FILE|NAME`. A name is a file in `rules/profiles/`."""
    if rules is None or rules == "default":
        return DEFAULT_RULES
    if isinstance(rules, Rules):
        return rules
    profiles = {path.stem: path for path in (RULES_FOLDER / "profiles").glob("*.toml")}
    path = profiles.get(str(rules), Path(rules))
    if not path.is_file():
        raise UsageError(f"--rules {rules}: no such file, and the named rules are default, {', '.join(profiles)}")
    return _user_rules(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _user_rules(path: Path, _modified: int) -> Rules:
    try:
        overrides = _read(path)
    except (OSError, ValueError) as error:
        raise UsageError(f"{path}: not a rules file: {error}") from None
    if (version := overrides.pop("version", FORMAT_VERSION)) != FORMAT_VERSION:
        raise UsageError(f"{path}: rules format {version} is unknown to this release, which reads {FORMAT_VERSION}")
    for name, keys in _RETIRED.items():
        if isinstance(section := overrides.get(name), dict):
            overrides[name] = {key: value for key, value in section.items() if key not in keys}
    return Rules(overrides, str(path))


def _read(path: Path) -> dict[str, Any]:
    text = path.read_text(encoding="utf-8-sig")
    return json.loads(text) if text.lstrip().startswith("{") else tomli.loads(text)


@cache
def _section_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(RULES_FOLDER.iterdir()) if path.suffix in (".toml", ".json")}


@cache
def _shipped(name: str) -> Section:
    return _read(_section_files()[name])


def _merged(base: Section, overrides: Section) -> dict[str, Any]:
    merged = dict(base)
    for key, value in overrides.items():
        merged[key] = _merged(base[key], value) if isinstance(base.get(key), dict) else value
    return merged


def _kind(value: object) -> str:
    kinds = {bool: "true or false", int: "a whole number", float: "a decimal number", str: "a string", dict: "a table"}
    return "null" if value is None else kinds.get(type(value), f"a {type(value).__name__}")


def _check(value: Any, default: Any, origin: str, key: str) -> None:
    if type(value) is not type(default) and (type(default), type(value)) != (float, int):
        raise UsageError(f"{origin}: {key} must be {_kind(default)}, not {_kind(value)}")
    if isinstance(default, dict):
        for name, inner in value.items():
            if name not in default:
                raise UsageError(f"{origin}: unknown key '{key}.{name}'")
            _check(inner, default[name], origin, f"{key}.{name}")
    elif isinstance(default, list) and default and isinstance(default[0], str):
        for item in value:
            _check(item, default[0], origin, f"each item of {key}")
    elif type(default) in (int, float) and not key.startswith("weights."):
        lowest, highest = _range(key, default)
        if not lowest <= value <= highest:
            start = f"above 0 and at most {highest:,.0f}" if lowest == _TINY else f"from {lowest:g} to {highest:,.10g}"
            raise UsageError(f"{origin}: {key} must be {start}, not {value}")


def _range(key: str, default: float) -> tuple[float, float]:
    """The values that a key may have, as `rules/ranges.txt` explains."""
    for line in (RULES_FOLDER / "ranges.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            pattern, lowest, highest = line.split()
            if fnmatchcase(key, pattern):
                return float(lowest), float(highest)
    if default < 0:
        return -_HUGE, _HUGE
    if isinstance(default, int):
        return min(default, 1), _HUGE
    return (0, 1) if 0 < default < 1 else (_TINY if default > 1 else 0, _HUGE)
