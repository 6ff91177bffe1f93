"""Downloads one address, and nothing that the page refers to."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from tempfile import SpooledTemporaryFile
from time import monotonic, sleep, time
from typing import IO

import httpx

from tab2xml.model.document import Options
from tab2xml.model.errors import InputError, LimitError
from tab2xml.settings import Rules, load_rules
from tab2xml.sources.source import without_credentials
from tab2xml.sources.streams import Stream, check_size

IN_MEMORY = 2**24
CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
# The body is kept as sent, and gzip is undone later, under the size limit.
HEADERS = {"User-Agent": "tab2xml", "Accept-Encoding": "gzip", "Accept": "text/html, */*;q=0.8"}


@dataclass(frozen=True, slots=True)
class HttpSettings:
    silence: float
    deadline: float
    retries: int
    retry_statuses: list[int]
    first_wait: float
    longest_wait: float
    redirects: int
    archive_factor: int


class PassingError(InputError):
    """A failure that may be gone on the next attempt."""

    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.wait = wait


def _settings(rules: Rules) -> HttpSettings:
    return HttpSettings(**rules.section("sources")["http"])


@contextmanager
def downloaded(
    url: str, options: Options, is_archive: bool, conditions: Mapping[str, str] | None = None
) -> Iterator[Stream]:
    settings = load_rules(options.rules).built(_settings)
    with (
        httpx.Client(
            headers={**HEADERS, **(conditions or {})}, timeout=settings.silence, verify=_certificates()
        ) as client,
        SpooledTemporaryFile(IN_MEMORY) as file,
    ):
        download = _Download(client, file, settings, options.max_bytes, is_archive)
        yield download.with_retries(url)


_certificates = cache(httpx.create_ssl_context)


@dataclass(frozen=True, slots=True)
class _Download:
    client: httpx.Client
    file: IO[bytes]
    settings: HttpSettings
    max_bytes: int
    is_archive: bool

    def with_retries(self, url: str) -> Stream:
        attempts = 0
        while True:
            try:
                return self._attempt(url)
            except PassingError as error:
                wait = self.settings.first_wait * 2**attempts if error.wait is None else error.wait
                attempts += 1
                if attempts > self.settings.retries:
                    raise InputError(f"{error} (attempts: {attempts})") from None
                if wait > self.settings.longest_wait:
                    raise InputError(f"{error}; try again in {wait:.0f} s") from None
                sleep(wait)

    def _attempt(self, url: str) -> Stream:
        try:
            request = self.client.build_request("GET", url)
            # httpx would read a redirect's body, however large.
            for _ in range(self.settings.redirects + 1):
                with closing(self.client.send(request, stream=True)) as response:
                    if response.next_request is None:
                        return self._received(response)
                    request = response.next_request
        except httpx.TimeoutException:
            raise PassingError(f"timed out: no answer for {self.settings.silence:g} s") from None
        except (httpx.NetworkError, httpx.RemoteProtocolError) as error:
            raise PassingError(f"connection failed: {error}") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise InputError(f"cannot be fetched: {error}") from None
        raise InputError(f"more than {self.settings.redirects} redirects")

    def _received(self, response: httpx.Response) -> Stream:
        if response.status_code == 304 and any(name in self.client.headers for name in CONDITIONS.values()):
            return Stream(self.file, unchanged=True)
        self._check(response)
        self._save(response)
        conditions = ((ask, response.headers.get(told, "")) for told, ask in CONDITIONS.items())
        usable = tuple((ask, value) for ask, value in conditions if value and value.isascii())
        return Stream(self.file, response.charset_encoding, without_credentials(str(response.url)), usable)

    def _check(self, response: httpx.Response) -> None:
        status = f"HTTP {response.status_code} {response.reason_phrase}".strip()
        if response.status_code in self.settings.retry_statuses:
            raise PassingError(status, _retry_after(response.headers.get("Retry-After", "")))
        if not response.is_success:
            raise InputError(status)
        if (coding := response.headers.get("Content-Encoding", "").lower()) in ("br", "zstd", "deflate"):
            raise InputError(f"the server sent the content coding {coding!r}, which was not asked for")

    def _save(self, response: httpx.Response) -> None:
        self.file.seek(0)
        self.file.truncate()
        deadline = monotonic() + self.settings.deadline
        for chunk in response.iter_raw():
            self.file.write(chunk)
            if self.is_archive:
                if self.file.tell() > (most := self.max_bytes * self.settings.archive_factor):
                    raise LimitError(f"larger than the size limit of {most:,} bytes a download (--max-bytes)")
                continue
            check_size(self.file.tell(), self.max_bytes)
            if monotonic() > deadline:
                raise InputError(f"timed out: not complete after {self.settings.deadline:g} s")
        self.file.seek(0)


def _retry_after(header: str) -> float | None:
    """Seconds, from either form in RFC 9110, section 10.2.3."""
    if header.isascii() and header.isdigit():
        return float(header)
    moment = parsedate_tz(header)
    return max(0.0, mktime_tz(moment) - time()) if moment else None
