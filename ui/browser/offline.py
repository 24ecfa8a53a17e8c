"""The service worker, from the page's side: when the site is ready offline, and when it has an update."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from js import document, location, navigator, window
from pyodide.ffi import JsException, create_proxy

from ui.browser.bridge import is_present, options

_AGAIN = "Parlor tries again at your next visit."
_NOT_INSTALLED = {  # By the causes that assets/sw.js reports.
    "blocked": "A filter seems to have blocked {file}. Ask whoever runs the network to allow this site, then reload.",
    "altered": "The host sent a {file} that doesn't belong to this version. " + _AGAIN,
    "missing": "The host didn't send {file}. " + _AGAIN,
    "full": "The storage on this device is full. Make some room, then reload.",
    "lost": "The download of {file} failed. " + _AGAIN,
}


def _why_not_registered(error: Exception) -> str:
    if not window.isSecureContext:
        return "That needs an address that begins with https, for this site and for any page around it."
    if isinstance(error, JsException) and "text/html" in error.message:
        return _NOT_INSTALLED["blocked"].format(file="sw.js")
    if isinstance(error, JsException) and error.name == "TypeError":
        return _NOT_INSTALLED["lost"].format(file="sw.js")
    if window.top != window:
        return "This frame isn't allowed to keep it. Open Parlor in a tab of its own."
    return "This browser doesn't allow it, as in a private window or when sites may not store data."


class Offline:
    """Registers assets/sw.js. Where it can't be installed, `problem` says why, and the games play on."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.ready = False
        self.update_ready = False
        self.problem = ""
        self._changed = changed
        self._registration: Any = None
        self._updating = False
        self._extras: set[str] = set()
        self._unanswered = 0
        self._look = create_proxy(lambda *_: self._look_at_workers())
        self._on_takeover = create_proxy(lambda _: self._taken_over())
        self._on_message = create_proxy(lambda event: self._told(event.data))

    async def register(self) -> None:
        """Start keeping the site on the device."""
        self.problem = ""
        try:
            workers = navigator.serviceWorker
            self.ready = self.answers
            workers.addEventListener("controllerchange", self._on_takeover)
            workers.onmessage = self._on_message
            self._registration = await workers.register("sw.js")
            self._registration.addEventListener("updatefound", self._look)
        except (JsException, AttributeError) as error:
            self.problem = _why_not_registered(error)
            self._report(ready=self.ready)
        else:
            self._look_at_workers()

    async def check_for_update(self) -> None:
        """Ask the server for a new version, or again for the first. With no network there is simply none."""
        if not navigator.onLine:
            return
        if self.problem:
            await self.register()
        elif self._registration:
            with suppress(JsException):
                await self._registration.update()

    @property
    def answers(self) -> bool:
        """Whether this page's files come through the service worker."""
        with suppress(JsException, AttributeError):
            return is_present(navigator.serviceWorker.controller)
        return False

    def keep(self, extras: Iterable[str]) -> None:
        """Have some of the zips kept that aren't part of every installation. This waits for the service worker."""
        self._extras.update(extras)
        if self._extras and self.ready and self._registration and is_present(worker := self._registration.active):
            worker.postMessage(options(keep=[f"{name}.zip" for name in self._extras]))
            self._extras, self._unanswered = set(), self._unanswered + 1
        is_whole = self.ready and not (self._extras or self._unanswered)
        document.documentElement.toggleAttribute("data-offline-ready", is_whole)

    def install_update(self) -> None:
        """Let any waiting version take over, and reload."""
        self._updating = True
        if self._registration and is_present(waiting := self._registration.waiting):
            waiting.postMessage("take over")
        else:
            location.reload()

    def _look_at_workers(self) -> None:
        registration = self._registration
        if is_present(registration.installing):
            registration.installing.addEventListener("statechange", self._look)
        active = is_present(registration.active)
        if not (active or is_present(registration.installing) or is_present(registration.waiting)):
            self.problem = self.problem or f"The browser didn't finish keeping it. {_AGAIN}"
        self.update_ready |= active and is_present(registration.waiting)
        self._report(ready=self.ready or (active and registration.active.state == "activated"))

    def _told(self, message: Any) -> None:
        if hasattr(message, "keep"):
            self._unanswered -= 1
        else:
            self.problem = _NOT_INSTALLED.get(message.cause, _AGAIN).format(file=message.file)
        self._report(ready=self.ready)

    def _taken_over(self) -> None:
        if self._updating:
            location.reload()
        self._report(ready=True)

    def _report(self, *, ready: bool) -> None:
        self.ready = ready
        if ready:  # A new version that failed to install leaves the old one working.
            self.problem = ""
        self.keep(())
        self._changed()
