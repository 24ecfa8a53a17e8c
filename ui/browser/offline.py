"""The service worker, from the page's side: when the site is ready offline, and when it has an update."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from js import document, location, navigator, parlor, window
from pyodide.ffi import JsException, create_proxy

from ui.browser.bridge import is_present, options

_ONLY = "?only="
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


def _part_kept_by(worker: Any) -> frozenset[str] | None:
    """The files that a service worker keeps; None if it keeps them all, as it does if its list is another version's."""
    files = worker.scriptURL.partition(_ONLY)[2]
    return frozenset(files.split(",")) if f"{parlor.appFolder}/" in files else None


def _script_for(wanted: frozenset[str] | None, registration: Any) -> str:
    """The service worker that keeps these files, and all that any other tab or visit has asked for."""
    workers = (registration.installing, registration.waiting, registration.active) if is_present(registration) else ()
    files = set(wanted or ())
    for worker in filter(is_present, workers):
        if (part := _part_kept_by(worker)) is None:
            return str(worker.scriptURL)  # At any other address it would pass for a new version.
        files |= part
    return "sw.js" if wanted is None else f"sw.js{_ONLY}{','.join(sorted(files))}"


class Offline:
    """Registers assets/sw.js. Where it can't be installed, `problem` says why, and the games play on.

    It is `ready` once all that was last asked for is kept: the whole site, or some files of it.
    """

    def __init__(self, changed: Callable[[], None]) -> None:
        self.ready = False
        self.update_ready = False
        self.problem = ""
        self._changed = changed
        self._registration: Any = None
        self._updating = self._is_told_of_update = False
        self._wanted: frozenset[str] | None = None
        """The files that are to be kept. None stands for all."""
        self._extras: set[str] = set()
        self._unanswered = 0
        self._look = create_proxy(lambda *_: self._look_at_workers())
        self._on_takeover = create_proxy(lambda _: self._taken_over())
        self._on_message = create_proxy(lambda event: self._told(event.data))

    async def register(self, only: frozenset[str] | None = None) -> None:
        """Start keeping the site on the device, or `only` some files. What is kept already stays."""
        self.problem, self._wanted = "", only
        try:
            workers = navigator.serviceWorker
            self.ready = self._keeps_enough(workers.controller)
            workers.addEventListener("controllerchange", self._on_takeover)
            workers.onmessage = self._on_message
            self._registration = await workers.register(_script_for(self._wanted, await workers.getRegistration("./")))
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
            await self.register(self._wanted)
        elif self._registration:
            with suppress(JsException):
                await self._registration.update()

    @property
    def has_whole_site(self) -> bool:
        """Whether every game can be played offline."""
        return self.ready and self._wanted is None

    @property
    def answers(self) -> bool:
        """Whether this page's files come through a service worker that has the whole site."""
        with suppress(JsException, AttributeError):
            return is_present(worker := navigator.serviceWorker.controller) and _part_kept_by(worker) is None
        return False

    def want_all(self) -> None:
        """The whole site is about to be fetched, so a part of it is no longer enough."""
        if self._wanted is not None:
            self._wanted = None
            self._report(ready=self.answers)

    def _keeps_enough(self, worker: Any) -> bool:
        if not is_present(worker):
            return False
        return (kept := _part_kept_by(worker)) is None or (self._wanted is not None and self._wanted <= kept)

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
        if active and is_present(registration.waiting):  # More of the same version waits too, but only for a moment.
            self.update_ready |= self._is_told_of_update or _part_kept_by(registration.active) is None
        is_kept = active and registration.active.state == "activated" and self._keeps_enough(registration.active)
        self._report(ready=self.ready or is_kept)

    def _told(self, message: Any) -> None:
        if hasattr(message, "keep"):
            self._unanswered -= 1
        elif hasattr(message, "isUpdate"):
            self._is_told_of_update = True
        else:
            self.problem = _NOT_INSTALLED.get(message.cause, _AGAIN).format(file=message.file)
        self._report(ready=self.ready)

    def _taken_over(self) -> None:
        if self._updating:
            location.reload()
        self._report(ready=self._keeps_enough(navigator.serviceWorker.controller))

    def _report(self, *, ready: bool) -> None:
        self.ready = ready
        if ready:  # A new version that failed to install leaves the old one working.
            self.problem = ""
        self.keep(())
        self._changed()
