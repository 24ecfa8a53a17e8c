"""The app: it opens the screen for a link, carries out what the player does, and draws the result."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from htpy import Node

from engine.client.timer import Timer
from engine.links import Link
from engine.storage.preferences import FOUR_COLOUR
from engine.words import isolated
from ui.app.actions import MOVE, Action, Controls, action, as_action, noting
from ui.app.device import Device
from ui.app.page import Page
from ui.app.routes import bundles_for_options, link_meant, screen_for
from ui.app.screen import Code, Dialog, Drawing, Screen, Surface, Worker
from ui.app.waiting import carry_on
from ui.pages.trouble import Crash, NotHereYet
from ui.widgets import layout, strips


class Frame(NamedTuple):
    """All that the browser needs to bring the page up to date."""

    title: str
    language: str
    html: str
    dialog: str
    announcement: str
    surface: Surface
    four_colour: bool
    stays_awake: bool
    timer: Timer | None
    points_at_error: bool
    """Whether the last press was refused beside a field, which should then get the focus."""
    is_loading: bool
    """Whether the screen's own code is still on its way."""
    has_unsaved: bool
    code: Code | None
    worker: Worker | None


class App:
    """The whole site, with no browser in it. What the player can do is what the last `frame` offered."""

    screen: Screen

    def __init__(self, device: Device, fragment: str = "") -> None:
        self.page = Page(device, self.stored_elsewhere)
        self._dismissed: set[Hashable] = set()
        self._dialog: Dialog | None = None
        self._pressed = ""
        self._show(fragment)

    def open(self, fragment: str) -> None:
        """Show the screen for the part of a URL from `#` on."""
        self.page.notify("")
        self.page.speech.hush()
        self._show(fragment)

    def _show(self, fragment: str) -> None:
        self._link = link_meant(fragment)
        self._drawing, self._controls = Drawing(None), Controls()
        self.page.close_all()
        self.page.downloads.leave()
        self.page.windows.tell(None)
        self.screen = NotHereYet(self.page)
        with self.guarded():
            carry_on(self._make_screen(self._link))

    async def _make_screen(self, link: Link) -> None:
        bundles = (*self.page.device.bundles_for(link.path), *bundles_for_options(link.query))
        await self.page.downloads.fetch(*bundles, lasting=True)
        self.screen = screen_for(link.path)(self.page, link)

    # What the player does

    def act(self, name: str, value: str = "") -> None:
        """Press the control with this `data-action` and `data-value`, if it is on the screen."""
        if press := self._controls.presses.get((name, value)):
            self.press(press)

    def play(self, move: str) -> None:
        """Press the control with this `data-move`, if it is on the screen."""
        self.act(MOVE, move)

    def press(self, press: Action) -> None:
        """Carry out a press."""
        self.page.notify("")
        self._pressed = press.name
        if press.method != self.page.downloads.try_again:
            self._move_on()
        press()

    def shortcut(self, key: str) -> Action | None:
        """What a key does now, if anything."""
        press = None if self.page.dialogs else self._drawing.shortcuts.get(key)
        return None if press is None else as_action(press)

    def edit(self, field: str, text: str) -> None:
        """Take in what was typed or chosen."""
        if edit := self._controls.fields.get(field):
            self._move_on()
            edit(text)

    def receive(self, field: str, filename: str, data: bytes) -> None:
        """Take in a file that was chosen. `data` stops one byte past the field's limit."""
        if receive := self._controls.files.get(field):
            self._move_on()
            carry_on(receive(filename, data))

    def _move_on(self) -> None:
        """What the person does now goes before an Undo, or a step, that is left over from earlier."""
        self.page.way_back = None
        if dropped := self.page.downloads.move_on():
            self.page.warn(dropped)

    # What happens around the page

    def stored_elsewhere(self) -> None:
        """Catch up with another tab."""
        self.page.store.catch_up()
        self.page.settings.load()
        if self._drawing.on_stored_elsewhere:
            self._drawing.on_stored_elsewhere()
        if self.page.dialogs and self._dialog and self._dialog.on_stored_elsewhere:
            self._dialog.on_stored_elsewhere()

    def hear(self, text: str) -> None:
        """Take in what another window has broadcast."""
        self.page.windows.hear(text)
        if self._drawing.on_windows:
            self._drawing.on_windows()

    def set_visible(self, *, visible: bool) -> None:
        """The tab came into sight, or went out of it."""
        self.page.visible = visible
        if visible:
            self.stored_elsewhere()
        elif self._drawing.on_hidden:
            self._drawing.on_hidden()

    def printing(self) -> None:
        """The browser is about to print the page."""
        if self._drawing.on_printing:
            self._drawing.on_printing()

    # The app's own controls

    def dismiss(self, key: Hashable) -> None:
        """Put away a strip."""
        if key == self.page.warning:
            self.page.warning = ""
        else:
            self._dismissed.add(key)

    def reopen(self, link: str) -> None:
        """Open a screen afresh, even the one that is showing."""
        self.page.device.replace_link(link)
        self.open(link)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turn an unexpected error into a calm screen with a way on."""
        try:
            yield
        except Exception as error:
            self.page.close_all()
            self.screen = Crash(self.page, self._link, error, self.reopen)

    # Drawing

    def frame(self) -> Frame:
        """Draw the page, and then see to the zips and the styles that the drawing has asked for."""
        with self.guarded():
            return self._draw()
        return self._draw()

    def _draw(self) -> Frame:
        page, refusals = self.page, self._controls.refusals
        drawn_with = None
        while drawn_with != (page.downloads.lacking, page.downloads.failure):  # A download may end at once.
            with page.downloads.drawing():
                drawing, html = self._draw_screen(controls := Controls())
                dialog, dialog_html = None, ""
                if page.dialogs:  # A dialog is modal: its controls are the only ones.
                    dialog, dialog_html = self._draw_dialog(controls := Controls(), drawing)
            drawn_with = page.downloads.lacking, page.downloads.failure
            page.downloads.send_for_lacking()
        if page.styles:
            page.device.add_styles(page.styles)
            page.styles = {}
        page.windows.tell(drawing.status)
        pressed, self._pressed = self._pressed, ""
        announcement, page.announcements = " ".join(page.announcements), []
        self._drawing, self._dialog, self._controls = drawing, dialog, controls
        return Frame(
            title=f"{isolated(drawing.title)} · Parlor" if drawing.title else "Parlor",
            language=drawing.language.code,
            html=html,
            dialog=dialog_html,
            announcement=announcement,
            surface=drawing.surface,
            four_colour=page.settings[FOUR_COLOUR],
            stays_awake=drawing.stays_awake and page.visible,
            timer=(dialog and dialog.timer) or drawing.timer,
            points_at_error=bool(pressed and controls.refusals)
            and (pressed == "start" or controls.refusals != refusals),
            is_loading=isinstance(self.screen, NotHereYet) and not page.downloads.failure,
            has_unsaved=page.store.has_unsaved,
            code=drawing.code,
            worker=drawing.worker,
        )

    def _draw_screen(self, controls: Controls) -> tuple[Drawing, str]:
        with noting(controls):
            drawing = self.screen.draw()
            return drawing, str(layout.whole_screen(self.page, self._link, drawing, self._strip_over(drawing)))

    def _draw_dialog(self, controls: Controls, under: Drawing) -> tuple[Dialog, str]:
        with noting(controls):
            dialog = self.page.dialogs[-1]()
            return dialog, str(layout.dialog_body(self.page, dialog, self._strips_in(dialog, under)))

    def _strip_over(self, drawing: Drawing) -> Node:
        """The most pressing of the strips that have not been put away."""
        page = self.page
        pressing = (
            strips.warning(page),
            None if isinstance(self.screen, NotHereYet) else strips.failed_download(page, drawing.language),
            strips.not_saved(page, self._link, drawing) or strips.forgetful_frame(page, self._link, drawing),
            drawing.strip,
        )
        self._dismissed &= {each.key for each in pressing if each}
        strip = next((each for each in pressing if each and each.key not in self._dismissed), None)
        return strip and strips.draw(strip, action(self.dismiss, strip.key).spelled(""), id="storage-notice")

    def _strips_in(self, dialog: Dialog, drawing: Drawing) -> Node:
        """Things are made in dialogs, so there what is wrong can't be put away, and none hides another."""
        page = self.page
        lasting = (
            strips.failed_download(page, dialog.language),
            not dialog.makes_nothing and strips.not_saved(page, self._link, drawing._replace(language=dialog.language)),
        )
        warning = strips.warning(page)
        return [
            warning and strips.draw(warning, action(self.dismiss, warning.key).spelled("")),
            [strips.draw(strip) for strip in lasting if strip],
        ]
