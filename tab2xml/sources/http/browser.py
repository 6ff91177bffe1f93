"""The one Chromium of this process, driven by Playwright from a thread of its own.

The thread lets the caller be anywhere, also in a notebook, whose event loop is already running.
The browser ends with the process: Playwright's driver closes it when its pipe is closed.
"""

import asyncio
import os
import shutil
import threading
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from playwright.async_api import Browser, Error, Playwright, async_playwright

from tab2xml.model.errors import UsageError
from tab2xml.model.light_dataclass import frozen_dataclass

Result = TypeVar("Result")
# The browser is to ask for the page and what the page needs, and for nothing of its own.
FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
)
NO_BROWSER = "--render needs Chromium: run playwright install chromium, or name its program in TAB2XML_BROWSER"


@frozen_dataclass
class RenderSettings:
    browser: str
    programs: list[str]
    sandbox: bool
    deadline: float
    quiet: float
    patience: float


def with_browser(settings: RenderSettings, work: Callable[[Browser], Awaitable[Result]]) -> Result:
    """Start the browser if it is not running, and wait for `work`."""
    with _starting:
        driver = _driver(os.getpid())

    async def run() -> Result:
        return await work(await driver.browser(settings))

    future = asyncio.run_coroutine_threadsafe(run(), driver.loop)
    try:
        return future.result()
    finally:
        future.cancel()


def first_line(error: Error) -> str:
    """Playwright's message without the name of its method, and without its log."""
    return error.message.partition("\n")[0].split(": ", 1)[-1]


class _Driver:
    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self._lock = asyncio.Lock()
        self._playwright: Playwright | None = None
        self._browser: Browser | None = None

    async def browser(self, settings: RenderSettings) -> Browser:
        async with self._lock:
            self._playwright = self._playwright or await async_playwright().start()
            program = _program(settings, self._playwright.chromium.executable_path)
            if not (self._browser and self._browser.is_connected()):
                sandbox = settings.sandbox and not (hasattr(os, "geteuid") and os.geteuid() == 0)
                try:
                    self._browser = await self._playwright.chromium.launch(
                        executable_path=program, args=FLAGS, chromium_sandbox=sandbox
                    )
                except Error as error:
                    advice = "; if its sandbox is forbidden here, set sources.render.sandbox = false in --rules"
                    raise UsageError(f"{program} does not start: {first_line(error)}{advice * sandbox}") from None
            return self._browser


_starting = threading.Lock()


@cache
def _driver(_process: int) -> _Driver:
    """One for each process, since a thread does not survive a fork."""
    return _Driver()


def _program(settings: RenderSettings, playwrights_own: str) -> str:
    named = settings.browser or os.environ.get("TAB2XML_BROWSER")
    if not named and Path(playwrights_own).is_file():
        return playwrights_own
    if found := next(filter(None, map(shutil.which, [named] if named else settings.programs)), None):
        return found
    raise UsageError(f"{NO_BROWSER} ({named} was not found)" if named else NO_BROWSER)
