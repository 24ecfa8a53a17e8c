"""Brings the document up to date with a frame, keeping the focus where a player expects it."""

from typing import Any

from js import document, parlor, window
from pyodide.ffi import to_js

from ui.app.app import Frame
from ui.browser.bridge import is_present, options
from ui.browser.motion import Motion

_CONTROLS = "[data-move]:enabled, [data-action]:enabled, input:enabled, textarea"


class Dom:
    """The page's three live parts: the screen, the dialog and the live region."""

    def __init__(self) -> None:
        self._app = document.getElementById("app")
        self._dialog = document.getElementById("dialog")
        self._announcer = document.getElementById("announcer")
        self._motion = Motion(self._app)
        self._shown = {"app": "", "dialog": "", "language": "en"}

    def show(self, frame: Frame, *, arrived: bool) -> None:
        """Draw a frame. `arrived` says that the player has just come to this screen."""
        if frame.html == self._shown["app"]:
            self._update(frame, arrived=arrived)
        else:
            with self._motion.around_change():  # Around the focus too, so that one layout serves both.
                self._update(frame, arrived=arrived)

    def _update(self, frame: Frame, *, arrived: bool) -> None:
        had_focus = document.activeElement != document.body
        document.title = frame.title
        if frame.language != self._shown["language"]:
            document.documentElement.lang = self._shown["language"] = frame.language
        document.documentElement.toggleAttribute("data-four-colour", frame.four_colour)
        if frame.html != self._shown["app"]:
            self._morph(self._app, frame.html)
            self._follow()
        self._show_dialog(frame.dialog)
        if frame.announcement or arrived:
            self._announcer.textContent = frame.announcement
        if arrived or frame.surface != self._shown.setdefault("surface", frame.surface):
            self._shown["surface"] = frame.surface
            window.scrollTo(0, 0)
        self._keep_focus(had_focus=had_focus, arrived=arrived)
        self._hand_focus()
        if frame.points_at_error:
            self._point_out_error()

    def _follow(self) -> None:
        """Scroll to the element with `data-follow` when that changes. In between, the player may scroll away."""
        element = self._app.querySelector("[data-follow]")
        key = element.getAttribute("data-follow") if is_present(element) else ""
        if key and key != self._shown.get("followed"):
            element.scrollIntoView(options(block="nearest"))
        self._shown["followed"] = key

    def _show_dialog(self, html: str) -> None:
        if not html and self._dialog.open:
            self._dialog.close()
        if html != self._shown["dialog"]:
            self._morph(self._dialog, html)
        if html and not self._dialog.open:
            self._dialog.showModal()
            self._focus(self._dialog, "[data-focus]:enabled", ".dialog-content")

    def _morph(self, target: Any, html: str) -> None:
        self._shown[target.id] = html
        # As bytes, because Pyodide builds a string one character at a time, and 500 cards are millions of them.
        template = parlor.templateOf(to_js(html.encode(errors="surrogatepass")))
        for unfolded in target.querySelectorAll("details[open][id]"):
            if is_present(twin := template.content.getElementById(unfolded.id)):
                twin.open = True
        active = document.activeElement
        if active.matches(f"#{target.id} button[id]") and not is_present(template.content.getElementById(active.id)):
            active.blur()  # Removing it with the focus on it would lay out the page while it is half changed.
        parlor.morph(target, template.content, options(morphStyle="innerHTML"))

    def _keep_focus(self, *, had_focus: bool, arrived: bool) -> None:
        """When the focused control has gone, move on to the likeliest next one."""
        active = document.activeElement
        if self._dialog.open:
            if not self._dialog.contains(active) or active.matches(":disabled"):
                self._focus(self._dialog, "[data-focus]:enabled", ".dialog-content")
        elif arrived and had_focus:
            self._focus(self._app, "#main")
        elif had_focus and (active == document.body or active.matches(":disabled")):
            self._focus(self._app.querySelector("#main"), "[data-focus]:not(:disabled)", _CONTROLS)
            if document.activeElement == document.body or document.activeElement.matches(":disabled"):
                self._focus(self._app, "#main")
        elif active.id == "main":  # It was parked there while there was nothing to press.
            self._focus(active, "[data-focus]:not(:disabled)")

    def _hand_focus(self) -> None:
        """Focus the element with `data-take-focus` when that changes, ready for typing at the end of its text."""
        element = None if self._dialog.open else self._app.querySelector("[data-take-focus]")
        key = element.getAttribute("data-take-focus") if element and is_present(element) else ""
        if element and key and key != self._shown.get("focused"):
            element.focus()
            if element.matches("textarea"):
                element.selectionStart = element.textLength
        if not self._dialog.open:
            self._shown["focused"] = key

    def _point_out_error(self) -> None:
        """Move the focus to the first field that was refused."""
        within = self._dialog if self._dialog.open else self._app
        if is_present(field := within.querySelector("[aria-invalid]")):
            field.focus()

    @staticmethod
    def _focus(within: Any, *selectors: str) -> None:
        for selector in selectors:
            if is_present(element := within.querySelector(selector)):
                element.focus(options(preventScroll=True))
                return
