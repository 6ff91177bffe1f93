"""Downloads one address, and nothing that the page refers to."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import field, replace
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from tempfile import SpooledTemporaryFile
from time import sleep, time
from typing import IO

import httpx

from tab2xml.model.document import Options
from tab2xml.model.errors import InputError, LimitError
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.settings import Rules, load_rules
from tab2xml.sources.http.deadline import Deadline
from tab2xml.sources.http.headers import is_same_host, own_headers
from tab2xml.sources.http.replies import check_whole, decoded_body, reply_source
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import Source
from tab2xml.sources.streams import check_size

IN_MEMORY = 2**24
CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
HEADERS = {"User-Agent": "tab2xml", "Accept": "text/html, */*;q=0.8"}


@frozen_dataclass
class HttpSettings:
    silence: float
    deadline: float
    retries: int
    retry_statuses: list[int]
    first_wait: float
    longest_wait: float
    redirects: int
    archive_factor: int
    slowest_archive: int


class TemporaryError(InputError):
    """A failure that may be gone on the next attempt."""

    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.wait = wait


def download_page(
    page: Source, options: Options, conditions: Mapping[str, str]
) -> tuple[Source | None, dict[str, str]]:
    """`page` with its content, or None if it is unchanged by `conditions`; and the conditions for next time."""
    rules = load_rules(options.rules)
    with _downloaded(page.location or "", options, conditions, is_archive=False) as (download, response):
        if response.status_code == httpx.codes.NOT_MODIFIED:
            return None, dict(conditions)
        # The body was kept as sent, so that it is decompressed under the size limit.
        body, _ = decoded_body(download.file.read(), response.headers, options.max_bytes)
    page = replace(page, url=without_secrets(str(response.url), rules))
    told = {ask: response.headers.get(name, "") for name, ask in CONDITIONS.items()}
    usable = {ask: value for ask, value in told.items() if value and value.isascii()}
    return reply_source(page, response.headers, body, download.addresses, rules), usable


@contextmanager
def downloaded_archive(url: str, options: Options) -> Iterator[IO[bytes]]:
    with _downloaded(url, options, {}, is_archive=True) as (download, _):
        yield download.file


def _settings(rules: Rules) -> HttpSettings:
    return HttpSettings(**rules.section("sources")["http"])


_certificates = cache(httpx.create_ssl_context)


@contextmanager
def _downloaded(
    url: str, options: Options, conditions: Mapping[str, str], is_archive: bool
) -> "Iterator[tuple[_Download, httpx.Response]]":
    settings = load_rules(options.rules).built(_settings)
    headers = {**HEADERS, "Accept-Encoding": "identity" if is_archive else "gzip", **conditions}
    with SpooledTemporaryFile(IN_MEMORY) as file:
        with (
            httpx.Client(headers=headers, verify=_certificates()) as client,
            closing(Deadline(settings.deadline)) as deadline,
        ):
            download = _Download(client, deadline, file, settings, own_headers(options), options.max_bytes, is_archive)
            response = download.with_retries(url)
        yield download, response


@frozen_dataclass
class _Download:
    client: httpx.Client
    deadline: Deadline
    file: IO[bytes]
    settings: HttpSettings
    own_headers: Mapping[str, str]
    max_bytes: int
    is_archive: bool
    addresses: list[str] = field(default_factory=list)
    """Each that was asked for, also after a redirect."""

    def with_retries(self, url: str) -> httpx.Response:
        attempts = 0
        while True:
            try:
                return self._attempt(url)
            except TemporaryError as error:
                self._check_time()
                wait = self.settings.first_wait * 2**attempts if error.wait is None else error.wait
                attempts += 1
                if attempts > self.settings.retries:
                    raise InputError(f"{error} (attempts: {attempts})") from None
                if wait > min(self.settings.longest_wait, self.deadline.remaining):
                    raise InputError(f"{error}; try again in {wait:.0f} s") from None
                sleep(wait)

    def _attempt(self, url: str) -> httpx.Response:
        try:
            request = self.client.build_request("GET", url)
            named = str(request.url)
            # httpx would read a redirect's body, however large, and pass our headers on to any host.
            for _ in range(self.settings.redirects + 1):
                with closing(self.client.send(self._prepared(request, named), stream=True)) as response:
                    if response.next_request is None:
                        self._receive(response)
                        return response
                    request = self._redirected(request, response.next_request.url)
        except httpx.TimeoutException:
            raise TemporaryError(f"timed out: no answer for {self.settings.silence:g} s") from None
        except (httpx.NetworkError, httpx.RemoteProtocolError) as error:
            raise TemporaryError(f"connection failed: {error}") from None
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise InputError(f"cannot be fetched: {error}") from None
        raise InputError(f"more than {self.settings.redirects} redirects")

    def _redirected(self, request: httpx.Request, url: httpx.URL) -> httpx.Request:
        """A fresh request, which has only the user name and password of the last one, and only on the same host."""
        if not url.userinfo and is_same_host(str(request.url), str(url)):
            url = url.copy_with(userinfo=request.url.userinfo)
        return self.client.build_request("GET", url)

    def _prepared(self, request: httpx.Request, named: str) -> httpx.Request:
        self.addresses.append(str(request.url))
        if is_same_host(named, str(request.url)):
            cookies = [self.own_headers.get("cookie"), request.headers.get("cookie")]
            request.headers.update(self.own_headers)
            if all(cookies):
                request.headers["cookie"] = "; ".join(filter(None, cookies))
        connect = min(self.settings.silence, max(self.deadline.remaining, 0.001))
        timeout = httpx.Timeout(self.settings.silence, connect=connect)
        request.extensions = {"trace": self.deadline.trace, "timeout": timeout.as_dict()}
        return request

    def _receive(self, response: httpx.Response) -> None:
        if response.status_code == 304 and any(name in self.client.headers for name in CONDITIONS.values()):
            return
        status = f"HTTP {response.status_code} {response.reason_phrase}".strip()
        if response.status_code in self.settings.retry_statuses:
            raise TemporaryError(status, _retry_after(response.headers.get("Retry-After", "")))
        if not response.is_success:
            raise InputError(status)
        check_whole(response.status_code, response.headers)
        self.file.seek(0)
        self.file.truncate()
        for chunk in response.iter_raw():
            self.file.write(chunk)
            if not self.is_archive:
                check_size(self.file.tell(), self.max_bytes)
            elif self.file.tell() > (most := self.max_bytes * self.settings.archive_factor):
                raise LimitError(f"larger than the size limit of {most:,} bytes a download (--max-bytes)")
            else:
                self.deadline.end += len(chunk) / max(1, self.settings.slowest_archive)
        # A reply without a stated length seems whole when its connection is shut down.
        self._check_time()
        self.file.seek(0)

    def _check_time(self) -> None:
        if self.deadline.has_passed:
            raise InputError(f"timed out: not complete after {self.settings.deadline:g} s")


def _retry_after(header: str) -> float | None:
    """Seconds, from either form in RFC 9110, section 10.2.3."""
    if header.isascii() and header.isdigit():
        return float(header)
    moment = parsedate_tz(header)
    return max(0.0, mktime_tz(moment) - time()) if moment else None
