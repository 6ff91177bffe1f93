"""A feed's URL and request headers. The feed file has only the `${NAME}` of the variable that holds each secret."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from urllib.parse import quote, unquote

from tab2xml.feed.model import Feed
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.sources import load_if_changed
from tab2xml.sources.http.headers import VARIABLE as HEADER_VARIABLE
from tab2xml.sources.http.headers import is_same_host
from tab2xml.sources.secrets import USER_AND_PASSWORD, secret_parameters
from tab2xml.sources.source import WEB_URL

_VARIABLE = lazy_pattern(r"\$\{([A-Za-z_]\w*)\}")
_PUBLIC_HEADERS = {"accept", "accept-language", "user-agent"}


def storable_url(url: str, feed_name: str) -> str:
    """`?key=k3y` becomes `?key=${PRICES_KEY}` in the feed `prices`. A user name and password are dropped."""
    url = USER_AND_PASSWORD.sub("://", url, count=1)
    for name, value in secret_parameters(url).items():
        if not _VARIABLE.search(value):
            url = url.replace(f"{name}={value}", f"{name}={_reference(unquote(value), feed_name, unquote(name))}")
    return url


def storable_headers(headers: Mapping[str, str] | Sequence[str], feed_name: str) -> tuple[str, ...]:
    """`X-Token: k3y` becomes `X-Token: ${PRICES_X_TOKEN}`. Any header but a few common ones may hold a secret."""
    lines, given = [], [headers] if isinstance(headers, str) else headers
    for line in map(": ".join, given.items()) if isinstance(given, Mapping) else given:
        name, _, value = map(str.strip, line.partition(":"))
        is_safe = name.lower() in _PUBLIC_HEADERS or HEADER_VARIABLE.search(value)
        lines.append(f"{name}: {value if is_safe else _reference(value, feed_name, name)}")
    return tuple(lines)


def needed_variables(url: str | None, headers: Sequence[str]) -> list[str]:
    in_headers = (braced or bare for line in headers for braced, bare in HEADER_VARIABLE.findall(line))
    return list(dict.fromkeys([*_VARIABLE.findall(url or ""), *in_headers]))


def _reference(secret: str, feed_name: str, name: str) -> str:
    """A variable that holds the secret already, else a new one."""
    holders = sorted(variable for variable, value in os.environ.items() if value == secret)
    made = re.sub(r"^(?=\d)|[^A-Z\d]+", "_", f"{feed_name}_{name}".upper())
    return f"${{{holders[0] if holders and made not in holders else made}}}"


def fetch(url: str, options: Options, conditions: dict[str, str]) -> tuple[Document | None, dict[str, str]]:
    """The page, or None if the conditions say that it is unchanged; and the conditions for the next request.

    A variable may stand anywhere in the URL, so its value is turned back into its name in all that comes of this.
    """
    values = {found[0]: _value_of(found[1]) for found in _VARIABLE.finditer(url)}

    def concealed(text: str) -> str:
        for variable, value in values.items():
            text = text.replace(value, variable).replace(unquote(value), variable)
        return text

    try:
        page, following = load_if_changed(_VARIABLE.sub(lambda found: values[found[0]], url), options, conditions)
    except InputError as error:
        if (message := concealed(str(error))) == str(error):
            raise
        raise InputError(message) from None
    return page and replace(page, source=concealed(page.source), url=page.url and concealed(page.url)), following


def _value_of(variable: str) -> str:
    if not (value := os.environ.get(variable)):
        raise UsageError(f"the feed needs the environment variable {variable}, which is not set")
    return quote(value, safe="%")


def is_url(page: object) -> bool:
    return isinstance(page, str) and bool(WEB_URL.match(page))


def remembered_url(feed: Feed) -> str:
    if feed.url is None:
        raise UsageError('give a PAGE: this feed was not learned from a URL, and its file has no "url"')
    return feed.url


def with_headers(feed: Feed, page: object, options: Options) -> Options:
    """The options with the feed's request headers, unless others are given or the page is on another host."""
    is_own = feed.url and is_url(page) and is_same_host(feed.url, str(page))
    return replace(options, http_headers=feed.http_headers) if is_own and not options.http_headers else options
