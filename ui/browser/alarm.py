"""Runs a drawing's `Timer` by the browser's clock."""

from collections.abc import Callable

from js import window
from pyodide.ffi import create_proxy

from engine.client.timer import Timer


class Alarm:
    """Holds at most one timer, and hands what it is to do to `run` when its time has come.

    A timer of no seconds waits for the paint. So a tap is answered on the screen before a bot answers it.
    """

    def __init__(self, run: Callable[[Callable[[], object]], None]) -> None:
        self._run = run
        self._timer: Timer | None = None
        self._timeout = self._frame = 0
        self._ring, self._painting = create_proxy(self._rang), create_proxy(lambda _: self._wait(milliseconds=1))

    def set(self, timer: Timer | None) -> None:
        """Wait for this timer in place of the last, unless they have the same key."""
        running, self._timer = self._timer, timer
        if running and timer and running.key == timer.key:
            return
        window.clearTimeout(self._timeout)
        window.cancelAnimationFrame(self._frame)
        if timer and timer.seconds:
            self._wait(timer.seconds * 1000)
        elif timer:
            self._frame = window.requestAnimationFrame(self._painting)

    def _wait(self, milliseconds: float) -> None:
        self._timeout = window.setTimeout(self._ring, milliseconds)

    def _rang(self) -> None:
        timer, self._timer = self._timer, None
        if timer:
            self._run(timer.run)
