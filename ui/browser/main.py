"""Runs the app in the page: one delegated listener for each kind of event, and a draw after each."""

import gc
from collections.abc import Callable
from functools import partial
from typing import Any

from js import document, parlor, window
from pyodide.ffi import JsException, create_proxy

from engine.client.timer import Timer
from engine.links import Link
from ui.app.actions import MOVE
from ui.app.app import App
from ui.app.gestures import Gestures, Tap
from ui.app.routes import bundles_for_options
from ui.browser import bundles
from ui.browser.bridge import background_work, in_background, is_present
from ui.browser.device import BrowserDevice
from ui.browser.dom import Dom
from ui.browser.stills import STILLS, Stills

_SECONDS_FOR_EXTRAS = 5
_USES_KEYS = "input, textarea, select, [contenteditable]"
_USES_SPACE = "button, a, summary"


async def start() -> None:
    """Take the page over from boot.js."""
    while names := _missing_for(Link.parse(window.location.hash)):
        if failure := await bundles.mount(names[0]):
            parlor.fail(failure.cause)
            return
    shell = Shell()
    await background_work(_SECONDS_FOR_EXTRAS)  # What this game, of all those on its route, has sent for.
    shell.go_live()


def _missing_for(link: Link) -> list[str]:
    needed = (*bundles.bundles_for(link.path), *bundles_for_options(link.query))
    return [name for name in needed if not bundles.is_mounted(name)]


class Shell:
    """Joins the browser's events to the app, and the app's frames to the DOM."""

    def __init__(self) -> None:
        self._device = BrowserDevice(self.run, lambda: self.run(self._app.page.speech.catch_up))
        self._stills = Stills(self._device)
        self._app = App(self._device, window.location.hash)
        self._dom = Dom()
        self._is_live = False
        self._timer: Timer | None = None
        self._timeout: object = None
        self._ring = create_proxy(self._timer_rang)
        self._surface = "paper"
        self._asked_to_keep_storage = False
        self._clicked_on: Any = None
        self._gestures = Gestures()
        self._pointer = ""
        """The kind of pointer that is down, until its click comes."""
        self._next_draw: object = None
        self._draw_later = create_proxy(self._draw)
        self._is_arriving = self._has_unsaved = False
        self._hold_back = create_proxy(lambda event: event.preventDefault())

    def go_live(self) -> None:
        """Carry out what was typed and pressed while Python loaded, and start listening."""
        early, self._is_live = parlor.handOver(), True
        for field, value in early.typed:
            self._app.frame()  # Only what has been drawn can be typed in.
            with self._app.guarded():
                self._app.edit(field, value)
        self._draw()
        for pressed in early.pressed:
            if not hasattr(pressed, "key"):
                self._press(pressed)
            elif action := self._app.shortcut(pressed.key):
                self.run(partial(self._app.press, action))
        self._listen()
        document.documentElement.setAttribute("data-ready", "")
        in_background(self._prepare_for_offline())

    def run(self, step: Callable[[], object]) -> None:
        """Take one step, and draw what came of it."""
        with self._app.guarded():
            step()
        if self._is_live:  # Until then the page holds what was typed and pressed.
            self._draw()

    def _draw(self) -> None:
        frame = self._app.frame()
        self._dom.show(frame, arrived=self._is_arriving)
        if self._is_arriving and not frame.is_loading:
            self._is_arriving = False
            document.documentElement.setAttribute("data-ready", "")
        self._ask_before_leaving(has_unsaved=frame.has_unsaved and not self._device.framed)
        self._device.keep_awake(wanted=frame.stays_awake)
        self._surface = frame.surface
        self._set_timer(frame.timer)
        if frame.surface != "paper":  # The build has drawn those.
            self._stills.keep_soon()

    def _ask_before_leaving(self, *, has_unsaved: bool) -> None:
        """The listener is there only while it is needed, for it keeps some browsers from caching the page."""
        if has_unsaved != self._has_unsaved:
            self._has_unsaved = has_unsaved
            (window.addEventListener if has_unsaved else window.removeEventListener)("beforeunload", self._hold_back)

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
            (document, "pointerdown", self._pointer_down),
            (document, "click", self._clicked),
            (document, "beforeinput", self._about_to_edit),
            (document, "input", self._edited),
            (document, "keydown", self._key_pressed),
            (document, "visibilitychange", self._visibility_changed),
            (document.getElementById("dialog"), "close", self._dialog_closed),
            (window, "hashchange", self._navigate),
            (window, "online", lambda _: self.run(self._app.page.downloads.try_again)),
            (window, "pagehide", lambda _: self._stills.keep_now()),
            (window, "storage", self._stored_elsewhere),
        ]
        for target, kind, listener in listeners:
            target.addEventListener(kind, create_proxy(listener))

    def _pointer_down(self, event: Any) -> None:
        self._pointer = event.pointerType

    def _clicked(self, event: Any) -> None:
        if self._is_echo(event):
            event.preventDefault()
        elif is_present(control := event.target.closest("[data-move], [data-action]")):
            if event.detail and not is_present(control.closest("dialog")):
                self._clicked_on = control
            self._press(control.dataset)
        elif event.target.id == "dialog":  # The backdrop.
            self.run(lambda: self._app.act("close"))

    def _is_echo(self, event: Any) -> bool:
        """Whether a click is the second half of a double one. A label passes its click on, with no pointer."""
        pointer, self._pointer = self._pointer, ""
        if not (pointer and event.detail) or is_present(event.target.closest("[data-repeats]")):
            return False
        seat = control.dataset.forSeat if is_present(control := event.target.closest("[data-for-seat]")) else ""
        tap = Tap(event.timeStamp / 1000, (event.clientX, event.clientY), event.detail, pointer != "mouse", seat)
        return not self._gestures.accepts(tap)

    def _press(self, data: Any) -> None:
        name, value = (MOVE, data.move) if hasattr(data, "move") else (data.action, getattr(data, "value", ""))
        self.run(lambda: self._app.act(name, value))
        self._ask_to_keep_storage()

    def _about_to_edit(self, event: Any) -> None:
        """Text that would take a box past its `data-longest` goes to the app alone: laying it out freezes the page."""
        box = event.target
        if box.hasAttribute("data-longest") and box.textLength + len(added := event.data or "") > int(
            box.dataset.longest
        ):
            units = box.value.encode("utf-16-le", "replace")  # A selection is counted in these.
            around = (units[: 2 * box.selectionStart], units[2 * box.selectionEnd :])
            before, after = (part.decode("utf-16-le", "replace") for part in around)
            event.preventDefault()
            self.run(lambda: self._app.edit(box.name, before + added + after))

    def _edited(self, event: Any) -> None:
        control = event.target
        if not getattr(control, "name", ""):
            return
        if control.type == "file":
            in_background(self._receive_files(control))
        elif control.type == "textarea":  # Dictated or inserted text comes as an event for each line: draw once.
            with self._app.guarded():
                self._app.edit(control.name, control.value)
            window.clearTimeout(self._next_draw)
            self._next_draw = window.setTimeout(self._draw_later)
        else:
            self.run(lambda: self._app.edit(control.name, parlor.fieldValue(control)))

    async def _receive_files(self, control: Any) -> None:
        files, field, limit = list(control.files), control.name, int(control.dataset.limit)
        control.value = ""  # Or choosing the same file again would be no change.
        if len(files) > (most := int(control.dataset.most)):
            self.run(lambda: self._app.page.notify(f"Choose at most {most} files at a time."))
            return
        for file in files:
            try:
                data = (await file.slice(0, limit + 1).arrayBuffer()).to_bytes()
            except JsException:
                self.run(lambda: self._app.page.notify("That file couldn't be read. Try choosing it again."))
            else:
                self.run(partial(self._app.receive, field, file.name, data))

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
                self.run(lambda: self._app.act(form.dataset.enter, getattr(form.dataset, "value", "")))
        elif event.repeat and key == "Enter":
            event.preventDefault()  # A key held down must not press whatever comes next.
        elif (action := self._app.shortcut(key)) and not presses:
            event.preventDefault()
            if not event.repeat:
                self.run(lambda: self._app.press(action))

    def _dialog_closed(self, event: Any) -> None:
        if self._app.page.dialogs and not event.target.open:
            self.run(lambda: self._app.act("close"))

    def _stored_elsewhere(self, event: Any) -> None:
        if not str(event.key).startswith(STILLS):
            self.run(self._app.stored_elsewhere)

    def _visibility_changed(self, _: Any) -> None:
        visible = not document.hidden
        self.run(lambda: self._app.set_visible(visible=visible))
        if visible:
            in_background(self._device.offline.check_for_update())
        else:
            self._stills.keep_now()

    def _navigate(self, _: Any) -> None:
        document.documentElement.removeAttribute("data-ready")
        self._set_timer(None)
        self._stills.arrived_at, self._is_arriving = window.location.hash, True
        self.run(lambda: self._app.open(window.location.hash))

    async def _prepare_for_offline(self) -> None:
        """With the game live, fetch the rest of the code, and then let the service worker keep all."""
        await parlor.idle()
        gc.freeze()  # All that the start made is here to stay, so no collection need look at it again.
        gc.enable()  # tools/build/patches.py turned it off.
        for name in parlor.everyBundle:
            await bundles.mount(name)  # One that fails is asked for again by the screen that needs it.
        await self._device.offline.register()

    def _ask_to_keep_storage(self) -> None:
        """Once, when there is first a game to lose: some browsers put the question to the player."""
        if not self._asked_to_keep_storage and self._surface != "paper" and not self._device.framed:
            self._asked_to_keep_storage = True
            self._device.keep_storage(lambda _: None)
