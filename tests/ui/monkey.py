"""A player who presses and types at random in two tabs, and checks after each step what must always hold."""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from dataclasses import fields, is_dataclass
from itertools import dropwhile

from engine import BadSave, Table
from engine.cards import ALL_CARDS, PlayingCard
from engine.cribbage.events import Dealt
from tests.ui.driver import Driver
from ui.play.card_table import CardTableScreen
from ui.play.saved import GAME

WORDS = "\n".join(f"word {n}\tclue {n}" for n in range(12))
TEXTS = [
    *("", " ", "0", "1", "2", "7", "29", "30", "-1", "3.5", "1,000", "²", "٣", "9" * 5000, "x" * 300, "a,b", "a/b"),
    *(
        "Ann",
        "bot:easy",
        "bot:",
        "none",
        "<b>&\"'",
        "مريم",
        "👩‍👧",
        "%",
        "\0",
        "\ud83d",
        "5H 5C 5S JD 5D",
        "5H 5H",
        WORDS,
    ),
]
FILES = [b"", b"\xff\xfe\x00", b"PK\x03\x04", b"{}", WORDS.encode()]
WRONG_VALUES = [None, True, -1, 0, 10**30, 1.5, "", "x", "99", [], [[]], ["x"], {}, {"x": None}]
LABELLED_BUTTON = re.compile(r'<button[^>]* aria-label="([^"]*)"[^>]*>(.*?)</button>')
LEAVING = {"new-game", "help", "mute", "log", "options", "fairness", "statistics"}


class Monkey:
    """`trail` lists what it has done, for when a check fails."""

    def __init__(self, link, seed, *, mangles=False):
        self.random, self.link, self.trail = random.Random(f"{link} {seed}"), link, []
        self.storage = {}
        self.tab, self.other = self.open(link), None
        self.weights = {self.press: 60, self.type: 10, self.reload: 2, self.hide: 2, self.switch: 3, self.follow: 1}
        self.weights |= {self.leap: 3, self.mangle: 5 * mangles}

    def run(self, steps):
        try:
            for _ in range(steps):
                if self.tab.frame.timer and self.random.random() < 0.7:
                    self.do("tick", self.tab.frame.timer.run)
                else:
                    self.random.choices(list(self.weights), list(self.weights.values()))[0]()
                self.check()
        except Exception as error:
            error.add_note(f"{self.link} after {self.trail[-12:]!r:.2000}")
            raise

    def open(self, link):
        tab = Driver(link, self.storage)
        tab.device.links.insert(0, link)
        tab.holder = None
        return tab

    def do(self, label, step, *arguments):
        self.trail.append((label, *(f"{each!r:.40}" for each in arguments)))
        step(*arguments)
        self.tab.draw()

    def within_reach(self):
        """A dialog is modal."""
        return self.enabled_after("dialog-title") if self.tab.frame.dialog else self.enabled_after("screen")

    def enabled_after(self, name):
        elements = dropwhile(lambda each: each.get("id") != name, self.tab.elements)
        return [each for each in elements if "disabled" not in each and each["tag"] != "use"]

    # Steps

    def press(self):
        """Choose a kind of control first, so that 52 cards don't crowd out one button."""
        kinds = {}
        for each in self.within_reach():
            if "data-move" in each or "data-action" in each:
                kinds.setdefault(each.get("data-action", "move"), []).append(each)
        if not kinds:
            return
        [kind] = self.random.choices(list(kinds), [1 if kind in LEAVING else 12 for kind in kinds])
        control = self.random.choice(kinds[kind])
        if control.get("id") == "lift-cover":
            self.tab.holder = int(self.tab.find("data-cover")[0]["data-cover"])
        if kind == "move":
            self.do("play", self.tab.app.play, control["data-move"])
        else:
            self.do("act", self.tab.app.act, kind, control.get("data-value") or "")

    def type(self):
        choices = {}
        for each in self.within_reach():
            if each["tag"] in ("input", "select", "textarea") and "name" in each:
                values = choices.setdefault(each["name"], [])
                by_type = {"radio": [each.get("value")], "checkbox": ["0", "1"], "file": FILES}
                values += [] if each["tag"] == "select" else by_type.get(each.get("type"), TEXTS)
            elif each["tag"] == "option":
                values.append(each.get("value") or "")
        if not choices:
            return
        field = self.random.choice(list(choices))
        if isinstance(value := self.random.choice(choices[field]), bytes):
            self.do("file", self.tab.screen.received, field, "list.csv", value)
            return
        self.do("edit", self.tab.app.edit, field, value)
        if self.random.random() < 0.3 and (forms := [each for each in self.within_reach() if "data-enter" in each]):
            self.do("enter", self.tab.app.act, self.random.choice(forms)["data-enter"])

    def reload(self):
        self.trail.append("reload")
        self.tab = self.open(self.tab.device.links[-1])

    def follow(self):
        """Follow one of the screen's links, or come back by the first."""
        links = [each["href"] for each in self.within_reach() if each["tag"] == "a" and "#/" in each["href"]]
        link = self.random.choice([self.link, *(link[link.index("#") :] for link in links if link != "#/")])
        self.tab.device.links.append(link)
        self.tab.holder = None
        self.do("open", self.tab.app.open, link)

    def hide(self):
        self.tab.holder = None
        self.do("hide", lambda: self.tab.app.set_visible(visible=False))
        self.check_secrets()
        self.do("show", lambda: self.tab.app.set_visible(visible=True))

    def switch(self):
        """Turn to the other tab, which may not have heard yet of what this one did."""
        self.trail.append("switch")
        self.tab, self.other = self.other or self.open(self.tab.device.links[-1]), self.tab
        if self.random.random() < 0.7:
            self.do("catch up", self.tab.app.stored_elsewhere)

    def leap(self):
        """Play a saved game on, away from the screen: random presses alone would seldom see its end."""
        for key in [key for key in self.storage if key.startswith(GAME)]:
            with suppress(BadSave):
                table = Table.loads(self.storage[key])
                for _ in range(self.random.choice([2, 20, 150])):
                    if due := table.to_act():
                        table.play(due[0], self.random.choice(table.moves(due[0])))
                self.storage[key] = table.dumps()
        self.do("leap", self.tab.app.stored_elsewhere)

    def mangle(self):
        if not self.storage:
            return
        key = self.random.choice(sorted(self.storage))
        text = self.storage[key]
        try:
            self.storage[key] = json.dumps(self.spoiled(json.loads(text)))
        except ValueError:
            del self.storage[key]
        if self.random.random() < 0.1:
            self.storage[key] = text[: len(text) // 2]
        self.trail.append(("mangle", key, self.storage.get(key, "")[:300]))
        self.random.choice([self.reload, lambda: self.do("catch up", self.tab.app.stored_elsewhere)])()

    def spoiled(self, value):
        """The value with one part, at any depth, missing or wrong."""
        if not (value and isinstance(value, dict | list)) or self.random.random() < 0.1:
            return self.random.choice(WRONG_VALUES)
        place = self.random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if self.random.random() < 0.15:
            del value[place]
        else:
            value[place] = self.spoiled(value[place])
        return value

    # What must hold. The driver itself fails on the crash screen.

    def check(self):
        self.check_secrets()
        self.check_saved()
        ids = Counter(each["id"] for each in self.tab.find("id"))
        assert not [name for name, count in ids.items() if count > 1], ids.most_common(1)
        can_go_on = any({"data-move", "data-action", "href"} & each.keys() for each in self.enabled_after("main"))
        assert can_go_on or self.tab.frame.timer or self.tab.screen.form.errors, "a dead end"
        for label, content in LABELLED_BUTTON.findall(self.tab.html):  # Voice control goes by the visible words.
            assert re.sub("<.*?>", "", content).lower() in label.lower()

    def check_saved(self):
        """After a move, the game on the screen is the game in the store."""
        saved = getattr(getattr(self.tab.screen, "desk", self.tab.screen), "saved", None)
        if saved and saved.table and self.trail and self.trail[-1][0] == "play" and not self.weights[self.mangle]:
            assert saved.table.dumps() in self.storage.values(), "a move was lost"

    def check_secrets(self):
        """A card is named only if it is public, or known to the person who last lifted the cover."""
        screen, frame = self.tab.screen, self.tab.frame
        if not (isinstance(screen, CardTableScreen) and screen.playing and screen.shared) or screen.table.outcome():
            return
        if self.tab.find("data-cover"):
            self.tab.holder = None
        log = screen.table.log
        deal = max((at for at, event in enumerate(log[: screen.playback.told]) if isinstance(event, Dealt)), default=0)
        elsewhere = frame.dialog + frame.title + frame.announcement
        for text, events in ((frame.html, log[deal:]), (elsewhere, log)):
            named = {card for card in ALL_CARDS if card.name in text or f'data-card="{card}"' in text}
            known = set(cards_in([event.seen_by(self.tab.holder) for event in events])) if named else named
            assert named <= known, f"private cards: {named - known}"


def cards_in(value):
    """Every card in an event, however deep."""
    if isinstance(value, PlayingCard):
        yield value
    elif is_dataclass(value):
        yield from cards_in([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, tuple | list | frozenset):
        for each in value:
            yield from cards_in(each)
