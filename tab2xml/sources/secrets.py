"""Takes passwords, keys, tokens and signatures out of a URL before it is shown or stored."""

import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import DEFAULT_RULES, Rules
from tab2xml.sources.source import ARCHIVE_SUFFIX, PAGE_SUFFIX

USER_AND_PASSWORD = lazy_pattern(r"://[^/?#]*@")
# In the query, in the fragment, or after `;` in the path, where Java servers put a session.
PARAMETER = lazy_pattern(r"([?&;#])([^?&;#=/]+)=([^&;#]*)")
# A parameter may hold a URL with secrets of its own, as `next=` does.
NESTING = 3
# A shorter value could stand after an `=` by chance, as in `colspan=2`.
SHORTEST_ECHO = 6


def without_secrets(url: str, rules: Rules = DEFAULT_RULES) -> str:
    """`https://me:pw@example.org/a?year=2024&api_key=k3y` gives `https://example.org/a?year=2024`."""
    return _cleaned(url, rules, NESTING)


def path_without_secrets(path: str, rules: Rules = DEFAULT_RULES) -> str:
    """wget keeps the query in the name of a saved file, and may add a suffix: `a?api_key=k3y.html` gives `a.html`."""
    if "?" not in path:
        return path
    found = PAGE_SUFFIX.search(path) or ARCHIVE_SUFFIX.search(path)
    suffix = found[0] if found else ""
    parts = path.removesuffix(suffix).split("/")
    return "/".join([without_secrets(part, rules) if "?" in part else part for part in parts]) + suffix


def secret_parameters(url: str, rules: Rules = DEFAULT_RULES) -> dict[str, str]:
    """The parameters that `without_secrets` takes out, with names and values as the URL spells them."""
    return {name: value for _, name, value in PARAMETER.findall(url) if _is_secret(name, value, rules)}


def without_echoes(content: bytes, addresses: Iterable[str], rules: Rules) -> bytes:
    """A page often repeats the query that it was asked with, as in the link to its next page.

    Each secret of `addresses` is emptied where it follows its `=`. The same text elsewhere may be data, and stays.
    """
    for value in {value for url in addresses for value in secret_parameters(url, rules).values()}:
        if len(value) >= SHORTEST_ECHO:
            spellings = sorted({value, unquote(value), quote(unquote(value), safe=""), quote(value, safe="")})
            either = b"|".join(re.escape(each.encode(errors="replace")) for each in spellings)
            content = re.sub(rb"(=|%%3[Dd])(?:%b)(?![\w%%-])" % either, rb"\1", content)
    return content


def _cleaned(url: str, rules: Rules, depth: int) -> str:
    def kept(parameter: re.Match[str]) -> str:
        lead, name, value = parameter.groups()
        if _is_secret(name, value, rules):
            return f"{lead}\0" if lead in "?#" else ""
        inner = unquote(value)
        if depth and (clean := _cleaned(inner, rules, depth - 1)) != inner:
            return f"{lead}{name}={quote(clean, safe='')}"
        return parameter[0]

    # The path is cleaned apart, since a value in it ends at the `?`.
    path, mark, query = USER_AND_PASSWORD.sub("://", url, count=1).partition("?")
    cleaned = PARAMETER.sub(kept, path) + PARAMETER.sub(kept, mark + query)
    # A NUL stands where the first parameter was: the next one takes its place, or else the `?` goes too.
    return re.sub(r"[?#]\0", "", re.sub(r"\0[&;]", "", cleaned))


def _is_secret(name: str, value: str, rules: Rules) -> bool:
    known = rules.section("sources")["secrets"]
    name, value = re.sub(r"[\W\d_]", "", unquote(name).lower()), unquote(value)
    if name.endswith(tuple(known["plain_endings"])):
        return False
    if name in known["ticker_names"] and re.fullmatch(known["ticker_value"], value):
        return False
    if name in known["names"] or name.endswith(tuple(known["endings"])):
        return True
    if name in known["likely_names"]:
        pattern = known["likely_value"]
    elif name.endswith(tuple(known["doubtful_endings"])):
        pattern = known["doubtful_value"]
    else:
        pattern = known["unlikely_value" if name in known["unlikely_names"] else "any_name_value"]
    return re.fullmatch(pattern, value) is not None
