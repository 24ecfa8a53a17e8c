"""Decides when a still is drawn. assets/boot/stills.js keeps it."""

from time import perf_counter
from typing import TYPE_CHECKING

from js import parlor, window
from pyodide.ffi import create_proxy

from engine.lazy import OnUse
from ui.app.device import Device
from ui.browser.bridge import plain

if TYPE_CHECKING:
    from ui.app import still
else:
    still = OnUse("ui.app.still")

STILLS = "parlor-still/"
"""How their keys in `localStorage` begin."""
_LEAST_REST_SECONDS = 0.5
_REST_PER_SECOND_OF_WORK = 20  # Drawing one replays the game, so a long game gets fewer.


class Stills:
    """Draws the still of this tab's address once the player pauses, and at once when they leave."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self.arrived_at: str = window.location.hash
        """A screen may change the address, so the one that led here gets a still too."""
        self._due: set[str] = set()
        self._rest_seconds = _LEAST_REST_SECONDS
        self._timeout: object = None
        self._keep = create_proxy(self.keep_now)

    def keep_soon(self) -> None:
        """The screen has been drawn, and may have changed."""
        self._due |= {self.arrived_at, window.location.hash}
        window.clearTimeout(self._timeout)
        self._timeout = window.setTimeout(self._keep, self._rest_seconds * 1000)

    def keep_now(self) -> None:
        """Draw what is due."""
        started = perf_counter()
        while self._due:
            if not parlor.stills.has(fragment := self._due.pop()):
                drawn = still.draw_still(self._device, fragment)
                parlor.stills.keep(fragment, drawn and plain(drawn._asdict()))
        self._rest_seconds = max(_LEAST_REST_SECONDS, _REST_PER_SECOND_OF_WORK * (perf_counter() - started))
