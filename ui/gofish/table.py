"""The Go Fish table: tap a card, then who to ask."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from htpy import Node

from engine import Event
from engine.cards import rank_plural
from engine.gofish.events import Asked, Booked, Dealt, Denied, Drew, Ended, Gave, TurnPassed, WentOut
from engine.gofish.hints import Hint, explain
from engine.gofish.position import Position
from engine.gofish.view import Ask, GoFishView
from ui.app.page import SOUND, Page
from ui.app.screen import Dialog, Drawing
from ui.gofish import talk
from ui.gofish.felt import Choice, Felt
from ui.gofish.pieces import creature, short_name
from ui.gofish.result import result
from ui.gofish.settings import FIRST, SPEAK, speech_field
from ui.play.card_parts import cover, pace_field
from ui.play.playback import WAIT
from ui.play.seat import PACE, Seat
from ui.play.sitting import Sitting
from ui.play.tally import Match
from ui.widgets.controls import button, icon, status, tool

_SECONDS: dict[type[Event], float] = {
    Dealt: 0.35, Asked: 1.5, Gave: 1.3, Denied: 1.0, Drew: 1.0, Booked: 1.7, WentOut: 1.2,
}  # fmt: skip
_OWN_ASK_SECONDS = 0.6
_SOUNDS: dict[type[Event], str] = {Dealt: "card", Gave: "good", Denied: "miss", Drew: "card", Booked: "chime"}


@dataclass
class GoFishTable:
    """Tells a game's events, takes the asks, and ends with the result."""

    page: Page
    sitting: Sitting
    seat: Seat[GoFishView]
    rank: int | None = None
    """The rank picked so far."""
    advice: Hint | None = None
    match: Match | None = None
    """The tally, once the game is over."""

    # Telling

    def sat_down(self, events: Sequence[Event | None], *, new: bool) -> int:
        """A new game is told from its deal."""
        self.moved()
        return 0 if new else len(events)

    def moved(self) -> None:
        """The next ask starts afresh."""
        self.rank = self.advice = None
        if finished := self.sitting.finished:
            self.match = Match(self.page.store, finished, self.sitting.begin)

    def beat(self, event: Event) -> float:
        """Whoever is about to pass the screen on keeps it until they have seen their draw."""
        if isinstance(event, TurnPassed) and self.seat.shared and self.seat.number is not None:
            return WAIT
        if isinstance(event, Asked) and event.seat == self.seat.number and not self.sitting.settings[SPEAK]:
            return _OWN_ASK_SECONDS
        return _SECONDS.get(type(event), 0)

    def tell(self, event: Event) -> None:
        """Sound and speech."""
        page, settings = self.page, self.sitting.settings
        if not page.visible:
            return
        if isinstance(event, Ended):
            page.sound("win")
        elif settings[PACE] != "instant" and type(event) in _SOUNDS:
            page.sound(_SOUNDS[type(event)])
        if settings[SPEAK] and page.settings[SOUND] and (words := talk.spoken(event, self.sitting.names)):
            if isinstance(event, Asked):
                page.device.hush()  # A slow voice must not fall behind the table.
            page.device.speak(words, language="en")

    def _skip_the_telling(self) -> None:
        """So that a shared screen that went out of sight comes back covered."""
        while self.seat.shared and self.seat.stage:
            self.seat.continue_()

    # Actions

    def continue_(self) -> None:
        """After "Done" the screen may be in anyone's hands, so even the same player's next turn starts covered."""
        self.seat.put_down()
        self.seat.continue_()

    def select(self, rank: int) -> None:
        """Pick a rank to ask for. A second tap leaves it picked, for small fingers tap twice."""
        if rank != self.rank:
            self.rank, self.advice = rank, None
            self.page.announce(f"Choose who to ask for {rank_plural(rank)}.")

    def hint(self) -> None:
        """Pick the expert's rank, point to its target, and say why."""
        if best := self.seat.suggest():
            ask, names = Ask.parse(best), self.sitting.names
            self.rank, self.advice = ask.rank, Hint(ask, explain(ask, self.seat.view, names))
            self.page.announce(f"Ask {names[ask.target]} for {rank_plural(ask.rank)}. {self.advice.reason}")

    def log(self) -> None:
        """Show every ask so far."""
        self.page.show(self._draw_log)

    def options(self) -> None:
        """Offer the pace and the speech."""
        settings = self.sitting.settings
        self.page.show(
            lambda: Dialog("Options", [pace_field(settings.field(PACE)), speech_field(settings.field(SPEAK))])
        )

    # Drawing

    def draw(self) -> Drawing:
        """The cover, the table, or the result once the end has been told."""
        position, names, word = self._position(), self.sitting.names, self.seat.view.rules.book_word
        if (next_up := self.seat.covered_for) is not None:
            missed = talk.recap(position.since_turn_of(next_up), names, word)
            body: Node = cover(self.seat, names[next_up], creature(next_up), missed)
        elif position.ended and self.match:
            again = button("Play again", self.match.again, "primary big", id="again", data_focus=True)
            buttons = [again, button("Change players", self.sitting.new_game, "quiet")]
            body = result(position, position.ended, names, self.match.tally.wins, buttons)
        else:
            body = self._fishing(Felt(position, names, self.seat.number, self.seat.stage, self._choice(), word))
        return Drawing(
            body,
            tools=[tool("log", "Log", self.log), tool("settings", "Options", self.options)],
            surface="felt",
            stays_awake=not self.sitting.people and not self.match,  # Nobody touches the screen while bots play.
            on_hidden=self._skip_the_telling,
        )

    def _position(self) -> Position:
        return Position(
            self.seat.story, len(self.sitting.names), self.seat.view.rules, first=FIRST.read(self.sitting.options)
        )

    def _choice(self) -> Choice:
        if not self.seat.moves:
            return Choice([], None, None, self.select, self.seat.play)
        hinted = self.advice.ask.target if self.advice else None
        return Choice(self.seat.view.asks(), self.rank, hinted, self.select, self.seat.play)

    def _fishing(self, felt: Felt) -> Node:
        is_open = h.p(".open-hands")["Open hands"] if self.seat.open_hands else None
        # The hand comes before the players, as it does in an ask, so that Tab leads from one to the other.
        return h.div("#fishing", class_=["fishing", {"picking": bool(felt.choice.asks) and not felt.choice.rank}])[
            None if felt.viewer is None else felt.own_place(felt.viewer),
            felt.others(open_hands=bool(self.seat.open_hands)),
            h.div("#middle.middle")[felt.pond(), h.div(".talk")[self._talk(felt)], is_open],
            h.div("#prompt.prompt")[self._prompt(felt)],
        ]

    def _talk(self, felt: Felt) -> Node:
        if felt.choice.asks and self.advice:
            return h.p("#advice.advice")[icon("hint"), h.span[self.advice.reason]]
        exchanges = felt.position.exchanges
        return talk.bubbles(exchanges[-1], len(exchanges), felt.names) if exchanges else None

    def _prompt(self, felt: Felt) -> Node:
        if self.seat.waiting:
            drew = felt.position.exchanges[-1].drew
            sentence = f"You drew the {drew.card.name}." if drew and drew.card else "Your turn is over."
            return [
                status(sentence),
                button([icon("check"), "Done"], self.continue_, "primary", id="done", data_focus=True),
            ]
        if felt.choice.asks:
            line = status(_instruction(felt.choice, felt.names), yours=True)
        elif felt.stage:
            line = status(felt.stage.describe(felt.names))
        else:
            line = status(short_name(felt.names[felt.position.turn]), " is thinking…")
        hint = button([icon("hint"), "Hint"], self.hint, id="hint", disabled=not felt.choice.asks)
        return [line, hint if self.sitting.people else None]

    def _draw_log(self) -> Dialog:
        exchanges, word = self._position().exchanges[::-1], self.seat.view.rules.book_word
        body = talk.exchange_list(exchanges, self.sitting.names, word) if exchanges else h.p["No asks yet."]
        return Dialog("Log, newest first", body)


def _instruction(choice: Choice, names: Sequence[str]) -> Node:
    if choice.rank is None:
        return "Tap a card, then who to ask"
    if choice.hinted is None:
        return f"Tap who to ask for {rank_plural(choice.rank)}"
    return ["Ask ", short_name(names[choice.hinted]), f" for {rank_plural(choice.rank)}"]
