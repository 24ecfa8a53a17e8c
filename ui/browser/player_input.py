"""Turns clicks, keys, typing and chosen files into the app's actions, with one listener for each kind of event."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from js import document, parlor, window
from pyodide.ffi import JsException, create_proxy

from engine.forms import is_a_list
from ui.app.actions import MOVE
from ui.app.gestures import Gestures, Tap
from ui.browser.bridge import in_background, is_present, listen_to
from ui.browser.shell import Shell

_USES_KEYS = "input, textarea, select, [contenteditable]"
_ONE_LINE = 'input, textarea[rows="1"]'
_USES_SPACE = "button, a, summary"


class PlayerInput:
    """All that the player does to the page."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._app, self._run = shell, shell.app, shell.run
        self._clicked_on: Any = None
        self._gestures = Gestures()
        self._pointer = ""
        """The kind of pointer that is down, until its click comes."""
        self._next_draw: object = None
        self._draw_later = create_proxy(shell.draw)

    def replay_typing(self, typed: Iterable[tuple[str, str]]) -> None:
        """Take in what was typed while Python loaded."""
        for field, value in typed:
            self._app.frame()  # Only what has been drawn can be typed in.
            with self._app.guarded():
                self._app.edit(field, value)

    def replay_presses(self, presses: Iterable[Any]) -> None:
        """Carry out what was pressed while Python loaded."""
        for pressed in presses:
            if not hasattr(pressed, "key"):
                self._press(pressed)
            elif action := self._app.shortcut(pressed.key):
                self._run(partial(self._app.press, action))

    def listen(self) -> None:
        """Start listening."""
        listen_to(
            document,
            pointerdown=self._pointer_down,
            click=self._clicked,
            beforeinput=self._about_to_edit,
            input=self._edited,
            keydown=self._key_pressed,
        )
        listen_to(document.getElementById("dialog"), close=self._dialog_closed)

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
            self._run(lambda: self._app.act("close"))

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
        self._run(lambda: self._app.act(name, value))
        self._shell.ask_to_keep_storage()

    def _about_to_edit(self, event: Any) -> None:
        """Some text goes to the app alone, and never into its box.

        A cell with `data-takes-lists` hands over a paste of several lines or columns. Text that would take a box past
        its `data-longest` would freeze the page while it is laid out.
        """
        box, added = event.target, event.data if isinstance(event.data, str) else ""
        if box.hasAttribute("data-takes-lists") and is_a_list(added):
            text = added
        elif box.hasAttribute("data-longest") and box.textLength + len(added) > int(box.dataset.longest):
            units = box.value.encode("utf-16-le", "replace")  # A selection is counted in these.
            around = (units[: 2 * box.selectionStart], units[2 * box.selectionEnd :])
            before, after = (part.decode("utf-16-le", "replace") for part in around)
            text = before + added + after
        else:
            return
        event.preventDefault()
        self._run(lambda: self._app.edit(box.name, text))

    def _edited(self, event: Any) -> None:
        control = event.target
        if not getattr(control, "name", ""):
            return
        if control.type == "file":
            in_background(self._receive_files(control))
        elif not control.matches(_ONE_LINE) and control.type == "textarea":
            # Dictated or inserted text comes as an event for each line: draw once.
            with self._app.guarded():
                self._app.edit(control.name, control.value)
            window.clearTimeout(self._next_draw)
            self._next_draw = window.setTimeout(self._draw_later)
        else:
            self._run(lambda: self._app.edit(control.name, parlor.fieldValue(control)))

    async def _receive_files(self, control: Any) -> None:
        files, field, limit = list(control.files), control.name, int(control.dataset.limit)
        control.value = ""  # Or choosing the same file again would be no change.
        if len(files) > (most := int(control.dataset.most)):
            self._run(lambda: self._app.page.notify(f"Choose at most {most} files at a time."))
            return
        for file in files:
            try:
                data = (await file.slice(0, limit + 1).arrayBuffer()).to_bytes()
            except JsException:
                self._run(lambda: self._app.page.notify("That file couldn't be read. Try choosing it again."))
            else:
                self._run(partial(self._app.receive, field, file.name, data))

    def _key_pressed(self, event: Any) -> None:
        key, target = getattr(event, "key", ""), event.target
        if event.altKey or event.isComposing:
            return
        if event.ctrlKey or event.metaKey:  # These work inside a field too.
            if command := self._app.shortcut(f"Control+{'Shift+' * event.shiftKey}{key.lower()}"):
                event.preventDefault()
                self._run(lambda: self._app.press(command))
            return
        if key == "Tab":
            self._clicked_on = None
        # A click leaves the focus on its button, but whoever then presses Space means the shortcut.
        presses = target.matches(_USES_SPACE) and (key == "Enter" or (key == " " and target != self._clicked_on))
        if target.matches(_USES_KEYS):
            if key == "Enter" and target.matches(_ONE_LINE) and is_present(form := target.closest("[data-enter]")):
                event.preventDefault()
                self._run(lambda: self._app.act(form.dataset.enter, getattr(form.dataset, "value", "")))
        elif event.repeat and key == "Enter":
            event.preventDefault()  # A key held down must not press whatever comes next.
        elif (action := self._app.shortcut(key)) and not presses:
            event.preventDefault()
            if not event.repeat:
                self._run(lambda: self._app.press(action))

    def _dialog_closed(self, event: Any) -> None:
        if self._app.page.dialogs and not event.target.open:
            self._run(lambda: self._app.act("close"))
