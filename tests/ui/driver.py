"""Drives the app as a player would, with no browser.

This is the one test file that knows how `ui` is built. A test sees what a player or a script could: the HTML, the
storage, and what the device was asked to do. It can use only a control that is on the screen, enabled, and not
behind a dialog.
"""

import re
from base64 import b64encode
from contextlib import nullcontext, suppress
from datetime import datetime
from functools import lru_cache
from importlib import import_module
from itertools import count, islice
from unittest.mock import patch
from urllib.parse import parse_qsl
from zlib import crc32

from babel import Locale, UnknownLocaleError

from engine import Table, lazy
from engine.bingo.caller.links import CALLER_OPTIONS
from tests.ui.markup import Markup
from tools.build.bundles import bundles_by_route, bundles_to_import
from tools.links import CALLER, link_to
from ui.app import actions
from ui.app.app import App
from ui.app.device import Device, Failure, Voice
from ui.app.gestures import Gestures, Tap
from ui.app.routes import ROUTES, bundles_for_options, link_meant
from ui.app.still import draw_still

SERVED_ROUTES = set(ROUTES)
SLOTS = {"/bingo/hall": "bingo", CALLER: "caller", "/cribbage": "cribbage", "/gofish": "gofish", "/hanoi": "hanoi"}
SLOTS |= {"/cribbage/learn": "cribbage/lesson", "/cribbage/board": "pegboard"}
FIELDS = ("input", "select", "textarea")

LOCAL_VOICES = [("Kate", "en-GB", True), ("Mónica", "es-ES", True), ("Amélie", "fr-FR", True), ("Anna", "de-DE", True)]
LOST = Failure("a download failed. Check your connection and try again.")
OUTDATED = Failure("the site has been updated since this page was opened. Reload it to go on.", is_outdated=True)

_ticks = count()
_replayed = lru_cache(maxsize=8)(Table.loads)
_bundles_by_route = lru_cache(bundles_by_route)


class SmallStorage(dict):
    """Storage with room for only so many characters, keys included. Like a browser's, it always lets text shrink."""

    def __init__(self, items=(), room=0):
        """`room` is what is left beside the items."""
        super().__init__(items)
        self.leave(room)

    def leave(self, room):
        self.capacity = self.used + room
        return self

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def __setitem__(self, key, text):
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if growth > 0 and self.used + growth > self.capacity:
            raise OSError("The storage on this device is full.")
        super().__setitem__(key, text)


class Network:
    """How each zip comes after the start. One that is `slow` waits for `Driver.deliver`; `broken` maps to why not."""

    def __init__(self, slow=(), broken=()):
        self.slow, self.broken = set(slow), broken if isinstance(broken, dict) else dict.fromkeys(broken, LOST)


class RecordingDevice(Device):
    """Remembers what it was asked to do. `links` holds each address that the tab has had."""

    site_url = "https://parlor.example/"
    clock = "2026-12-27T10:15:00"

    def __init__(self, storage, link, *, voices, network, **facts):
        self.storage, self.network = storage, network
        self.set_voices(voices)
        opened = link_meant(link)
        self.at_the_start = {*self.bundles_for(opened.path), *bundles_for_options(opened.query)}
        self.fetched, self.under_way, self.postponed = set(), [], []
        vars(self).update(facts)
        self.spoken, self.voices_used, self.sounds, self.downloads, self.copied = [], [], [], [], []
        self.links, self.gone_to, self.reloads = [link], [], 0
        self.windows_opened, self.unsent = [], []

    def set_voices(self, voices):
        self._voices = None if voices is None else [Voice(*voice) for voice in voices]

    def now(self):
        return self.clock

    def seconds(self):
        """Each reading is later than the last, in any tab."""
        return datetime.fromisoformat(self.clock).timestamp() + next(_ticks) / 1e4

    def go(self, link):
        self.gone_to.append(link)

    def replace_link(self, link):
        self.links.append(link)

    def open_window(self, link):
        self.windows_opened.append(link)

    def broadcast(self, text):
        self.unsent.append(text)

    def later(self, seconds, step):
        self.postponed.append(step)

    def bundles_for(self, path):
        return tuple(_bundles_by_route().get(path, ()))

    def has(self, bundle):
        return bundle in self.at_the_start or bundle in self.fetched

    def add_styles(self, rules):
        assert not _is_drawing(), "a drawing changes nothing"
        super().add_styles(rules)

    def fetch(self, bundle, done):
        assert not _is_drawing(), "a drawing starts no download"
        if bundle in self.network.slow:
            self.under_way.append(lambda: self._arrive(bundle, done))
        else:
            self._arrive(bundle, done)

    def _arrive(self, bundle, done):
        if failure := self.network.broken.get(bundle):
            done(failure._replace())  # Each is an object of its own, as in a browser.
        else:
            self.fetched.add(bundle)
            done(None)

    def import_on_use(self, module):
        """Import a module only if a browser would have its zip by now."""
        if lacking := sorted(bundle for bundle in bundles_to_import(module) if not self.has(bundle)):
            raise ModuleNotFoundError(f"{module} is used before {lacking} has been downloaded")
        return import_module(module)

    def table(self, bundle, name):
        assert self.has(bundle), f"{name} is read before {bundle} has been downloaded"
        build = import_module("tools.build.app")  # Only now, so tests can see what a screen itself imports.
        return build.TABLES[bundle]()[name]

    def install_update(self):
        self.reloads += 1

    def shrink_image(self, data, side, longest, done):
        """Any bytes that start as a PNG does pass for an image that is small already."""
        done(f"data:image/png;base64,{b64encode(data).decode()}" if data.startswith(b"\x89PNG") else "")

    def voices(self):
        return self._voices

    def language_name(self, tag):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(tag.replace("-", "_")).english_name
        return tag

    def speak(self, text, voice, rate):
        self.rate = rate
        self.spoken.append(text)
        self.voices_used.append(voice.name)

    def sound(self, name):
        self.sounds.append(name)

    def download(self, filename, text, media_type):
        self.downloads.append((filename, text))

    def copy(self, text, done):
        self.copied.append(text)
        done(True)


def in_bin(storage, key):
    """Each text in the bin that was under `key`, the oldest first."""
    places = {place: place.removeprefix(f"kept/{key}/") for place in storage}
    numbered = sorted((int(number), place) for place, number in places.items() if number.isdecimal())
    return [storage[place] for _, place in numbered]


def fragment_of(address):
    return "#" + address.partition("#")[2]


class Driver:
    """One tab, opened at a link or a whole address. Each of `voices` is a name, a language, and whether it is local;
    with None, they aren't known yet.

    `facts` are the device's, such as `framed`, `in_safari` or `clock`.
    Whatever a player does returns the tab, drawn afresh. The crash screen fails the test, unless `may_crash` is set.
    """

    may_crash = False
    _reports = (None, None)

    def __init__(self, link="#/", storage=None, *, voices=LOCAL_VOICES, network=None, **facts):
        self.storage, self.network = {} if storage is None else storage, network or Network()
        self._kind_of_device = {"voices": voices, "network": self.network, **facts}
        self.device = RecordingDevice(self.storage, fragment_of(link), **self._kind_of_device)
        with self._as_a_page_of_its_own():
            self._app = App(self.device, self.address)
        self._gestures, self._seconds = Gestures(), 0
        self._draw()

    def _as_a_page_of_its_own(self):
        """In a browser each tab has its own Python, with only the zips that it has downloaded."""
        return patch.object(lazy, "import_module", self.device.import_on_use)

    def _do(self, step, *arguments, **more):
        with self._as_a_page_of_its_own(), self._app.guarded() if self.may_crash else nullcontext():
            step(*arguments, **more)
        self._draw()
        return self.follow(self.device.gone_to.pop()) if self.device.gone_to else self

    def _draw(self):
        with self._as_a_page_of_its_own():
            frame = self._frame = self._app.frame()
        page, dialog = Markup(frame.html), Markup(frame.dialog)
        self.page_html, self.dialog_html, self.html = frame.html, frame.dialog, frame.html + frame.dialog
        self.dialog, self.text = dialog.text, page.text + dialog.text
        self.elements = page.elements + dialog.elements
        self.within_reach = [each for each in dialog.elements or page.elements if "disabled" not in each]
        self.title, self.announcement, self.language = frame.title, frame.announcement, frame.language
        self.four_colour, self.stays_awake = frame.four_colour, frame.stays_awake
        self.is_loading, self.asks_before_closing = frame.is_loading, frame.has_unsaved
        self.code, self.wrong_line = (frame.code.text, frame.code.wrong_line) if frame.code else (None, 0)
        self.timer = frame.timer.seconds if frame.timer else None
        assert self.may_crash or not self.find("data-crash"), self.text
        return self

    # What there is to see. Besides these: `text`, `html` and `elements`, which include the dialog; `dialog`, its
    # text alone; `title`; `announcement`; `language`; `four_colour`; `stays_awake`; and `timer`, in seconds, or None.

    @property
    def address(self):
        """What the address bar shows, from `#` on."""
        return self.device.links[-1]

    @property
    def is_busy(self):
        """Whether something is about to happen by itself."""
        return self.timer is not None

    @property
    def notice(self):
        """The sentence that shows until the player next does something."""
        return "".join(each.text for each in self.elements if "toast" in each.classes)

    @property
    def strips(self):
        """What the strips say is wrong: those of the dialog, if one is open."""
        return " ".join(each.text for each in self.within_reach if "strip" in each.classes)

    @property
    def errors(self):
        """The sentence beside each field that has one."""
        sentences = [each for each in self.find("id") if each["id"].startswith("error-")]
        return {each["id"].removeprefix("error-"): each.text for each in sentences}

    @property
    def is_setting_up(self):
        """Whether a game's set-up form is showing, and not its table."""
        return any("setup" in each.classes for each in self.elements)

    def find(self, attribute, value=None):
        """The elements that have an attribute, or that value of it."""
        return [each for each in self.elements if attribute in each and value in (None, each[attribute])]

    def offered(self, attribute):
        """The values of `data-move` or `data-action` on the controls that can be pressed."""
        return [each[attribute] for each in self.within_reach if attribute in each]

    def value(self, field):
        """What a field shows: its text, its choice, or "1" or "0" for a switch."""
        controls = [each for each in self.find("name", field) if each["tag"] in FIELDS]
        assert controls, f"no field {field}"
        match controls[-1]:
            case {"type": "radio"}:
                return next(each["value"] for each in controls if "checked" in each)
            case {"type": "checkbox"} as switch:
                return str(int("checked" in switch))
            case {"tag": "select"} as select:
                return next(each.get("value") or "" for each in select.inside if "selected" in each)
            case {"tag": "textarea"} as lines:
                return lines.text.removeprefix("\n")
            case line:
                return line.get("value") or ""

    @property
    def save_key(self):
        """Where the docs say that this address keeps its game, or None if it has no game."""
        path, _, query = self.address.removeprefix("#").partition("?")
        if path == CALLER and query:
            written = dict(parse_qsl(query, keep_blank_values=True))
            known = {name: text for name, text in written.items() if name in CALLER_OPTIONS}
            as_written, own, in_order = (
                f"caller/{crc32(link_to(path, **options).encode()):08x}" if options else "caller"
                for options in (written, known, dict(sorted(known.items())))
            )
            noted = re.findall(r'"checksum": "(\w+)"', self.storage.get(f"slot/{in_order}", ""))
            shared = f"caller/{noted[0]}" if noted else own
            keys = [f"game/{slot}" for slot in (as_written, own, shared, in_order)]
            return next((key for key in keys if key in self.storage), f"game/{shared}")
        if path == "/cribbage/daily":
            return f"game/cribbage/daily/{dict(parse_qsl(query)).get('date', self.device.clock[:10])}"
        return f"game/{SLOTS[path]}" if path in SLOTS else None

    @property
    def table(self):
        """This address's game as the storage has it, or None. It is shared, so make no move on it."""
        return _replayed(self.storage[self.save_key]) if self.save_key in self.storage else None

    def held(self, key):
        """The text that this tab has under a key, even if the storage had no room for it."""
        return self._app.page.store.get(key)

    @property
    def still(self):
        """What the next visit to this address would show before Python is up, or None."""
        with self._as_a_page_of_its_own():
            return draw_still(self.device, self.address)

    # What a player does

    def _reach(self, attribute, value):
        found = [each for each in self.within_reach if each.get(attribute) == value]
        assert found, f"no {attribute}={value!r} among {self.offered(attribute)}"
        return found

    def click(self, control):
        """Press one of the elements `within_reach`."""
        assert any(control is each for each in self.within_reach), f"{control} is out of reach"
        if "data-move" in control:
            return self._do(self._app.play, control["data-move"])
        return self._do(self._app.act, control["data-action"], control.get("data-value") or "")

    def tap_twice(self, control, *, by_touch):
        """Tap a control twice in quick succession. The second tap lands on whatever has come to its place."""
        place = next(n for n, each in enumerate(self._pressable()) if each is control)
        self._seconds += 10
        for nth in (1, 2):
            tap = Tap(self._seconds + nth / 10, (100 + nth, 100), 1 if by_touch else nth, by_touch)
            if self._gestures.accepts(tap) and (there := self._pressable()[place : place + 1]):
                self.click(there[0])
        return self

    def _pressable(self):
        return [each for each in self.within_reach if "data-move" in each or "data-action" in each]

    def press(self, action, value=None):
        """Press the first control with this `data-action`, or the one with this `data-value`."""
        controls = self._reach("data-action", action)
        chosen = [each for each in controls if value is None or (each.get("data-value") or "") == str(value)]
        assert chosen, f"no {action} for {value!r} among {[each.get('data-value') for each in controls]}"
        return self.click(chosen[0])

    def new_game(self):
        """Go from a table to its form, through the menu if there is one."""
        return (self.press("menu") if "menu" in self.offered("data-action") else self).press("new-game")

    def play(self, move):
        return self.click(self._reach("data-move", move)[0])

    def type(self, field, text):
        """Replace a field's text, make one of its choices, or set a switch to "1" or "0"."""
        controls = self._reach("name", field)
        choices = [each for control in controls for each in (control, *control.inside) if _is_choice(each)]
        assert not choices or text in [each.get("value") or "" for each in choices], f"{field} has no choice {text!r}"
        return self._do(self._app.edit, field, text)

    def write(self, code):
        """Replace the text in the workshop's editor."""
        assert self.code is not None, "no editor"
        assert not self.dialog, "the editor is behind a dialog"
        return self._do(self._app.edit, "code", code)

    def choose_file(self, field, filename, data):
        limit = int(self._reach("name", field)[0]["data-limit"])
        return self._do(self._app.receive, field, filename, data[: limit + 1])

    def enter(self, field):
        """Press Enter in a field. Like a browser, do nothing where that means nothing."""
        control = self._reach("name", field)[0]
        form = (control["tag"] == "input" or control.get("rows") == "1") and control.closest("data-enter")
        return self._do(self._app.act, form["data-enter"], form.get("data-value") or "") if form else self

    def key(self, key):
        """Press a key while no control has the focus."""
        if key == "Escape" and self.dialog:
            return self._do(self._app.act, "close")
        action = self._app.shortcut(key)
        return self._do(self._app.press, action) if action else self

    def follow(self, link):
        """Go to another link in this tab."""
        self.device.links.append(fragment_of(link))
        return self._do(self._app.open, self.address)

    def go(self, label):
        """Follow the first link within reach that has these words."""
        links = [each for each in self.within_reach if "href" in each and each["tag"] == "a"]
        chosen = [each for each in links if each.text == label]
        assert chosen, f"no link {label!r} among {[each.text for each in links]}"
        return self.follow(chosen[0]["href"])

    def another_tab(self, link=None):
        """A new tab on the same device, at this address or another."""
        return Driver(link or self.address, self.storage, **self._kind_of_device)

    def reload(self):
        """The tab after a reload. It is a new `Driver`, and nothing is left of this one but the storage."""
        return self.another_tab()

    def print_from_the_menu(self):
        return self._do(self._app.printing)

    def hide(self):
        return self._do(self._app.set_visible, visible=False)

    def show(self):
        return self._do(self._app.set_visible, visible=True)

    def catch_up(self):
        """Hear that another tab has changed the storage."""
        return self._do(self._app.stored_elsewhere)

    def hear(self, text):
        """Be sent what another window has broadcast."""
        return self._do(self._app.hear, text)

    def close(self):
        """The window goes away."""
        self._app.page.windows.set_closed(closed=True)
        return self

    def deliver(self):
        """Let each download that is under way come to its end."""
        return self._take_all(self.device.under_way)

    def wait_a_while(self):
        """Let whatever the device was to do later be done, such as asking again for a download."""
        return self._take_all(self.device.postponed)

    def _take_all(self, steps):
        due, steps[:] = list(steps), []
        for step in due:
            self._do(step)
        return self

    def learn_voices(self, voices):
        """The browser says which voices it has."""
        self.device.set_voices(voices)
        return self._do(self._app.page.speech.catch_up)

    @property
    def request(self):
        """All that a worker has been handed, if one is at work."""
        return self._frame.worker and self._frame.worker.request

    def work(self, reports=None):
        """Let the worker send so many more reports, or all of them. Here it runs in the test's own Python."""
        worker = self._frame.worker
        assert self.request, "no worker is at work"
        if self._reports[0] != worker.key:
            trial = import_module("engine.workshop.trial")  # A screen doesn't import it, so the driver waits too.
            self._reports = worker.key, trial.Playing(worker.request).reports()
        return self._do(worker.hear, "\n".join(islice(self._reports[1], reports)))

    def lose_worker(self, cause):
        return self._do(self._frame.worker.fail, cause)

    def tick(self):
        """Let the timer ring."""
        return self._do(self._frame.timer.run)

    def settle(self):
        """Let timers ring until the screen waits for the player."""
        for _ in range(10_000):
            if not self.is_busy:
                return self
            self.tick()
        raise AssertionError("the screen never came to rest")


def side_by_side(*windows):
    """Pass on what each window has broadcast, until all are quiet."""
    while sender := next((each for each in windows if each.device.unsent), None):
        text = sender.device.unsent.pop(0)
        for other in windows:
            if other is not sender:
                other.hear(text)


def _is_drawing():
    return any(actions._noting)


def _is_choice(element):
    return element["tag"] == "option" or element.get("type") == "radio"
