"""What a screen is: something that can draw itself. Drawing is a function of its state, and changes nothing."""

from collections.abc import Callable, Hashable, Mapping
from typing import Literal, NamedTuple, Protocol

from htpy import Node

from engine.client.timer import Timer
from engine.links import Link
from ui.app.actions import Press
from ui.app.language import ENGLISH, Language
from ui.app.windows import Status

Surface = Literal["paper", "felt", "night", "water"]
"""What a screen lies on. Paper scrolls; the others fill the window exactly."""


class Strip(NamedTuple):
    """Something that is wrong, and the way to mend it. It shows under the bar until it is mended or put away."""

    key: Hashable
    """Once it has been put away, it comes back when this changes."""
    words: Node
    remedy: Node = None
    language: Language = ENGLISH


class Code(NamedTuple):
    """What the editor in the element `#code` holds. What is typed goes to the field "code"."""

    key: str
    """With a new key it is another text, and can't be undone into the last."""
    text: str
    completions: Mapping[str, str]
    """What may follow `view.`, with a sentence about each."""
    wrong_line: int = 0
    complaint: str = ""


class Worker(NamedTuple):
    """A Python of its own, for code that the page must not run. It is ended as soon as a drawing lacks its key."""

    key: Hashable
    request: str
    """Empty while it is only to get ready."""
    hear: Callable[[str], None]
    fail: Callable[[str], None]


class Drawing(NamedTuple):
    """A screen as it is now, and what it will do next."""

    body: Node
    title: str = ""
    tools: Node = None
    """Its buttons in the bar at the top."""
    surface: Surface = "paper"
    new_game: Press | None = None
    """It is offered in the route's menu, or in the bar if there is none."""
    bare: bool = False
    """Whether to leave out the bar."""
    labelled_tools: bool = False
    """Whether the bar's buttons are few enough to keep their words on a phone."""
    stays_awake: bool = False
    timer: Timer | None = None
    shortcuts: Mapping[str, Press] = {}
    """What each key does, when no control has a use for it. One such as "Control+z" works in a field too."""
    on_hidden: Callable[[], object] | None = None
    """Called when the tab goes out of sight."""
    on_printing: Callable[[], object] | None = None
    """Called when the browser prints the page, as from its own menu."""
    on_stored_elsewhere: Callable[[], object] | None = None
    """Called when another tab may have changed the store."""
    own_tab_link: Callable[[], Link] | None = None
    """The link that carries the screen out of a frame, if its own is not enough."""
    status: Status | None = None
    """What it tells the site's other windows. Theirs are in `page.windows`."""
    on_windows: Callable[[], object] | None = None
    """Called when another window's status may have changed."""
    strip: Strip | None = None
    language: Language = ENGLISH
    code: Code | None = None
    worker: Worker | None = None


class Dialog(NamedTuple):
    """A modal panel as it is now. Its timer goes before the screen's."""

    title: str
    body: Node
    wide: bool = False
    timer: Timer | None = None
    language: Language = ENGLISH
    on_stored_elsewhere: Callable[[], object] | None = None
    makes_nothing: bool = False
    """Nothing is made in it that could go unsaved, so it needs no strip about that."""


class Screen(Protocol):
    """One route. It is made from the page and the link, and drawn again after everything that happens."""

    def draw(self) -> Drawing:
        """The screen as it is now."""
