"""A *still* is the screen that an address would open now. It is kept, and shown at the next visit until Python is up.

It is drawn by opening the address afresh, never copied from the page. So it is as public as a reload, where shared
hands are covered, and each control on it is one that will be there.
"""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from typing import NamedTuple

from ui.app.app import App
from ui.app.device import Device, Failure
from ui.app.routes import link_meant
from ui.pages.trouble import Crash


class Still(NamedTuple):
    """It holds for as long as the keys in `read` are unchanged; and, if they were `listed`, no key comes or goes."""

    title: str
    html: str
    styles: str
    """The rules that draw its pictures."""
    four_colour: bool
    read: list[str]
    listed: bool


class _Rehearsal(MutableMapping[str, str]):
    """Reads the real storage, and notes what it read. What is written goes no further."""

    def __init__(self, real: MutableMapping[str, str]) -> None:
        self._real, self._written = real, dict[str, str | None]()
        self.read, self.listed = set[str](), False

    def __getitem__(self, key: str) -> str:
        self.read.add(key)
        if (text := self._written[key] if key in self._written else self._real[key]) is None:
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        self._written[key] = text

    def __delitem__(self, key: str) -> None:
        self._written[key] = None

    def __iter__(self) -> Iterator[str]:
        self.listed = True
        return (key for key in {*self._real, *self._written} if self._written.get(key, "") is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _Silent(Device):
    """Like a real device in all that a screen can show of it. It makes no sound, and changes nothing."""

    storage: _Rehearsal

    def __init__(self, real: Device) -> None:
        self._real, self.storage = real, _Rehearsal(real.storage)
        self.site_url, self.framed, self.in_safari = real.site_url, real.framed, real.in_safari
        self.table = real.table  # type: ignore[method-assign]  # The very same, so that what was read of it is shared.
        self.styles = ""
        self.may_differ = False
        """Whether the next visit could show something else: on another day, or with a zip that this tab lacks."""

    def bundles_for(self, path: str) -> tuple[str, ...]:
        return self._real.bundles_for(path)

    def has(self, bundle: str) -> bool:
        return self._real.has(bundle)

    def fetch(self, bundle: str, done: Callable[[Failure | None], None]) -> None:
        self.may_differ = True

    def add_styles(self, rules: Mapping[str, str]) -> None:
        super().add_styles(rules)
        self.styles += "".join(rules.values())

    def now(self) -> str:
        self.may_differ = True
        return super().now()


def draw_still(device: Device, fragment: str) -> Still | None:
    """The still of an address. There is none of a dialog or an error, or of what may be different tomorrow."""
    if "play" in link_meant(fragment).query:  # Such a link deals other cards each time.
        return None
    frame = (app := App(silent := _Silent(device), fragment)).frame()
    if frame.dialog or isinstance(app.screen, Crash) or silent.may_differ:
        return None
    storage = silent.storage
    return Still(frame.title, frame.html, silent.styles, frame.four_colour, sorted(storage.read), storage.listed)
