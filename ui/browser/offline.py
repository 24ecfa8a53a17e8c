"""The service worker, from the page's side: when the site is ready offline, and when it has an update."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import document, location, navigator
from pyodide.ffi import JsException, create_proxy

from ui.browser.bridge import is_present


class Offline:
    """Registers assets/sw.js. There is none on plain http or in some frames; the games play on."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.ready = False
        self.update_ready = False
        self._changed = changed
        self._registration: Any = None
        self._updating = False
        self._look = create_proxy(lambda *_: self._look_at_workers())

    async def register(self) -> None:
        """Start keeping the site on the device."""
        with suppress(JsException, AttributeError):
            workers = navigator.serviceWorker
            self.ready = is_present(workers.controller)
            workers.addEventListener("controllerchange", create_proxy(lambda _: self._taken_over()))
            self._registration = await workers.register("sw.js")
            self._registration.addEventListener("updatefound", self._look)
            self._look_at_workers()

    async def check_for_update(self) -> None:
        """Ask the server for a new version. With no network there is simply none."""
        if self._registration and navigator.onLine:
            with suppress(JsException):
                await self._registration.update()

    def install_update(self) -> None:
        """Let the waiting version take over, and reload into it."""
        self._updating = True
        if is_present(waiting := self._registration.waiting):
            waiting.postMessage("take over")
        else:
            location.reload()

    def _look_at_workers(self) -> None:
        registration = self._registration
        if is_present(registration.installing):
            registration.installing.addEventListener("statechange", self._look)
        active = is_present(registration.active)
        self.update_ready |= active and is_present(registration.waiting)
        self._report(ready=self.ready or (active and registration.active.state == "activated"))

    def _taken_over(self) -> None:
        if self._updating:
            location.reload()
        self._report(ready=True)

    def _report(self, *, ready: bool) -> None:
        self.ready = ready
        document.documentElement.toggleAttribute("data-offline-ready", ready)
        self._changed()
