"""Keeps the display on during a game."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

from js import document, navigator
from pyodide.ffi import JsException, create_proxy

from ui.browser.bridge import in_background, is_allowed


class WakeLock:
    """Safari refuses a lock until there is a tap, and any browser may take one back. So each tap asks again."""

    def __init__(self) -> None:
        self._wanted = False
        self._asking = False
        self._lock: Any = None
        self._tapped = create_proxy(lambda _: self._settle())

    def hold(self, *, wanted: bool) -> None:
        """Keep the display on, or let it sleep."""
        if wanted == self._wanted or not hasattr(navigator, "wakeLock") or not is_allowed("screen-wake-lock"):
            return
        self._wanted = wanted
        for kind in ("click", "keydown"):
            (document.addEventListener if wanted else document.removeEventListener)(kind, self._tapped)
        self._settle()

    def _settle(self) -> None:
        held = self._lock is not None and not self._lock.released
        if held and not self._wanted:
            lock, self._lock = self._lock, None
            lock.release()
        elif self._wanted and not held and not self._asking:
            self._asking = True
            in_background(self._receive(navigator.wakeLock.request("screen")))  # Asked at once, while the tap counts.

    async def _receive(self, answer: Awaitable[object]) -> None:
        with suppress(JsException):
            self._lock = await answer
        self._asking = False
        if not self._wanted:
            self._settle()
