"""Runs the app in the page: one delegated listener for each kind of event, and a draw after each."""

import gc
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import parlor
from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from ui.app.app import App
from ui.browser import bundles
from ui.browser.bridge import in_background, is_present
from ui.browser.device import BrowserDevice
from ui.browser.dom import Dom
from ui.app.links import Link
from ui.app.screen import Timer

_USES_KEYS = "input, textarea, select, [contenteditable]"
_USES_SPACE = "button, a, summary"


async def start() -> None:
    """Take the page over from boot.js."""
    while name := bundles.bundle_for(Link.parse(window.location.hash).path):
        await bundles.mount(name)
    Shell().go_live()


class Shell:
    """Joins the browser's events to the app, and the app's frames to the DOM."""

    def __init__(self) -> None:
        self._device = BrowserDevice(self.run)
        self._app = App(self._device, window.location.hash)
        self._dom = Dom()
        self._timer: Timer | None = None
        self._timeout: object = None
        self._ring = create_proxy(self._timer_rang)
        self._asked_to_keep_storage = False
        self._clicked_on: Any = None
        self._next_draw: object = None
        self._draw_later = create_proxy(self._draw)

    def go_live(self) -> None:
        """Carry out what was typed and pressed while Python loaded, and start listening."""
        early = parlor.handOver()
        for field, value in early.typed:
            with self._app.guarded():
                self._app.edit(field, value)
        self._draw()
        if early.pressed:
            self._press(early.pressed)
        self._listen()
        document.documentElement.setAttribute("data-ready", "")
        in_background(self._prepare_for_offline())

    def run(self, step: Callable[[], object], *, arrived: bool = False) -> None:
        """Take one step, and draw what came of it."""
        with self._app.guarded():
            step()
        self._draw(arrived=arrived)

    def _draw(self, *, arrived: bool = False) -> None:
        frame = self._app.frame()
        self._dom.show(frame, arrived=arrived)
        self._device.keep_awake(wanted=frame.stays_awake and self._app.page.visible)
        self._set_timer(frame.timer)

    def _set_timer(self, timer: Timer | None) -> None:
        running, self._timer = self._timer, timer
        if running and timer and running.key == timer.key:
            return
        window.clearTimeout(self._timeout)
        if timer:
            self._timeout = window.setTimeout(self._ring, timer.seconds * 1000)

    def _timer_rang(self) -> None:
        timer, self._timer = self._timer, None
        if timer:
            self.run(timer.run)

    def _listen(self) -> None:
        listeners: list[tuple[Any, str, Callable[[Any], None]]] = [
            (document, "click", self._clicked),
            (document, "input", self._edited),
            (document, "keydown", self._key_pressed),
            (document, "visibilitychange", self._visibility_changed),
            (document.getElementById("dialog"), "close", self._dialog_closed),
            (window, "hashchange", lambda _: in_background(self._navigate())),
            (window, "storage", lambda _: self.run(self._app.stored_elsewhere)),
        ]
        for target, kind, listener in listeners:
            target.addEventListener(kind, create_proxy(listener))

    def _clicked(self, event: Any) -> None:
        if is_present(control := event.target.closest("[data-move], [data-action]")):
            if event.detail and not is_present(control.closest("dialog")):
                self._clicked_on = control
            self._press(control.dataset)
        elif event.target.id == "dialog" and event.detail == 1:  # The backdrop.
            self.run(lambda: self._app.act("close"))

    def _press(self, data: Any) -> None:
        if move := getattr(data, "move", None):
            self.run(lambda: self._app.play(move))
        else:
            self._act(data.action, getattr(data, "value", ""))
        self._ask_to_keep_storage()

    def _act(self, action: str, value: str = "") -> None:
        before = self._app.screen.form.errors.copy()
        surface = self._app.screen.surface
        self.run(lambda: self._app.act(action, value))
        if self._app.screen.surface != surface:
            window.scrollTo(0, 0)
        if self._app.screen.form.errors and (action == "start" or self._app.screen.form.errors != before):
            self._dom.point_out_error()

    def _edited(self, event: Any) -> None:
        control = event.target
        if not getattr(control, "name", ""):
            return
        if control.type == "file":
            in_background(self._receive_file(control))
        elif control.type == "textarea":  # Dictated or inserted text comes as an event for each line: draw once.
            with self._app.guarded():
                self._app.edit(control.name, control.value)
            window.clearTimeout(self._next_draw)
            self._next_draw = window.setTimeout(self._draw_later)
        else:
            self.run(lambda: self._app.edit(control.name, parlor.fieldValue(control)))

    async def _receive_file(self, control: Any) -> None:
        if not control.files.length:
            return
        file, field = control.files.item(0), control.name
        try:
            data = (await file.slice(0, int(control.dataset.limit) + 1).arrayBuffer()).to_bytes()
        except JsException:
            self.run(lambda: self._app.page.notify("That file couldn't be read. Try choosing it again."))
        else:
            self.run(lambda: self._app.screen.received(field, file.name, data))
        control.value = ""  # Or choosing the same file again would be no change.

    def _key_pressed(self, event: Any) -> None:
        key, target = getattr(event, "key", ""), event.target
        if event.ctrlKey or event.metaKey or event.altKey or event.isComposing:
            return
        if key == "Tab":
            self._clicked_on = None
        # A click leaves the focus on its button, but whoever then presses Space means the shortcut.
        presses = target.matches(_USES_SPACE) and (key == "Enter" or (key == " " and target != self._clicked_on))
        if target.matches(_USES_KEYS):
            if key == "Enter" and target.matches("input") and is_present(form := target.closest("[data-enter]")):
                event.preventDefault()
                self._act(form.dataset.enter)
        elif event.repeat and key == "Enter":
            event.preventDefault()  # A key held down must not press whatever comes next.
        elif (action := self._app.shortcut(key)) and not presses:
            event.preventDefault()
            if not event.repeat:
                self._act(action, key)

    def _dialog_closed(self, event: Any) -> None:
        if self._app.page.dialog and not event.target.open:
            self.run(lambda: self._app.act("close"))

    def _visibility_changed(self, _: Any) -> None:
        visible = not document.hidden
        self.run(lambda: self._app.set_visible(visible=visible))
        if visible:
            in_background(self._device.offline.check_for_update())

    async def _navigate(self) -> None:
        try:
            while name := bundles.bundle_for(Link.parse(window.location.hash).path):
                document.documentElement.removeAttribute("data-ready")
                await bundles.mount(name)
        except JsException:
            window.location.reload()  # The loader explains a failed download, and offers Retry.
            return
        self._set_timer(None)
        self.run(lambda: self._app.open(window.location.hash), arrived=True)
        document.documentElement.setAttribute("data-ready", "")

    async def _prepare_for_offline(self) -> None:
        """With the game live, fetch the other games, and then let the service worker keep all."""
        await parlor.idle()
        gc.freeze()  # All that the start made is here to stay, so no collection need look at it again.
        gc.enable()  # tools/build/at_start.py turned it off.
        for name in parlor.games:
            with suppress(JsException):
                await bundles.mount(name)
        await self._device.offline.register()

    def _ask_to_keep_storage(self) -> None:
        """Once, when there is first a game to lose: some browsers put the question to the player."""
        if not self._asked_to_keep_storage and self._app.screen.surface != "paper" and not self._device.framed:
            self._asked_to_keep_storage = True
            self._device.keep_storage(lambda _: None)
