"""Drives the app as a player would, with no browser."""

from html.parser import HTMLParser

from ui.app.app import App
from ui.app.device import Device
from ui.pages.trouble import Crash


class RecordingDevice(Device):
    """Remembers what it was asked to do."""

    site_url = "https://parlor.example/"

    def __init__(self, storage=None):
        self.storage = {} if storage is None else storage
        self.spoken, self.sounds, self.downloads, self.copied, self.links = [], [], [], [], []

    def replace_link(self, link):
        self.links.append(link)

    def speak(self, text, voice="", language=""):
        self.spoken.append(text)

    def sound(self, name):
        self.sounds.append(name)

    def download(self, filename, text, media_type):
        self.downloads.append((filename, text))

    def copy(self, text, done):
        self.copied.append(text)
        done(True)


class Markup(HTMLParser):
    """The attributes of each element, and all the text."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.words = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.words.append(data)


class Driver:
    """One tab. Give a second one the same `storage` for a reload or another tab."""

    def __init__(self, link="#/", storage=None, device=None):
        self.device = device or RecordingDevice(storage)
        self.storage = self.device.storage
        self.app = App(self.device, link)
        self.draw()

    @property
    def screen(self):
        return self.app.screen

    def draw(self):
        self.frame = self.app.frame()
        assert not isinstance(self.screen, Crash), self.screen.details
        self.html = self.frame.html + self.frame.dialog
        markup = Markup(self.html)
        self.elements, self.text = markup.elements, "".join(markup.words)
        return self

    def find(self, attribute, value=None):
        """The elements that have an attribute, or that value of it."""
        return [each for each in self.elements if attribute in each and value in (None, each[attribute])]

    def offered(self, attribute):
        """The values of `data-move` or `data-action` on the controls that can be pressed."""
        return [each[attribute] for each in self.find(attribute) if "disabled" not in each]

    def press(self, action, value=None):
        """Press a control that is really there."""
        values = [each.get("data-value") or "" for each in self.find("data-action", action) if "disabled" not in each]
        assert values, f"no {action} among {self.offered('data-action')}"
        assert value is None or str(value) in values
        self.app.act(action, values[0] if value is None else str(value))
        return self.draw()

    def play(self, move):
        assert move in self.offered("data-move")
        self.app.play(move)
        return self.draw()

    def type(self, field, text):
        assert self.find("name", field), f"no field {field}"
        self.app.edit(field, text)
        return self.draw()

    def tick(self):
        """Let the timer ring."""
        self.frame.timer.run()
        return self.draw()

    def settle(self):
        """Let timers ring until the screen waits for the player."""
        for _ in range(10_000):
            if not self.frame.timer:
                return self
            self.tick()
        raise AssertionError("the screen never came to rest")
