"""`--render`: loads a page in Chromium, waits for its tables, and reads what is then shown."""

import asyncio
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.async_api import Browser, CDPSession, Error, Page, Request, Response

from tab2xml.model.document import Options
from tab2xml.model.errors import IncompleteError, InputError, UsageError
from tab2xml.settings import Rules, load_rules
from tab2xml.sources.http.browser import RenderSettings, first_line, with_browser
from tab2xml.sources.http.headers import is_same_host, own_headers
from tab2xml.sources.http.replies import check_whole, content_type, reply_source
from tab2xml.sources.secrets import USER_AND_PASSWORD, without_secrets
from tab2xml.sources.source import WEB_URL, Source
from tab2xml.sources.style_sheets import LARGEST_SHEET, SheetsByAddress

SNAPSHOT = Path(__file__).with_name("snapshot.js").read_text(encoding="utf-8")
POLL_SECONDS = 0.1
CLOSING_SECONDS = 5
DATA_REQUESTS = ("document", "script", "stylesheet", "xhr", "fetch")


def render_page(page: Source, options: Options) -> Source:
    """`page` with the markup that its scripts have built, and the style sheets that it has loaded."""
    rules = load_rules(options.rules)
    visit = _Visit(page, options, rules, rules.built(_settings))
    return with_browser(visit.settings, visit.run)


def _settings(rules: Rules) -> RenderSettings:
    return RenderSettings(**rules.section("sources")["render"])


class _Visit:
    def __init__(self, source: Source, options: Options, rules: Rules, settings: RenderSettings) -> None:
        self._source, self._wait_for, self._rules, self.settings = source, options.wait_for, rules, settings
        location = source.location or ""
        # A script may not fetch a relative address from a page whose own has a password in it.
        self._url = USER_AND_PASSWORD.sub("://", location, count=1)
        self._headers = _basic_authorization(location) | own_headers(options)
        self._addresses = [self._url]
        self._pending: set[Request] = set()
        self._sheets: list[Response] = []
        self._reply: Response | None = None
        self._waiting_for = "the page"

    async def run(self, browser: Browser) -> Source:
        """Each page gets a context of its own, so that no cookie passes from one to the next."""
        context = await browser.new_context(
            service_workers="block", accept_downloads=False, locale="en-US", timezone_id="UTC"
        )
        try:
            async with asyncio.timeout(self.settings.deadline):
                context.set_default_timeout(0)
                return await self._read(await context.new_page())
        except TimeoutError:
            raise InputError(f"timed out after {self.settings.deadline:g} s, waiting for {self._waiting_for}") from None
        except Error as error:
            raise InputError(f"cannot be rendered: {first_line(error).partition(' at http')[0]}") from None
        finally:
            with suppress(Error, TimeoutError):
                await asyncio.wait_for(context.close(), CLOSING_SECONDS)

    async def _read(self, page: Page) -> Source:
        await self._check_selector(page)
        await self._watch(page)
        await page.goto(self._url, wait_until="commit")
        await self._wait(page)
        self._check_reply()
        markup: str = await page.evaluate(f"{SNAPSHOT}.markup()")
        found = replace(
            self._source, url=without_secrets(page.url, self._rules), style_sheets=await self._style_sheets(page)
        )
        headers = {"content-type": "text/html; charset=utf-8"}
        return reply_source(found, headers, markup.encode(errors="replace"), [*self._addresses, page.url], self._rules)

    async def _check_selector(self, page: Page) -> None:
        try:
            await page.locator(f"css={self._wait_for or '*'}").count()
        except Error:
            raise UsageError(f"--wait-for {self._wait_for!r} is not a CSS selector") from None

    async def _watch(self, page: Page) -> None:
        page.on("request", self._on_request)
        page.on("requestfinished", self._pending.discard)
        page.on("requestfailed", self._pending.discard)
        page.on("response", partial(self._on_response, page))
        if self._headers:
            # Playwright's own ways to add headers would also send them on after a redirect. This one asks at each step.
            session = await page.context.new_cdp_session(page)
            session.on("Fetch.requestPaused", partial(self._add_headers, session))
            await session.send("Fetch.enable")

    def _on_request(self, request: Request) -> None:
        if request.resource_type in DATA_REQUESTS:
            self._pending.add(request)
        if request.is_navigation_request():
            self._addresses.append(request.url)

    def _on_response(self, page: Page, response: Response) -> None:
        request = response.request
        if request.resource_type == "stylesheet" and response.ok:
            self._sheets.append(response)
        elif request.is_navigation_request() and request.frame == page.main_frame:
            self._reply = response

    async def _add_headers(self, session: CDPSession, paused: dict[str, Any]) -> None:
        request, answer = paused["request"], {"requestId": paused["requestId"]}
        if is_same_host(self._url, request["url"]):
            headers = {name.lower(): value for name, value in request["headers"].items()} | self._headers
            answer["headers"] = [{"name": name, "value": value} for name, value in headers.items()]
        with suppress(Error):  # the page has gone meanwhile
            await session.send("Fetch.continueRequest", answer)

    async def _wait(self, page: Page) -> None:
        settings, started = self.settings, monotonic()
        last, changed = None, started
        while True:
            self._check_reply()
            tables = await self._tables(page)
            if tables is None or tables != last or self._pending:
                last, changed = tables, monotonic()
            is_quiet = tables is not None and monotonic() - changed >= settings.quiet
            is_late = monotonic() - started >= settings.patience
            # Live figures never come to rest, and a page may have no table. A slow reply is waited for, though.
            is_ready = bool(tables or (self._wait_for and tables is not None))
            if (is_ready and (is_quiet or is_late)) or (is_quiet and is_late):
                return
            await asyncio.sleep(POLL_SECONDS)

    async def _tables(self, page: Page) -> str | None:
        """The text of the tables. None while the page is loading, or lacks what `--wait-for` names."""
        try:
            tables: str | None = await page.evaluate(f"{SNAPSHOT}.tables()")
            if tables is not None and self._wait_for and not await page.locator(f"css={self._wait_for}").count():
                self._waiting_for = repr(self._wait_for)
                return None
        except Error:
            if page.is_closed():
                raise
            return None  # a script is taking the browser to another page
        self._waiting_for = "the page" if tables is None else "its tables"
        return tables

    def _check_reply(self) -> None:
        reply = self._reply
        if reply is None or not WEB_URL.match(reply.url):
            raise InputError("cannot be rendered: the server sent no page")
        if not reply.ok:
            raise InputError(f"HTTP {reply.status} {reply.status_text}".strip())
        check_whole(reply.status, reply.headers)
        if reply.request.failure:
            raise IncompleteError(f"cut short: {reply.request.failure}")

    async def _style_sheets(self, page: Page) -> SheetsByAddress:
        """Each under the address that the page asked for, before any redirect."""
        sheets: dict[str, tuple[bytes, str | None]] = {}
        for response in self._sheets:
            request = response.request
            while request.redirected_from:
                request = request.redirected_from
            with suppress(Error):
                if response.request not in self._pending and len(body := await response.body()) <= LARGEST_SHEET:
                    sheets[request.url] = body, content_type(response.headers)[1]
        return SheetsByAddress(page.url, sheets)


def _basic_authorization(url: str) -> dict[str, str]:
    user_and_password = urlsplit(url).netloc.rpartition("@")[0]
    if not user_and_password:
        return {}
    name, _, password = map(unquote, user_and_password.partition(":"))
    return {"authorization": "Basic " + b64encode(f"{name}:{password}".encode()).decode()}
