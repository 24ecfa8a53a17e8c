"""What outlasts any one screen, and is lent to each."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from engine.errors import quoted
from engine.links import Link
from engine.storage.preferences import SOUND, preferences_in
from engine.storage.store import Store
from engine.words import listed
from ui.app.actions import Press
from ui.app.device import Device
from ui.app.downloads import Downloads
from ui.app.language import ENGLISH, Language
from ui.app.screen import Dialog
from ui.app.speech import Speech
from ui.app.waiting import Pending
from ui.app.windows import Windows

Result = TypeVar("Result")


class _Question(Pending[Any]):
    """An open dialog that an action is waiting for."""

    def __init__(self, page: "Page", draw: Callable[[Callable[[Any], None]], Dialog]) -> None:
        super().__init__()
        self._page, self._draw = page, draw

    def __call__(self) -> Dialog:
        return self._draw(self._answer)

    def _answer(self, result: object) -> None:
        self._page.dialogs.remove(self)
        self.settle(result)


class Page:
    """The device, its store and its settings, the open dialogs, and the ways to tell the player something.

    `catch_up` has the screen read the store afresh, for when something other than the screen has changed it.
    """

    def __init__(self, device: Device, catch_up: Callable[[], None]) -> None:
        self.device, self.catch_up = device, catch_up
        self.store = Store(device.storage, device.now, device.make_room, self.notify, self.warn)
        self.downloads, self.speech, self.windows = Downloads(device), Speech(device), Windows(device)
        self.dialogs: list[Callable[[], Dialog]] = []
        """What draws each open dialog. Only the last is shown."""
        self.notice = ""
        self.notice_language = ENGLISH
        self.way_back: Press | None = None
        self.warning = ""
        """Shown until the player puts it away."""
        self.announcements: list[str] = []
        self.styles: dict[str, str] = {}
        """Rules of CSS that a drawing needs, and that the device doesn't have yet."""
        self.visible = True
        self.memory: dict[str, Any] = {}
        """What a screen wants back when it is next opened in this tab, and is too large to store."""
        self.settings = preferences_in(self.store)

    # Dialogs

    def show(self, dialog: Callable[[], Dialog]) -> None:
        """Open a dialog in place of any other."""
        self.dialogs = [dialog]

    def show_over(self, dialog: Callable[[], Dialog]) -> None:
        """Open a dialog over any other, which comes back when this one closes."""
        self.dialogs.append(dialog)

    def ask(self, dialog: Callable[[Callable[[Result], None]], Dialog]) -> Pending[Result | None]:
        """Open a dialog over any other, and wait for its result. Closing it gives None.

        `dialog` draws it, and is handed the function that closes it with a result.
        """
        self.show_over(question := _Question(self, dialog))
        return question

    def close(self) -> None:
        """Close the dialog, and go back to the one under it, if any."""
        if self.dialogs and isinstance(closed := self.dialogs.pop(), _Question):
            closed.settle(None)

    def close_all(self) -> None:
        """Go back to the screen. Whatever was waiting for a dialog's result goes no further."""
        self.dialogs = []

    # Telling the player

    def notify(self, sentence: str, *, undo: Press | None = None, language: Language = ENGLISH) -> None:
        """Show a sentence until the player next does something. With `undo`, it has a button for that."""
        self.notice, self.way_back, self.notice_language = sentence, undo, language

    def warn(self, sentence: str) -> None:
        """Show a sentence until the player puts it away."""
        self.warning = sentence

    def announce(self, sentence: str) -> None:
        """Have a screen reader say a sentence."""
        self.announcements.append(sentence)

    def sound(self, name: str) -> None:
        """Play one of `ui.app.sounds.SOUNDS`, unless sounds are muted."""
        if self.settings[SOUND]:
            self.device.sound(name)

    def name_unknown_option(self, link: Link, known: Collection[str]) -> None:
        """Say so if a link has an option that its screen has no use for."""
        if unknown := [name for name in link.query if name not in known]:
            sentence = f"There is no option called {quoted(unknown[0])}. The options are {listed(known)}."
            self.notify(f"{self.notice} {sentence}".strip())

    # Actions that any screen may offer

    def mute(self) -> None:
        """Turn sounds off, or on again."""
        self.settings.set(SOUND, not self.settings[SOUND])

    def copy(self, text: str, language: Language = ENGLISH) -> None:
        """Copy `text`, and say how it went."""
        done = language.gettext("Copied.")
        refused = language.gettext("Copying isn't allowed here. Select the text and copy it yourself.")
        self.device.copy(text, lambda copied: self.notify(done if copied else refused, language=language))

    def update(self) -> None:
        """Start the newest version."""
        self.device.install_update()
