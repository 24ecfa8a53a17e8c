"""A player who presses and types at random in two tabs, and checks the HTML and the storage after each step."""

import json
import random
from collections import Counter
from contextlib import suppress

from engine import BadSave, IllegalMove, Table
from tests.ui.driver import FIELDS, LOST, OUTDATED, Driver, Network, SmallStorage, in_bin
from tests.ui.secrecy import cards_named, known_by_deal, viewer_at
from tools.build.bundles import GAME_FOLDERS, ON_USE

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
BOTS = [f"def choose(view, moves):\n    print(view)\n    return {move}" for move in ("moves[-1]", "moves[4]", "None")]
FILES = [b"", b"\xff\xfe\x00", b"PK\x03\x04", b"{}", WORDS.encode()]
WRONG_VALUES = [None, True, -1, 0, 10**30, 1.5, "", "x", "99", [], [[]], ["x"], {}, {"x": None}]
CARD_GAMES = ("game/cribbage", "game/gofish")
LEAVING = {"new-game", "help", "mute", "log", "options", "fairness", "statistics"}
ZIPS = [*GAME_FOLDERS, *ON_USE]
OWNED = ("history/", "image/", "shelf/", "bot/", "kept/")
PLENTY = 10**9


class Monkey:
    """`trail` lists what it has done, for when a check fails.

    One that `mangles` spoils stored records. One that is `unlucky` has late and failing downloads, and little room.
    """

    def __init__(self, link, seed, *, mangles=False, unlucky=False):
        self.random, self.link, self.trail, self.mangles = random.Random(f"{link} {seed}"), link, [], mangles
        self.storage, self.network = SmallStorage(room=PLENTY), Network()
        if unlucky:
            self.upset_network()
        self.tab, self.other = Driver(link, self.storage, network=self.network), None
        self.holders = {}  # By tab, the seat that last lifted the cover.
        self.card_games = {}  # Each save there has been, since a tab that is behind still shows an old one.
        self.has_opened_hands = False
        self.weights = {self.press: 60, self.type: 10, self.reload: 2, self.hide: 2, self.switch: 3, self.follow: 1}
        self.weights |= {self.leap: 3, self.mangle: 5 * mangles, self.pause: 2}
        self.weights |= {self.upset_network: 3 * unlucky, self.wait: 10 * unlucky, self.change_room: 5 * unlucky}

    def run(self, steps):
        try:
            self.check()
            for _ in range(steps):
                if self.tab.is_busy and self.random.random() < 0.7:
                    self.do(self.tab.tick)
                elif self.tab.request and self.random.random() < 0.5:
                    self.do(self.tab.work, 3)
                elif self.tab.code is not None and not self.tab.dialog and self.random.random() < 0.1:
                    self.do(self.tab.write, self.random.choice([*BOTS, *TEXTS[:5]]))
                else:
                    self.random.choices(list(self.weights), list(self.weights.values()))[0]()
                self.check()
        except Exception as error:
            error.add_note(f"{self.link} after {self.trail[-12:]!r:.2000}")
            raise

    def do(self, step, *arguments):
        self.trail.append((step.__name__, *(f"{each!r:.120}" for each in arguments)))
        tab, owned = self.tab, [key for key, text in self.storage.items() if is_precious(key, text)]
        was_saved, is_emptying = not tab.asks_before_closing, "can't be undone" in tab.dialog
        result = step(*arguments)
        if not is_emptying:
            self.check_nothing_is_lost(owned)
        if was_saved and tab.asks_before_closing:
            assert tab.find("id", "storage-notice"), "something isn't saved, and nothing says so"
        return result

    # Steps

    def press(self):
        """Choose a kind of control first, so that 52 cards don't crowd out one button."""
        kinds = {}
        for each in self.tab.within_reach:
            if "data-move" in each or "data-action" in each:
                kinds.setdefault(each.get("data-action", "move"), []).append(each)
        if not kinds:
            return
        [kind] = self.random.choices(list(kinds), [1 if kind in LEAVING else 12 for kind in kinds])
        control = self.random.choice(kinds[kind])
        if kind == "continue" and (cover := control.closest("data-cover")):
            self.holders[self.tab] = int(cover["data-cover"])
        if kind == "start":
            self.note_open_hands()
        before = self.tab.held(self.tab.save_key)
        if self.random.random() < 0.3:
            self.do(self.tap_twice, control)
        else:
            self.do(self.tab.click, control)
        if kind == "move" and not self.mangles:
            self.check_saved(control["data-move"], before)

    def tap_twice(self, control):
        self.tab.tap_twice(control, by_touch=self.random.random() < 0.5)

    def note_open_hands(self):
        self.has_opened_hands |= bool(self.tab.find("name", "open")) and self.tab.value("open") == "1"

    def type(self):
        choices = {}
        for each in self.tab.within_reach:
            if each["tag"] in FIELDS and "name" in each:
                options = [option.get("value") or "" for option in each.inside if option["tag"] == "option"]
                by_type = {"radio": [each.get("value")], "checkbox": ["0", "1"], "file": FILES}
                choices.setdefault(each["name"], []).extend(options or by_type.get(each.get("type"), TEXTS))
        if not choices:
            return
        field = self.random.choice(list(choices))
        if isinstance(value := self.random.choice(choices[field]), bytes):
            self.do(self.tab.choose_file, field, "list.csv", value)
            return
        self.has_opened_hands |= field.startswith("show-") and value == "1"
        self.do(self.tab.type, field, value)
        if self.random.random() < 0.3 and field in self.tab.offered("name"):
            self.note_open_hands()
            self.do(self.tab.enter, field)

    def reload(self):
        self.tab = self.do(self.tab.reload)

    def follow(self):
        """Follow one of the screen's links, or come back by the first."""
        links = [link for link in self.tab.offered("href") if "#/" in link and link != "#/"]
        self.holders[self.tab] = None
        self.do(self.tab.follow, self.random.choice([self.link, *links]))

    def hide(self):
        self.holders[self.tab] = None
        self.do(self.tab.hide)
        self.check_secrets()
        self.do(self.tab.show)

    def pause(self):
        """The browser draws a still whenever the player pauses."""
        self.trail.append(("pause", bool(self.tab.still)))

    def upset_network(self):
        slow, broken = (self.random.sample(ZIPS, self.random.choice([0, 3, 10])) for _ in range(2))
        self.network.slow, self.network.broken = (
            set(slow),
            {each: self.random.choice([LOST, OUTDATED]) for each in broken},
        )
        self.trail.append(("network", slow, broken))

    def wait(self):
        self.do(self.random.choice([self.tab.deliver, self.tab.wait_a_while]))

    def change_room(self):
        self.do(self.storage.leave, self.random.choice([0, 10, 100, 1000, PLENTY]))

    def switch(self):
        """Turn to the other tab, which may not have heard yet of what this one did."""
        self.trail.append("switch")
        self.tab, self.other = self.other or self.tab.another_tab(), self.tab
        if self.random.random() < 0.7:
            self.do(self.tab.catch_up)

    def leap(self):
        """Play a saved game on, away from the screen: random presses alone would seldom see its end."""
        for key in [key for key in self.storage if key.startswith("game/")]:
            with suppress(BadSave):
                table = Table.loads(self.storage[key])
                for _ in range(self.random.choice([2, 20, 150])):
                    if due := table.to_act():
                        table.play(due[0], self.random.choice(table.moves(due[0])))
                self.storage.update({key: json.dumps(json.loads(self.storage[key]) | json.loads(table.dumps()))})
        self.trail.append("leap")
        self.do(self.tab.catch_up)

    def mangle(self):
        if not self.storage:
            return
        key = self.random.choice(sorted(self.storage))
        text = self.storage[key]
        try:
            self.storage.update({key: json.dumps(self.spoiled(json.loads(text)))})
        except ValueError:
            del self.storage[key]
        if self.random.random() < 0.1:
            self.storage.update({key: text[: len(text) // 2]})
        self.trail.append(("mangle", key, self.storage.get(key, "")[:300]))
        self.random.choice([self.reload, lambda: self.do(self.tab.catch_up)])()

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
        tab = self.tab
        self.check_secrets()
        ids = Counter(each["id"] for each in tab.find("id"))
        assert not [name for name, count in ids.items() if count > 1], ids.most_common(1)
        [main] = tab.find("tag", "main")
        controls = [each for each in main.inside if "disabled" not in each and each["tag"] != "use"]
        can_go_on = any({"data-move", "data-action", "href"} & each.keys() for each in controls)
        is_waiting = tab.is_busy or tab.device.under_way or tab.device.postponed or tab.strips
        assert can_go_on or tab.dialog or is_waiting or tab.errors, "a dead end"
        for each in tab.find("aria-label"):  # Voice control goes by the visible words.
            assert each["tag"] != "button" or each.text.lower() in each["aria-label"].lower()

    def check_nothing_is_lost(self, owned):
        """Each is where it was, or has gone to the bin, or has come back from there."""
        for key in owned:
            place = key.removeprefix("kept/").rpartition("/")[0] if key.startswith("kept/") else key
            assert key in self.storage or place in self.storage or in_bin(self.storage, place), f"{key} was lost"

    def check_saved(self, move, before):
        """A move is in the store, after all that were there; or it was refused for a true reason, and that was said."""
        after = self.tab.held(self.tab.save_key)
        assert self.tab.asks_before_closing or after == self.storage.get(self.tab.save_key), "a move was lost"
        old, new = (text and Table.loads(text) for text in (before, after))
        kept, history = old.history if old else [], new.history if new else []
        assert history[: len(kept)] == kept, "a move was lost"
        verb, verbs = move.split()[0], [made.split()[0] for _, made in history[len(kept) :]]
        from_its_game = {"cards", "pattern"} - {verb}  # A round takes these by itself, and saves them with a move.
        assert set(verbs[:-1]) <= from_its_game, "one gesture made two moves"
        if "End the evening?" not in self.tab.dialog and verb not in verbs:
            notice = self.tab.notice
            assert "another tab" in notice or (old and notice == refusal_of(old, move)), "a move was lost"

    def check_secrets(self):
        """A card is named only if it is public, or known to the person who last lifted the cover."""
        tab = self.tab
        for text in filter(None, map(tab.held, CARD_GAMES)):
            if text not in self.card_games:
                with suppress(BadSave):
                    self.card_games[text] = Table.loads(text)
        if tab.find("data-cover"):
            self.holders[tab] = None
        if tab.save_key not in CARD_GAMES or tab.is_setting_up or tab.find("data-outcome") or self.has_opened_hands:
            return
        on_the_table, elsewhere = (
            cards_named(tab.page_html),
            cards_named(tab.dialog_html + tab.title + tab.announcement),
        )
        for table in reversed(self.card_games.values()):
            deals = known_by_deal(table, viewer_at(table, self.holders.get(tab)))
            if any(on_the_table <= known for known in deals) and elsewhere <= set().union(*deals):
                return
        raise AssertionError(f"private cards among {on_the_table | elsewhere}")


def is_precious(key, text):
    """A bingo game counts once it has cards: a list is gone when its last letter is deleted."""
    return key.startswith(OWNED) and not (key.startswith("shelf/") and '"sets": []' in text)


def refusal_of(table, move):
    """Why the engine refuses a move, or None if it doesn't."""
    try:
        table.play(next(iter(table.to_act()), 0), move)
    except IllegalMove as refusal:
        return str(refusal)
    return None
