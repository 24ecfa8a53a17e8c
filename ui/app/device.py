"""All that a screen can ask of the world outside."""

import os
import time
from collections.abc import Callable, Mapping, MutableMapping
from typing import NamedTuple


class Voice(NamedTuple):
    """A voice that can speak. One that is not `local` sends the words over the network."""

    name: str
    language: str
    local: bool
    default: bool = False


class Failure(NamedTuple):
    """Why a download failed, as the end of a sentence. If this tab `is_outdated`, only a reload helps."""

    cause: str
    is_outdated: bool = False


Done = Callable[[bool], None]
"""Told later whether a request was granted. The screen is drawn again afterwards."""


class Device:
    """A device that can do nothing but remember. The build draws with it; `ui.browser` has the real one."""

    site_url = ""
    """The address of the site, without the part from `#` on."""
    framed = False
    in_safari = False
    """Safari's rules for storage hold, as they do in every browser on an iPhone or iPad."""
    on_home_screen = False
    """Opened from Apple's Home Screen or Dock, where an app has storage of its own."""
    keeps_storage = False
    """The browser has promised never to clear our storage by itself."""
    offline_ready = False
    offline_problem = ""
    """Why the site isn't kept for offline use, and what to do. Empty if it is, or soon may be."""
    update_ready = False
    styled: frozenset[str] = frozenset()

    def __init__(self) -> None:
        self.storage: MutableMapping[str, str] = {}
        """Outlives the page. Any use of it may raise `OSError`, whose text says why."""

    def make_room(self) -> bool:
        """Drop from the storage what is only kept for speed, and say whether there was any."""
        return False

    def now(self) -> str:
        """The local date and time, as "2026-12-27T10:15:00"."""
        return "2000-01-01T12:00:00"

    def today(self) -> str:
        """The local date, as "2026-12-27"."""
        return self.now().partition("T")[0]

    def seconds(self) -> float:
        """The time since 1970."""
        return 0

    def date_at(self, seconds: float) -> str:
        """The local date at such a time, as "27 Dec 2026"."""
        return time.strftime("%d %b %Y", time.localtime(seconds)).lstrip("0")

    def new_id(self) -> str:
        """A few characters that no other tab has."""
        return os.urandom(4).hex()

    def go(self, link: str) -> None:
        """Open another screen, as if its link had been followed."""

    def replace_link(self, link: str) -> None:
        """Change the address without opening anything or adding to the history."""

    def open_window(self, link: str) -> None:
        """Open a link in a window of its own, which can be dragged to another screen."""

    def broadcast(self, text: str) -> None:
        """Send `text` to the site's other windows in this browser. Screens have a `status` instead."""

    def later(self, seconds: float, step: Callable[[], None]) -> None:
        """Take a step after a while, and draw again. A screen uses a `Timer` instead."""

    def bundles_for(self, path: str) -> tuple[str, ...]:
        """The zips that a route's screen is imported from."""
        return ()

    def has(self, bundle: str) -> bool:
        """Whether a zip is here, whole, so that its code can be imported."""
        return True

    def fetch(self, bundle: str, done: Callable[[Failure | None], None]) -> None:
        """Download a zip and check it. Screens ask `page.downloads`."""

    def table(self, bundle: str, name: str) -> bytes:
        """A file that the build has put in a bundle, which must be here."""
        raise FileNotFoundError(name)

    def add_styles(self, rules: Mapping[str, str]) -> None:
        """Add rules of CSS for as long as the page is open, and note their keys in `styled`."""
        self.styled = self.styled.union(rules)

    def shrink_image(self, data: bytes, side: int, longest: int, done: Callable[[str], None]) -> None:
        """Hand `done` an image as a `data:` address, within both limits; or "" if the bytes are no image."""
        done("")

    def voices(self) -> list[Voice] | None:
        """The voices, or None until they are known. The screen is drawn again when they change."""
        return None

    def language_name(self, tag: str) -> str:
        """What a language is called in English: `es-MX` is "Spanish (Mexico)". One with no name stays as it is."""
        return tag

    def speak(self, text: str, voice: Voice, rate: float) -> None:
        """Say `text` in this voice and no other, after whatever is being said. Screens ask `page.speech`."""

    def hush(self) -> None:
        """Stop speaking."""

    def sound(self, name: str) -> None:
        """Play one of `ui.app.sounds.SOUNDS`."""

    def copy(self, text: str, done: Done) -> None:
        """Put `text` on the clipboard."""
        done(False)

    def download(self, filename: str, text: str, media_type: str) -> None:
        """Offer `text` as a file."""

    def print(self, done: Done) -> None:
        """Print the page as it is about to be drawn. `done` is told whether printing began at once."""
        done(False)

    def toggle_full_screen(self, done: Done) -> None:
        """Enter full screen, or leave it."""
        done(False)

    def keep_storage(self, done: Done) -> None:
        """Ask the browser never to clear our storage by itself."""
        done(False)

    def install_update(self) -> None:
        """Start the newest version."""
