"""What outlasts any one screen, and is lent to each."""

from typing import TYPE_CHECKING

from ui.app.device import Device
from ui.app.store import Store, texts

if TYPE_CHECKING:
    from ui.app.screen import Dialog

PREFERENCES = {"sound": "1", "four-colour": "0"}
_PREFERENCES_KEY = "preferences"


class Page:
    """The device, its store, the player's preferences, and the ways to tell the player something."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device.storage, self.notify)
        self.dialog: Dialog | None = None
        self.notice = ""
        self.announcements: list[str] = []
        self.visible = True
        self.load_preferences()

    def load_preferences(self) -> None:
        """Read the preferences from the store."""
        self.preferences = PREFERENCES | (self.store.load(_PREFERENCES_KEY, lambda r: texts(r["values"])) or {})

    def prefers(self, name: str) -> bool:
        """Whether one of the `PREFERENCES` is on."""
        return self.preferences[name] == "1"

    def prefer(self, name: str, *, on: bool) -> None:
        """Turn one of the `PREFERENCES` on or off, and remember it."""
        self.preferences[name] = str(int(on))
        self.store.save(_PREFERENCES_KEY, {"values": self.preferences})

    def notify(self, sentence: str) -> None:
        """Show a sentence until the player next does something."""
        self.notice = sentence

    def announce(self, sentence: str) -> None:
        """Have a screen reader say a sentence."""
        self.announcements.append(sentence)

    def sound(self, name: str) -> None:
        """Play one of `ui.app.sounds.SOUNDS`, unless sounds are muted."""
        if self.prefers("sound"):
            self.device.sound(name)

    def copy(self, text: str) -> None:
        """Copy `text`, and say how it went."""
        refused = "Copying isn't allowed here. Select the text and copy it yourself."
        self.device.copy(text, lambda copied: self.notify("Copied." if copied else refused))
