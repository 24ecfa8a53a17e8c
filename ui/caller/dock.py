"""The caller's buttons: the two ways to call, the facts of the game, and the dock that holds them."""

from dataclasses import dataclass

import htpy as h
from htpy import Element, Node

from engine.bingo.caller import CallerView
from engine.bingo.tracking import Tracker
from engine.words import counted
from ui.app.actions import Press, action, entering, move
from ui.app.page import Page
from ui.app.screen import Timer
from ui.caller.game import CallerGame
from ui.caller.menu import Menu
from ui.caller.settings import FASTEST, SLOWEST, SPEED
from ui.caller.stage import pattern_picture
from ui.widgets import forms
from ui.widgets.caching import cached_html
from ui.widgets.controls import button, icon


@dataclass
class Cage:
    """Draws the next ball, at a press or by the clock. `countdown` is the seconds until it does, or 0 when paused."""

    page: Page
    game: CallerGame
    countdown: int = 0

    def draw(self, new_game: Press) -> Node:
        """The big button, and the clock."""
        view, speed, countdown = self.game.view, self.game.settings[SPEED], self.countdown
        if not view.waiting:
            return button("New game", new_game, "primary caller-next", id="again", data_focus=True)
        entries = view.variety.entries
        noun = "clue" if any(entry.clue for entry in entries) else "word" if entries else "ball"
        left = h.span(".caller-countdown", style=f"--left:{countdown / speed:.3f}", data_countdown=countdown)[countdown]
        running = countdown > 0
        return [
            button([f"Next {noun}", running and left], self.call, "primary caller-next", id="next", data_focus=True),
            _dock_button("auto", *(("pause", "Pause") if running else ("play", "Auto-call")), self.auto),
            running and [self._stepper("minus", "Slower", speed + 1), self._stepper("plus", "Faster", speed - 1)],
        ]

    def timer(self) -> Timer | None:
        """Each second of the countdown."""
        return Timer((self.game.host.moves_made, self.countdown), 1, self._tick) if self.countdown else None

    def call(self) -> None:
        """Call the next ball. If the clock is running, it starts again."""
        goes_on = self.game.play("call") and self.countdown and self.game.view.waiting
        self.countdown = self.game.settings[SPEED] if goes_on else 0

    def auto(self) -> None:
        """Start calling by the clock, or pause."""
        self.countdown = 0 if self.countdown else self.game.settings[SPEED]
        self.page.announce("Auto-call is on." if self.countdown else "Paused.")
        if self.countdown and not self.game.view.calls:
            self.call()

    def pause(self) -> None:
        """Stop the clock."""
        self.countdown = 0

    def speed(self, seconds: int) -> None:
        """Change the time between automatic calls."""
        self.game.settings.set(SPEED, seconds)
        self.countdown = seconds
        self.page.notify(f"A call every {counted(seconds, 'second')}.")

    def _stepper(self, picture: str, label: str, seconds: int) -> Element:
        press, too_far = action(self.speed, seconds), not FASTEST <= seconds <= SLOWEST
        return button(icon(picture), press, id=label.lower(), title=label, disabled=too_far, data_repeats=True)

    def _tick(self) -> None:
        if self.countdown > 1:
            self.countdown -= 1
        else:
            self.call()


class RealCage:
    """Takes the number of a ball that the host has drawn by hand."""

    def __init__(self, game: CallerGame) -> None:
        self._game, self._ball = game, game.form("ball").field("ball")

    def draw(self) -> Node:
        """A field for the ball, and Undo."""
        view = self._game.view
        typed = [
            forms.text(
                self._ball, "The ball's number", None, "unlabelled grow", inputmode="numeric", placeholder="Ball"
            ),
            button("Call", self.call, "primary", id="next"),
        ]
        return [
            h.div(".caller-next", **entering(self.call))[h.p["Tap what you drew"] if view.variety.entries else typed],
            _dock_button("undo", "undo", "Undo", move(self._game.play, "undo"), disabled=not view.calls),
        ]

    def call(self) -> None:
        """Call the ball that was typed."""
        if (typed := self._ball.text.upper().lstrip("BINGO -")) and self._game.play(f"call {typed}"):
            self._ball.fill("")


def facts(view: CallerView, tracker: Tracker | None, menu: Menu) -> Element:
    """How far the game is, what wins, and how near the cards are. Who has won is not for the room to see."""
    done, total = len(view.calls), len(view.calls) + len(view.waiting)
    progress = f"All {total} called" if done == total else f"{done} of {total}" if done else f"{total} to call"
    cards = counted(len(tracker.cards), "card") if tracker else "Get cards"
    if tracker and done:
        cards = f"{len(tracker.standing(view.pattern, view.calls).one_away):,} one away"

    def fact(key: str, picture: Node, words: Element, press: Press) -> Element:
        return button([picture, words], press, "caller-fact", id=f"fact-{key}")

    return h.div(".caller-facts")[
        fact("history", icon("log"), h.span(data_outcome=not view.waiting)[progress], menu.open_history),
        fact("pattern", pattern_picture(view.variety, view.pattern), h.span[view.pattern.name], menu.open_pattern),
        fact("cards", icon("grid"), h.span[cards], menu.open_cards),
    ]


def dock(calling: Node, menu: Menu) -> Element:
    """The way to call, and then the ways to everything else."""
    return h.div(".caller-dock")[
        calling,
        _dock_button("check", "check", "Check a card", menu.open_check),
        _dock_button("menu", "more", "Menu", menu.open_menu),
    ]


def _dock_button(key: str, picture: str, label: str, press: Press, *, disabled: bool = False) -> Element:
    return button(_labelled(picture, label), press, id=key, title=label, disabled=disabled)


@cached_html
def _labelled(picture: str, label: str) -> Node:
    """An icon, and words that are dropped when the screen is narrow."""
    return [icon(picture), h.span(".caller-label")[label]]
