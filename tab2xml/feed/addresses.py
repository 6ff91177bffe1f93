"""A feed's URL and request headers. The feed file has only the `${NAME}` of the variable that holds each secret."""

import os
import re
from collections.abc import Mapping
from urllib.parse import quote, unquote

from tab2xml.model.errors import UsageError
from tab2xml.sources.secrets import USER_AND_PASSWORD, secret_parameters

VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
_PUBLIC_HEADERS = {"accept", "accept-language", "user-agent"}


def storable_url(url: str, feed_name: str) -> str:
    """`?key=k3y` becomes `?key=${PRICES_KEY}` in the feed `prices`. A user name and password are dropped."""
    url = USER_AND_PASSWORD.sub("://", url, count=1)
    for name, value in secret_parameters(url).items():
        if not VARIABLE.search(value):
            url = url.replace(f"{name}={value}", f"{name}={_reference(unquote(value), feed_name, unquote(name))}")
    return url


def storable_headers(headers: Mapping[str, str], feed_name: str) -> dict[str, str]:
    return {
        name: value if name.lower() in _PUBLIC_HEADERS or VARIABLE.search(value) else _reference(value, feed_name, name)
        for name, value in headers.items()
    }


def _reference(secret: str, feed_name: str, name: str) -> str:
    """A variable that holds the secret already, else a new one."""
    holders = sorted(variable for variable, value in os.environ.items() if value == secret)
    made = re.sub(r"^(?=\d)|[^A-Z\d]+", "_", f"{feed_name}_{name}".upper())
    return f"${{{holders[0] if holders and made not in holders else made}}}"


def expanded(text: str, *, in_url: bool = False) -> str:
    def value_of(found: re.Match[str]) -> str:
        if not (value := os.environ.get(found[1])):
            raise UsageError(f"the feed needs the environment variable {found[1]}, which is not set")
        return quote(value, safe="%") if in_url else value

    return VARIABLE.sub(value_of, text)


def concealed(text: str, url: str) -> str:
    """`text` with the values of the variables in `url` turned back into their names, wherever in the URL they are."""
    for found in VARIABLE.finditer(url):
        text = text.replace(expanded(found[0], in_url=True), found[0]).replace(expanded(found[0]), found[0])
    return text
