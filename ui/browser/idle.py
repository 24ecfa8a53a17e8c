"""In full screen, the page has `data-idle` while nobody is reaching for a control, so that the controls can fade."""

from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

from ui.browser.bridge import is_present

_MILLISECONDS_TO_FADE = 3000
_REACHING = ("pointermove", "pointerdown", "keydown")


class IdleWatch:
    """It listens only in full screen. The keys that call a ball wake nothing, and Tab keeps the controls in sight."""

    def __init__(self) -> None:
        self._timeout: object = None
        self._on_reach = create_proxy(self._reached)
        self._fade = create_proxy(lambda: document.documentElement.toggleAttribute("data-idle", True))
        document.addEventListener("fullscreenchange", create_proxy(self._screen_changed))

    def _screen_changed(self, _: Any) -> None:
        full = is_present(document.fullscreenElement)
        for kind in _REACHING:
            (document.addEventListener if full else document.removeEventListener)(kind, self._on_reach)
        self._wake(fades_again=full)

    def _reached(self, event: Any) -> None:
        if event.type != "keydown" or event.key == "Tab":
            self._wake(fades_again=event.type != "keydown")
        elif event.key in (" ", "PageDown") and self._timeout is None:
            self._wake(fades_again=True)

    def _wake(self, *, fades_again: bool) -> None:
        document.documentElement.removeAttribute("data-idle")
        window.clearTimeout(self._timeout)
        self._timeout = window.setTimeout(self._fade, _MILLISECONDS_TO_FADE) if fades_again else None
