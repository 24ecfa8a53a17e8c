"""Runs the app in the page: each step is followed by a draw."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from js import document, window
from pyodide.ffi import create_proxy

from engine.lazy import OnUse
from ui.app.app import App, Frame
from ui.app.routes import EXTRAS, is_one_of_many, link_meant
from ui.browser.alarm import Alarm
from ui.browser.device import BrowserDevice
from ui.browser.dom import Dom
from ui.browser.stills import Stills

if TYPE_CHECKING:
    from ui.browser import code_editor, workers
else:
    code_editor, workers = OnUse("ui.browser.code_editor"), OnUse("ui.browser.workers")


class Shell:
    """Holds the app and its device, and keeps the document, the timer and the stills in step with its frames."""

    def __init__(self) -> None:
        self.device = BrowserDevice(
            self.run,
            lambda: self.run(self.app.page.speech.catch_up),
            lambda text: self.run(lambda: self.app.hear(text)),
        )
        self.stills = Stills(self.device)
        self.app = App(self.device, window.location.hash)
        self._dom = Dom()
        self._editor: code_editor.CodeEditor | None = None
        self._workers: workers.Workers | None = None
        self._is_live = False
        self._alarm = Alarm(self.run)
        self._surface = "paper"
        self._asked_to_keep_storage = False
        self._is_arriving = self._has_unsaved = False
        self._hold_back = create_proxy(lambda event: event.preventDefault())

    def go_live(self) -> None:
        """Draw over what stood in for Python."""
        self._is_live = True
        self.draw()

    def run(self, step: Callable[[], object]) -> None:
        """Take one step, and draw what came of it."""
        with self.app.guarded():
            step()
        if self._is_live:  # Until then the page holds what was typed and pressed.
            self.draw()

    def draw(self) -> None:
        """Bring the page up to date."""
        frame = self.app.frame()
        self._dom.show(frame, arrived=self._is_arriving)
        self._follow_workshop(frame)
        if self._is_arriving and not frame.is_loading:
            self._is_arriving = False
            document.documentElement.setAttribute("data-ready", "")
        self._ask_before_leaving(has_unsaved=frame.has_unsaved and not self.device.framed)
        self.device.keep_awake(wanted=frame.stays_awake)
        self._surface = frame.surface
        self._alarm.set(frame.timer)
        if frame.surface != "paper":  # The build has drawn those.
            self.stills.keep_soon()

    def follow_address(self) -> None:
        """Open the screen that the address now names."""
        document.documentElement.removeAttribute("data-ready")
        self._alarm.set(None)
        self.stills.arrived_at, self._is_arriving = window.location.hash, True
        self.run(lambda: self.app.open(window.location.hash))
        if not is_one_of_many(link_meant(window.location.hash)):
            self.device.offline.want_all()
        self.fetch_extras()

    def fetch_extras(self) -> None:
        """Have the zips kept that only those who open this screen need. Until they can be, the page holds them."""
        if names := EXTRAS.get(link_meant(window.location.hash).path):
            self.device.offline.keep(names)
            if not self.device.offline.answers:
                for name in names:
                    self.device.fetch(name, lambda _: None)  # The action that needs one asks again if it failed.

    def ask_to_keep_storage(self) -> None:
        """Once, when there is first a game to lose: some browsers put the question to the player."""
        if not self._asked_to_keep_storage and self._surface != "paper" and not self.device.framed:
            self._asked_to_keep_storage = True
            self.device.keep_storage(lambda _: None)

    def _follow_workshop(self, frame: Frame) -> None:
        """Their code comes with the first screen that has an editor or a worker."""
        if frame.code and not self._editor:
            self._editor = code_editor.CodeEditor(lambda text: self.run(lambda: self.app.edit("code", text)))
        if frame.worker and not self._workers:
            self._workers = workers.Workers(self.run)
        if self._editor:
            self._editor.follow(frame.code)
        if self._workers:
            self._workers.follow(frame.worker)

    def _ask_before_leaving(self, *, has_unsaved: bool) -> None:
        """The listener is there only while it is needed, for it keeps some browsers from caching the page."""
        if has_unsaved != self._has_unsaved:
            self._has_unsaved = has_unsaved
            (window.addEventListener if has_unsaved else window.removeEventListener)("beforeunload", self._hold_back)
