"""The caller's buttons: the two ways to call, the facts of the game, and the dock that holds them.

No button comes, goes or changes size in play, for another would slide under the finger. One with no use is disabled.
"""

from dataclasses import dataclass

import htpy as h
from htpy import Attribute, Element, Node

from engine.bingo.caller.settings import FASTEST, SLOWEST, SPEED
from engine.client.timer import Timer
from ui.app.actions import Press, action, entering, move
from ui.app.page import Page
from ui.bingo.caller.game import CallerGame
from ui.bingo.caller.menu import CARDS, CHECK, HISTORY, PATTERN, RECAP, Menu
from ui.bingo.entries.fitting import font_size
from ui.bingo.patterns import pattern_picture
from ui.widgets import forms
from ui.widgets.caching import cached_html
from ui.widgets.controls import button, icon, pressed


@dataclass
class Cage:
    """Draws the next ball, at a press or by the clock. `countdown` is the seconds until it does, or 0 when paused."""

    page: Page
    game: CallerGame
    countdown: int = 0

    def draw(self) -> Node:
        """The big button, and the clock."""
        language, speed, is_over = self.game.language, self.game.settings[SPEED], not self.game.view.waiting
        start, pause = language.gettext("Auto-call"), language.gettext("Pause")
        picture, label, other = ("pause", pause, start) if self.countdown else ("play", start, pause)
        return [
            self._big_button(),
            button(_labelled(picture, label, other), self.auto, id="auto", title=label, disabled=is_over),
            self._stepper("slower", "minus", language.gettext("Slower"), speed + 1),
            self._stepper("faster", "plus", language.gettext("Faster"), speed - 1),
        ]

    def timer(self) -> Timer | None:
        """Each second of the countdown."""
        return Timer((len(self.game.table.history), self.countdown), 1, self._tick) if self.countdown else None

    def call(self) -> None:
        """Call the next ball. If the clock is running, it starts again."""
        goes_on = self.game.play("call") and self.countdown and self.game.view.waiting
        self.countdown = self.game.settings[SPEED] if goes_on else 0

    def auto(self) -> None:
        """Start calling by the clock, or pause."""
        self.countdown = 0 if self.countdown else self.game.settings[SPEED]
        language = self.game.language
        self.page.announce(language.gettext("Auto-call is on.") if self.countdown else language.gettext("Paused."))
        if self.countdown and not self.game.view.calls:
            self.call()

    def pause(self) -> None:
        """Stop the clock."""
        self.countdown = 0

    def speed(self, seconds: int) -> None:
        """Change the time between automatic calls."""
        self.game.settings.set(SPEED, seconds)
        self.countdown = seconds
        language = self.game.language
        sentence = language.ngettext("A call every {count} second.", "A call every {count} seconds.", seconds)
        self.page.notify(sentence, language=language)

    def _big_button(self) -> Element:
        if not self.game.view.waiting:
            again = _fitted(self.game.language.gettext("Play again"))
            return button(again, self.game.again, "primary caller-next", id="again")
        countdown, speed = self.countdown, self.game.settings[SPEED]
        left = h.span(".caller-countdown", style=f"--left:{countdown / speed:.3f}", data_countdown=countdown)[countdown]
        label = [_fitted(self._next()), left if countdown else None]
        return button(label, self.call, "primary caller-next", id="next", data_focus=True)

    def _next(self) -> str:
        entries, language = self.game.view.variety.entries, self.game.language
        if any(entry.clue for entry in entries):
            return language.gettext("Next clue")
        return language.gettext("Next word") if entries else language.gettext("Next ball")

    def _stepper(self, key: str, picture: str, label: str, seconds: int) -> Element:
        press, has_use = action(self.speed, seconds), self.countdown and FASTEST <= seconds <= SLOWEST
        return button(icon(picture), press, id=key, title=label, disabled=not has_use, data_repeats=True)

    def _tick(self) -> None:
        if self.countdown > 1:
            self.countdown -= 1
        else:
            self.call()


class RealCage:
    """Takes the number of a ball that the host has drawn by hand."""

    def __init__(self, game: CallerGame) -> None:
        self._game, self._ball = game, game.draft("ball").field("ball")

    def draw(self) -> Node:
        """A field for the ball, and Undo."""
        view, language = self._game.view, self._game.language
        label, placeholder = language.gettext("The ball's number"), language.gettext("Ball")
        typed = [
            forms.text(self._ball, label, None, "unlabelled grow", inputmode="numeric", placeholder=placeholder),
            button(language.gettext("Call"), self.call, "primary", id="next"),
        ]
        tapped, undo = h.p[language.gettext("Tap what you drew")], move(self._game.play, "undo")
        return [
            h.div(".caller-next", **entering(self.call))[tapped if view.variety.entries else typed],
            _dock_button("undo", "undo", language.gettext("Undo"), undo, disabled=not view.calls),
        ]

    def call(self) -> None:
        """Call the ball that was typed."""
        if (typed := self._ball.text.strip()) and self._game.play(f"call {typed}"):
            self._ball.fill("")


def facts(game: CallerGame, menu: Menu) -> Element:
    """How far the game is, what wins, and how near the cards are. Who has won is not for the room to see."""
    view, pattern = game.view, game.language.gettext(game.view.pattern.name)

    def fact(key: str, picture: Node, words: Element, press: Press) -> Element:
        return button([picture, words], press, "caller-fact", id=f"fact-{key}")

    recap = game.language.gettext("Recap") if view.variety.entries and not view.waiting else None
    progress = h.span(data_outcome=not view.waiting, data_leads_to=recap)[_progress(game)]
    return h.div(".caller-facts")[
        fact("history", icon("log"), progress, menu.opens(RECAP if recap else HISTORY)),
        fact("pattern", pattern_picture(view.variety, view.pattern), h.span[pattern], menu.opens(PATTERN)),
        fact("cards", icon("grid"), h.span[_cards(game)], menu.opens(CARDS)),
        _hard(game) if view.variety.entries else None,
    ]


def _hard(game: CallerGame) -> Element:
    last, title = next(reversed(game.view.calls), 0), game.language.gettext("Mark the last call as hard")
    press, is_on = game.marking_hard(last) if last else None, pressed(last in game.view.hard)
    label: Node = [icon("flag"), h.span[game.language.gettext("Hard")]]
    return button(label, press, "caller-fact", id="fact-hard", title=title, aria_pressed=is_on)


def _progress(game: CallerGame) -> str:
    done, total, language = len(game.view.calls), len(game.view.calls) + len(game.view.waiting), game.language
    if done == total:
        return language.gettext("All {total} called", total=total)
    if done:
        return language.gettext("{done} of {total}", done=done, total=total)
    return language.gettext("{total} to call", total=total)


def _cards(game: CallerGame) -> str:
    view, tracker, language = game.view, game.tracker, game.language
    if not tracker:
        return language.gettext("Players' cards") if view.cards else language.gettext("Get cards")
    if not (view.calls and (near := tracker.standing(view.pattern, view.calls).one_away)):
        return language.ngettext("{count} card", "{count:,} cards", len(tracker.cards))
    # Translators: how many cards need just one more call to win. It must be short.
    return language.ngettext("{count} card needs one more", "{count:,} cards need one more", len(near))


def dock(calling: Node, game: CallerGame, menu: Menu) -> Element:
    """The way to call, and then the ways to everything else."""
    language, announcer = game.language, game.announcer
    again, check = language.gettext("Say it again"), language.gettext("Check a card")
    return h.div(".caller-dock")[
        calling,
        announcer.speaks and _dock_button("repeat", "sound", again, announcer.say_again, disabled=not game.view.calls),
        # After the last call the focus comes here. On Play again, one Space too many would clear the calls.
        _dock_button("check", "check", check, menu.opens(CHECK), data_focus=not game.view.waiting),
        _dock_button("menu", "more", language.gettext("Menu"), menu.open_menu),
    ]


def _dock_button(
    key: str, picture: str, label: str, press: Press, *, disabled: bool = False, **more: Attribute
) -> Element:
    return button(_labelled(picture, label), press, "", id=key, title=label, disabled=disabled, **more)


@cached_html
def _fitted(label: str) -> Element:
    """The big button's words, which are longer in some languages."""
    return h.span(".caller-fitted", style=f"--fit:{font_size(label)}")[label]


@cached_html
def _labelled(picture: str, label: str, other: str | None = None) -> Node:
    """An icon, and words that are dropped when the screen is narrow. They leave room for the button's `other` words."""
    return [icon(picture), h.span(".caller-label", data_other=other)[label]]
