"""The real device: what the browser does for a screen."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from time import strftime, time
from typing import TYPE_CHECKING, Any

from js import URL, Blob, Intl, document, history, location, navigator, parlor, window
from pyodide.ffi import JsException, create_once_callable, create_proxy

from engine.lazy import OnUse
from ui.app.device import Device, Done, Failure, Voice
from ui.browser.awake import WakeLock
from ui.browser.bridge import in_background, is_allowed, is_present, listen_to, options, plain
from ui.browser.bundles import bundles_for, is_mounted, mount, read_table
from ui.browser.offline import Offline
from ui.browser.storage import LocalStorage

if TYPE_CHECKING:
    from ui.browser import audio, idle, images
else:
    audio, idle, images = OnUse("ui.browser.audio"), OnUse("ui.browser.idle"), OnUse("ui.browser.images")

_REFUSALS = (JsException, AttributeError)


class BrowserDevice(Device):
    """`run` carries out a step and then draws the screen; it is how late answers get shown.

    `hear` is handed what another window broadcasts, once this one has begun to.
    """

    def __init__(
        self, run: Callable[[Callable[[], None]], None], voices_changed: Callable[[], None], hear: Callable[[str], None]
    ) -> None:
        self.storage = LocalStorage()
        self.site_url = location.href.partition("#")[0]
        self.framed = window.top != window
        self.in_safari = bool(parlor.isSafari)
        self.on_home_screen = getattr(navigator, "standalone", False) is True
        self.offline = Offline(lambda: run(self._note_offline))
        self._run, self._voices_changed, self._hear = run, voices_changed, hear
        self._channel: Any = None
        self._speaker: audio.Speaker | None = None
        self._synthesizer: audio.Synthesizer | None = None
        self._wake_lock = WakeLock()
        self._idle_watch: object = None

    def _note_offline(self) -> None:
        self.offline_ready, self.update_ready = self.offline.has_whole_site, self.offline.update_ready
        self.offline_problem = self.offline.problem

    def _speech(self) -> "audio.Speaker":
        """Made on first use, because waking the system's speech service is slow."""
        self._speaker = self._speaker or audio.Speaker(self._voices_changed)
        return self._speaker

    def make_room(self) -> bool:
        """Forget the stills."""
        with suppress(JsException):
            return bool(parlor.stills.forget())
        return False

    def now(self) -> str:
        """The date and time in the device's own zone."""
        return strftime("%Y-%m-%dT%H:%M:%S")

    def seconds(self) -> float:
        """By the device's clock."""
        return time()

    def go(self, link: str) -> None:
        """The screen opens when the browser reports the new address."""
        window.location.hash = link

    def replace_link(self, link: str) -> None:
        """Change the address in place. Safari refuses when it is asked too often."""
        with suppress(JsException):
            history.replaceState(None, "", link)

    def open_window(self, link: str) -> None:
        """With no opener it gets a process of its own, so its start doesn't hold up this page."""
        window.open(self.site_url + link, "_blank", "popup,noopener,width=1024,height=640")

    def broadcast(self, text: str) -> None:
        """A message reaches a covered window at once, which a timer there doesn't."""
        with suppress(*_REFUSALS):
            if self._channel is None:
                self._channel = window.BroadcastChannel.new(f"parlor {self.site_url.rpartition('/')[0]}")
                listen_to(self._channel, message=lambda event: self._hear(event.data))
            self._channel.postMessage(text)

    def later(self, seconds: float, step: Callable[[], None]) -> None:
        """Take a step after a while."""
        window.setTimeout(create_once_callable(lambda: self._run(step)), seconds * 1000)

    def bundles_for(self, path: str) -> tuple[str, ...]:
        """The zips that the build found a route to need."""
        return bundles_for(path)

    def has(self, bundle: str) -> bool:
        """Whether a zip is mounted."""
        return is_mounted(bundle)

    def fetch(self, bundle: str, done: Callable[[Failure | None], None]) -> None:
        """Download a zip in the background."""

        async def download() -> None:
            failure = await mount(bundle)
            self._run(lambda: done(failure))

        in_background(download())

    def table(self, bundle: str, name: str) -> bytes:
        """A file in a bundle that is here."""
        return read_table(bundle, name)

    def add_styles(self, rules: Mapping[str, str]) -> None:
        """Add a style sheet."""
        super().add_styles(rules)
        document.head.appendChild(document.createElement("style")).textContent = "".join(rules.values())

    def shrink_image(self, data: bytes, side: int, longest: int, done: Callable[[str], None]) -> None:
        """Scale an image down in the background."""
        in_background(images.shrink(data, side, longest, lambda address: self._run(lambda: done(address))))

    def voices(self) -> list[Voice] | None:
        """The voices, once they are known."""
        return self._speech().voices()

    def language_name(self, tag: str) -> str:
        """What the browser calls a language."""
        names = Intl.DisplayNames.new("en", options(type="language", languageDisplay="standard"))
        with suppress(JsException):
            return str(names.of(tag.replace("_", "-")))
        return tag

    def speak(self, text: str, voice: Voice, rate: float) -> None:
        """Say `text` after whatever is being said."""
        with suppress(JsException):
            self._speech().speak(text, voice, rate)

    def hush(self) -> None:
        """Stop speaking."""
        if self._speaker:
            self._speaker.hush()

    def sound(self, name: str) -> None:
        """Play a sound once the screen has been drawn, since starting audio takes a while."""

        def play() -> None:
            self._synthesizer = self._synthesizer or audio.Synthesizer()
            with suppress(JsException):
                self._synthesizer.play(name)

        _after_drawing(play)

    def copy(self, text: str, done: Done) -> None:
        """Put `text` on the clipboard."""
        self._request("clipboard-write", lambda: navigator.clipboard.writeText(text), done)

    def download(self, filename: str, text: str, media_type: str) -> None:
        """Offer `text` as a file."""
        link = document.createElement("a")
        link.href = URL.createObjectURL(Blob.new(plain([text]), options(type=media_type)))
        link.download = filename
        link.click()
        window.setTimeout(URL.revokeObjectURL.bind(URL, link.href), 60_000)

    def print(self, done: Done) -> None:
        """Print. A sandbox ignores the request silently, so watch for the event that begins it."""

        def attempt() -> None:
            began = []
            listener = create_proxy(lambda _: began.append(True))
            window.addEventListener("beforeprint", listener)
            window.print()
            window.removeEventListener("beforeprint", listener)
            listener.destroy()
            self._run(lambda: done(bool(began)))

        _after_drawing(attempt)

    def toggle_full_screen(self, done: Done) -> None:
        """Enter full screen, or leave it."""
        if not getattr(document, "fullscreenEnabled", False):
            done(False)
        elif is_present(document.fullscreenElement):
            self._request("", document.exitFullscreen, done)
        else:
            self._idle_watch = self._idle_watch or idle.IdleWatch()
            self._request("", document.documentElement.requestFullscreen, done)

    def keep_storage(self, done: Done) -> None:
        """Ask the browser never to clear our storage by itself."""

        def answered(granted: bool) -> None:
            self.keeps_storage = granted
            done(granted)

        self._request("", lambda: navigator.storage.persist(), answered)

    def install_update(self) -> None:
        """Start the newest version."""
        self.offline.install_update()

    def keep_awake(self, *, wanted: bool) -> None:
        """Keep the display on, or let it sleep."""
        self._wake_lock.hold(wanted=wanted)

    def _request(self, feature: str, ask: Callable[[], Awaitable[object]], done: Done) -> None:
        """Ask at once, while the click still counts, and report the answer when it comes."""

        async def report(answer: Awaitable[object]) -> None:
            try:
                granted = await answer is not False
            except JsException:
                granted = False
            self._run(lambda: done(granted))

        with suppress(*_REFUSALS):
            if is_allowed(feature):
                in_background(report(ask()))
                return
        done(False)


def _after_drawing(step: Callable[[], None]) -> None:
    window.setTimeout(create_once_callable(step), 30)
