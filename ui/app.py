"""The app: it opens the screen for a link, hands it what the player does, and draws the result."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.errors import quoted
from engine.words import listed
from ui.device import Device
from ui.links import Link
from ui.page import Page
from ui.pages.keeping import storage_warning
from ui.parts import layout
from ui.routes import screen_for
from ui.screen import Screen, Timer


class Frame(NamedTuple):
    """All that the browser needs to bring the page up to date."""

    title: str
    html: str
    dialog: str
    announcement: str
    four_colour: bool
    stays_awake: bool
    timer: Timer | None


class App:
    """The whole site, with no browser in it."""

    screen: Screen

    def __init__(self, device: Device, fragment: str = "") -> None:
        self.page = Page(device)
        self._dismissed_problem = ""
        self._show(fragment)

    def open(self, fragment: str) -> None:
        """Show the screen for the part of a URL from `#` on."""
        self.page.notice = ""
        self.page.device.hush()
        self._show(fragment)

    def _show(self, fragment: str) -> None:
        link = self._link = Link.parse(fragment)
        self.page.dialog = None
        with self.guarded():
            self.screen = screen_for(link.path)(self.page, link)
            self._name_unknown_option()

    def _name_unknown_option(self) -> None:
        known = self.screen.link_options
        if known is not None and (unknown := [name for name in self._link.query if name not in known]):
            sentence = f"There is no option called {quoted(unknown[0])}. The options are {listed(known)}."
            self.page.notify(f"{self.page.notice} {sentence}".strip())

    def act(self, action: str, value: str = "") -> None:
        """Carry out a `data-action`. One that nobody knows belongs to a screen that has gone."""
        self.page.notice = ""
        method = "on_" + action.replace("-", "_")
        for owner in (self.page.dialog, self.screen, self):
            if handler := getattr(owner, method, None):
                handler(value)
                return

    def play(self, move: str) -> None:
        """Carry out a `data-move`."""
        self.page.notice = ""
        self.screen.play(move)

    def edit(self, field: str, value: str) -> None:
        """Take in what was typed or chosen."""
        self.screen.form.values[field] = value
        self.screen.form.errors.pop(field, None)
        self.screen.changed(field)

    def shortcut(self, key: str) -> str | None:
        """The action of a key, if it has one now."""
        return None if self.page.dialog else self.screen.shortcuts.get(key)

    def stored_elsewhere(self) -> None:
        """Catch up with another tab."""
        self.page.load_preferences()
        self.screen.stored_elsewhere()

    def set_visible(self, *, visible: bool) -> None:
        """The tab came into sight, or went out of it."""
        self.page.visible = visible
        if visible:
            self.stored_elsewhere()
        else:
            self.screen.hidden()

    def on_close(self, _: str) -> None:
        """Close the dialog."""
        self.page.dialog = None

    def on_dismiss(self, _: str) -> None:
        """Put away the notice about storage."""
        self._dismissed_problem = storage_warning(self.page.device, self.page.store.problem)

    def on_mute(self, _: str) -> None:
        """Turn sounds off, or on again."""
        self.page.prefer("sound", on=not self.page.prefers("sound"))

    def on_copy(self, text: str) -> None:
        """Copy a control's value."""
        self.page.copy(text)

    def on_reopen(self, link: str) -> None:
        """Open a screen afresh, even the one that is showing."""
        self.page.device.replace_link(link)
        self.open(link)

    def on_update(self, _: str) -> None:
        """Start the new version."""
        self.page.device.install_update()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turn an unexpected error into a calm screen with a way on."""
        try:
            yield
        except Exception as error:
            from ui.pages.trouble import Crash

            self.page.dialog = None
            self.screen = Crash(self.page, self._link, error)

    def frame(self) -> Frame:
        """Draw the page."""
        with self.guarded():
            return self._draw()
        return self._draw()

    def _draw(self) -> Frame:
        page, screen = self.page, self.screen
        warning = storage_warning(page.device, page.store.problem)
        problem = "" if warning == self._dismissed_problem else warning
        announcement = " ".join(page.announcements)
        page.announcements.clear()
        return Frame(
            title=screen.title if screen.title == Screen.title else f"{screen.title} · {Screen.title}",
            html=str(layout.whole_screen(screen, problem)),
            dialog=str(layout.dialog_body(page.dialog, page.notice)) if page.dialog else "",
            announcement=announcement,
            four_colour=page.prefers("four-colour"),
            stays_awake=screen.stays_awake,
            timer=screen.timer(),
        )
