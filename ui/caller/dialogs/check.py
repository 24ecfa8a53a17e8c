"""Checking a card by its number, and asking who has won."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from engine.bingo.caller import CallerView
from engine.bingo.cardset import CardSet
from engine.bingo.checking import Verdict, check_card
from engine.bingo.tracking import Tracker
from engine.words import counted
from ui.app.actions import Press, action, entering
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.caller.dialogs.code import CodeEntry
from ui.caller.game import CallerGame
from ui.caller.handout import handout, square
from ui.caller.numbering import card_number, number_field
from ui.caller.shelf.playing import Playing
from ui.widgets import forms
from ui.widgets.controls import button, confetti, name

_TITLE = "Check a card"
_MOST_NAMED = 8
_MOST_WINNERS_SHOWN = 40


class Check:
    """The winners stay hidden until they are asked for, since the room can see this screen."""

    def __init__(self, page: Page, game: CallerGame, playing: Playing, get_cards: Press, new_game: Press) -> None:
        self._page, self._game, self._get_cards, self._new_game = page, game, get_cards, new_game
        self._form, self._code = game.form("check"), CodeEntry(game, playing, self._cards_changed)
        self._field = self._form.field("card")
        self._playing, self._names_winners, self._number = playing, False, 0
        self._cards_changed()

    def draw(self) -> Dialog:
        """The number, the verdict and the card."""
        view, tracker = self._game.view, self._game.tracker
        if not tracker:
            sentence = h.p["No cards are in play yet. Type the code that is printed on them, or make new ones."]
            make = h.div(".row")[button("Make cards", self._get_cards)]
            return Dialog(_TITLE, [sentence, self._code.draw(focus=True), make])
        check = action(self.check, tracker.cards).spelled("")
        asking = h.div(".field-row", **entering(check))[
            number_field(self._field, "Card number"), button("Check", check, "primary")
        ]
        if not 0 < self._number <= len(tracker.cards):
            return Dialog(_TITLE, [asking, self._standing(tracker), self._which_set(tracker.cards)])
        squares = tracker.cards.squares(self._number)
        verdict = check_card(squares, view.pattern, view.calls)
        drawn = [square(view.variety, ball, class_=_state(place, verdict)) for place, ball in enumerate(squares)]
        body = h.div(".caller-check")[
            h.div(".stack")[
                asking, self._ruling(view, verdict), self._standing(tracker), self._which_set(tracker.cards)
            ],
            h.div(".handout-box", role="img", aria_label=f"Card {self._number}")[handout(view.variety, drawn)],
        ]
        return Dialog(_TITLE, body, wide=True)

    def _which_set(self, cards: CardSet) -> Node:
        code = h.b(data_code=cards.code)[cards.code]
        return [
            h.p(".soft.caller-set")[f"Checking {counted(len(cards), 'card')} with the code ", code, "."],
            forms.folded(f"other-than-{cards.code}", "The card has another code", self._code.draw()),
        ]

    def _ruling(self, view: CallerView, verdict: Verdict) -> Node:
        won, harder = bool(verdict.won_on), view.next_pattern
        headline, before, labels, after = _wording(self._whose(self._number), view, verdict)
        named = [[", " * bool(place), name(label)] for place, label in enumerate(labels)]
        ruling = h.div(".caller-verdict", id=f"verdict-{self._number}", data_verdict="won" if won else "not-yet")[
            h.h3[headline], h.p[before, named, after], won and confetti()
        ]
        if not won:
            return ruling
        play_on = harder and button(f"Play on for {harder.name.lower()}", action(self.play_on, harder.key))
        return [ruling, h.div(".row")[play_on, button("New game", self._new_game)]]

    def _standing(self, tracker: Tracker) -> Node:
        winners, one_away = tracker.standing(self._game.view.pattern, self._game.view.calls)
        close = h.p(".soft")[f"One away: {len(one_away):,} of {counted(len(tracker.cards), 'card')}."]
        if not self._names_winners:
            return h.div(".row")[close, button("Who has won?", self.name_winners, "quiet")]
        buttons = [
            button(
                name(self._pupils.get(n, str(n))),
                action(self.check, tracker.cards, n).spelled(str(n)),
                aria_label=f"Check: {self._whose(n)}",
            )
            for n in winners[:_MOST_WINNERS_SHOWN]
        ]
        more = len(winners) - len(buttons)
        named = h.div(".row", data_winners=len(winners), role="status")[
            h.b["Winners:" if winners else "Nobody has won yet."], buttons, f"and {more:,} more" if more else None
        ]
        return [named, close]

    def check(self, cards: CardSet, winner: int = 0) -> None:
        """Check the card that was typed, or a winner that was tapped."""
        view = self._game.view
        if self._number and not (winner or self._field.text):
            return  # Enter was pressed twice.
        self._field.fill(winner or self._field.text)
        self._number, self._field.text = card_number(self._field, cards), ""  # The next number starts afresh.
        self._form.used()
        if self._number:
            verdict = check_card(cards.squares(self._number), view.pattern, view.calls)
            headline, before, labels, after = _wording(self._whose(self._number), view, verdict)
            self._page.announce(f"{headline} {before}{', '.join(labels)}{after}")
            self._page.sound("win" if verdict.won_on else "miss")

    def name_winners(self) -> None:
        """Show the numbers of the cards that have won."""
        self._names_winners = True

    def play_on(self, pattern: str) -> None:
        """Go on to the next pattern with the same calls."""
        self._page.close()
        self._game.play(f"pattern {pattern}")

    def _whose(self, number: int) -> str:
        return f"{self._pupils[number]} (card {number})" if number in self._pupils else f"Card {number}"

    def _cards_changed(self) -> None:
        self._number = 0
        self._pupils = {number: pupil for number, pupil in enumerate(self._playing.names, 1) if pupil}


class _Wording(NamedTuple):
    """A verdict as plain text. The labels are somebody's own words, so the screen sets them apart."""

    headline: str
    before: str
    labels: list[str]
    after: str


def _wording(whose: str, view: CallerView, verdict: Verdict) -> _Wording:
    label = view.variety.label
    if verdict.won_on:
        late, last = len(view.calls) - verdict.won_on, label(view.calls[verdict.won_on - 1])
        when = f" on call {verdict.won_on}" + (f" ({counted(late, 'call')} ago)." if late else ".")
        return _Wording(f"Bingo! {whose} wins.", f"{view.pattern.name}, completed by ", [last], when)
    lacks = list(map(label, verdict.lacks)) if len(verdict.lacks) <= _MOST_NAMED else []
    needs = f"It needs {len(verdict.lacks)} more" + ": " * bool(lacks)
    return _Wording(f"{whose} hasn't won yet.", needs, lacks, ".")


def _state(place: int, verdict: Verdict) -> str:
    states = {"called": verdict.covered, "shape": verdict.shape}
    return " ".join(state for state, squares in states.items() if place in squares)
