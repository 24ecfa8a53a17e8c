"""What outlasts any one screen, and is lent to each."""

from collections.abc import Callable, Collection

from engine.errors import quoted
from engine.options import flag
from engine.words import listed
from ui.app.actions import Press
from ui.app.device import Device
from ui.app.language import ENGLISH, Language
from ui.app.links import Link
from ui.app.screen import Dialog, Timer
from ui.app.settings import Owner, Record, Setting, Settings
from ui.app.store import Store

SOUND = Setting[bool]("sound", flag("Sound", default=True), Owner.DEVICE)
FOUR_COLOUR = Setting[bool]("four-colour", flag("The four-colour deck"), Owner.DEVICE)
PREFERENCES = "preferences"
_NOT_DOWNLOADED = "That part of Parlor couldn't be downloaded. Check your connection, and try again."
_RETRY_SECONDS = 3


class Page:
    """The device, its store and its settings, the open dialogs, and the ways to tell the player something."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device, self.notify, self.warn)
        self.dialogs: list[Callable[[], Dialog]] = []
        """What draws each open dialog. Only the last is shown."""
        self.notice = ""
        self.notice_language = ENGLISH
        self.way_back: Press | None = None
        self.warning = ""
        """Shown until the player puts it away."""
        self.announcements: list[str] = []
        self.awaited: Callable[[], object] | None = None
        """The step that is waiting for its code."""
        self.sent_for: dict[str, bool] = {}
        """Each zip that this screen's drawing has asked for, and whether it came."""
        self.visible = True
        self.settings = Settings((SOUND, FOUR_COLOUR), {Owner.DEVICE: Record(self.store, PREFERENCES)})

    # Dialogs

    def show(self, dialog: Callable[[], Dialog]) -> None:
        """Open a dialog in place of any other."""
        self.dialogs = [dialog]

    def close(self) -> None:
        """Close the dialog, and go back to the one under it, if any."""
        del self.dialogs[-1:]

    def close_all(self) -> None:
        """Go back to the screen."""
        self.dialogs = []

    # Code that is downloaded on use

    def fetch(self, *bundles: str, then: Callable[[], object]) -> None:
        """Take a step that needs code from `ON_USE` in tools/build/bundles.py: at once, if that is here.

        If it is not, the step waits for it, unless the player leaves the screen or asks for another meanwhile.
        """

        def arrived(whole: bool) -> None:
            if self.awaited is not then:
                return
            self.awaited = None
            if whole:
                self.notice = self.notice.removeprefix(_NOT_DOWNLOADED)
                then()
            else:
                self.notify(_NOT_DOWNLOADED)

        self.awaited = then
        self.device.fetch(bundles, arrived)

    def fetching(self, *bundles: str, timer: Timer) -> Timer | None:
        """A timer whose step needs some zips. It keeps trying for them."""
        seconds = _RETRY_SECONDS if self.notice == _NOT_DOWNLOADED else timer.seconds
        return None if self.awaited else Timer(timer.key, seconds, lambda: self.fetch(*bundles, then=timer.run))

    def has(self, bundle: str) -> bool:
        """Whether a zip that a drawing would use is here. If not, it is sent for, and the screen is drawn again then.

        Ask in the screen's constructor too, and the page waits for it before it goes live.
        """
        if bundle not in self.sent_for:
            self.sent_for[bundle] = False
            self.device.fetch((bundle,), lambda whole: self.sent_for.update({bundle: whole}))
        return self.sent_for[bundle]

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

    def copy(self, text: str) -> None:
        """Copy `text`, and say how it went."""
        refused = "Copying isn't allowed here. Select the text and copy it yourself."
        self.device.copy(text, lambda copied: self.notify("Copied." if copied else refused))

    def update(self) -> None:
        """Start the version that is waiting."""
        self.device.install_update()
