"""What every screen and dialog offers to the app.

A control with `data-action="new-game"` calls the method `on_new_game` with the control's
`data-value`: on the open dialog if it has one, else on the screen. After anything at all has
happened, the screen is drawn again from its state.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from typing import ClassVar, NamedTuple

from htpy import Node

from ui.app.device import Device
from ui.app.links import Link
from ui.app.page import Page
from ui.widgets.forms import Form


class Timer(NamedTuple):
    """Something to do later. It keeps running for as long as the screen returns the same `key`."""

    key: Hashable
    seconds: float
    run: Callable[[], None]


class Dialog:
    """A modal panel. Show one by setting `page.dialog`; Escape and its close button clear that."""

    title = ""
    wide = False

    def render(self) -> Node:
        """What is inside the dialog, under its title."""
        raise NotImplementedError


class Screen:
    """One route: its state, how it looks, and what its controls do."""

    title = "Parlor"
    shortcuts: ClassVar[Mapping[str, str]] = {}
    """The action of each key, for when no control has a use for it."""

    def __init__(self, page: Page, link: Link) -> None:
        self.page = page
        self.link = link
        self.form = Form()

    @classmethod
    def previews(cls, path: str) -> Iterator[tuple[Link, Mapping[str, str]]]:
        """The states to draw at build time, each with the conditions that boot.js shows it under."""
        yield from ()

    @property
    def device(self) -> Device:
        """The world outside."""
        return self.page.device

    @property
    def link_options(self) -> Collection[str] | None:
        """The options that a link may give. The app names any other to the player, unless this is None."""
        return None

    @property
    def surface(self) -> str:
        """What the screen lies on: "paper" scrolls; "felt" and "night" fill the window exactly."""
        return "paper"

    @property
    def bare(self) -> bool:
        """Whether to leave out the bar at the top."""
        return False

    @property
    def stays_awake(self) -> bool:
        """Whether the display should be kept on."""
        return False

    def own_tab_link(self) -> Link:
        """The link that opens this screen outside a frame. A new tab can't see the frame's storage."""
        return self.link

    def render(self) -> Node:
        """The screen as HTML."""
        raise NotImplementedError

    def tools(self) -> Node:
        """The screen's buttons in the bar at the top."""
        return None

    def timer(self) -> Timer | None:
        """What should happen next by itself. A timer that is no longer returned is cancelled."""
        return None

    def play(self, move: str) -> None:
        """A control with `data-move` was pressed."""

    def changed(self, field: str) -> None:
        """A field was edited; `form` already holds its value."""

    def received(self, field: str, filename: str, data: bytes) -> None:
        """A file was chosen. `data` stops one byte past the field's limit."""

    def stored_elsewhere(self) -> None:
        """Another tab changed the store."""

    def hidden(self) -> None:
        """The tab went out of sight."""
