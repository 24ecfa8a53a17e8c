"""The Go Fish table: tap a card, then who to ask."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

import htpy as h
from htpy import Node

from engine import Event, next_game
from engine.client.client import PACE
from engine.client.matches import carrying, match_after
from engine.client.playback import WAIT
from engine.client.timer import Timer
from engine.gofish.choices import DECK, DECKS, FACES, FIRST, HELPED, RULES, SPEAK
from engine.gofish.events import Asked, Booked, Dealt, Denied, Drew, Ended, Gave, TurnPassed, WentOut, described
from engine.gofish.faces import faces_of
from engine.gofish.hints import Hint, explain, likeliest
from engine.gofish.position import Position
from engine.gofish.view import Ask, GoFishView
from engine.match import Match
from engine.storage.preferences import SOUND
from ui.app.screen import Dialog, Drawing
from ui.gofish import prompts, talk
from ui.gofish.felt import Choice, Felt
from ui.gofish.form_parts import WHAT_HELP_DOES, lack_of_a_voice, speech_field, voice_wanted
from ui.gofish.pieces import Pieces, pointer
from ui.gofish.prompts import Step
from ui.gofish.result import result
from ui.play.card_parts import cover, pace_field
from ui.play.table import GameTable
from ui.widgets import forms
from ui.widgets.controls import button, icon, status, tool

_SECONDS: dict[type[Event], float] = {
    Dealt: 0.35, Asked: 1.5, Gave: 1.3, Denied: 1.0, Drew: 1.0, Booked: 1.7, WentOut: 1.2,
}  # fmt: skip
_OWN_ASK_SECONDS = 0.6
_SOUNDS: dict[type[Event], str] = {Dealt: "card", Gave: "good", Denied: "miss", Drew: "card", Booked: "chime"}


@dataclass
class GoFishTable(GameTable[GoFishView]):
    """Tells a game's events, takes the asks, and ends with the result."""

    def __post_init__(self) -> None:
        client = self.client
        self.rules, deck = client.view.rules, DECKS[client.settings[DECK]]
        faces = faces_of(client.settings[FACES], len(client.names), sea_deck=not deck.suits)
        self.pieces = Pieces(client.names, faces, deck, self.rules.book_word)
        self.rank: int | None = None
        """The rank picked so far."""
        self.advice: Hint | None = None
        self.match: Match | None = None
        """The match, once the game is over."""
        self._has_draw = False
        """Whether the last ask ended in a draw, as a miss does until the pond is empty."""
        self._prompted: Hashable = None
        """The moment at which the voice last said what to do."""

    @property
    def helped(self) -> list[int]:
        """The seats that have help. It can be changed in the middle of a game."""
        return self.client.seats_with(HELPED)

    # Telling

    def sat_down(self, events: Sequence[Event | None], *, new: bool) -> int:
        """A new game is told from its deal."""
        self.moved()
        return 0 if new else len(events)

    def moved(self) -> None:
        """The next ask starts afresh."""
        self.client.settings.load()  # Another tab may have changed who has help.
        self.rank = self.advice = None
        self._has_draw = any(isinstance(event, Drew) and not event.refill for event in self.client.untold)
        if finished := self.client.finished:
            self.match = match_after(self.page.store, finished)

    def beat(self, event: Event) -> float:
        """A child with help draws for themselves. Whoever has cards to hide keeps the screen until they hide them."""
        viewer = self.client.viewer
        match event:
            case Denied() if event.asker == viewer and viewer in self.helped and self._has_draw:
                return WAIT
            case TurnPassed() if self.client.shared and viewer is not None and viewer not in self.client.open_hands:
                return WAIT
            case Asked() if event.seat == viewer and not self.client.settings[SPEAK]:
                return _OWN_ASK_SECONDS
        return _SECONDS.get(type(event), 0)

    def tell(self, event: Event) -> None:
        """Sound and speech."""
        page = self.page
        page.announce(self._described(event))
        if not page.visible:
            return
        if isinstance(event, Ended):
            page.sound("win")
        elif self.client.settings[PACE] != "instant" and type(event) in _SOUNDS:
            page.sound(_SOUNDS[type(event)])
        if self._speaks and (words := talk.spoken(event, self.pieces.names, self.pieces.deck)):
            if isinstance(event, Asked):
                page.speech.hush()  # A slow voice must not fall behind the table.
            page.speech.say(words, voice_wanted(self.page))

    def _described(self, event: Event) -> str:
        return described(event, self.pieces.names, self.pieces.deck)

    @property
    def _speaks(self) -> bool:
        return self.page.visible and self.client.settings[SPEAK] and self.page.settings[SOUND]

    def _voice_prompt(self, step: Step | None, position: Position) -> Timer | None:
        """Say once what the table waits for, after all that led up to it."""
        player = self.client.covered_for if step is Step.LOOK else self.client.viewer
        moment = (step, player, len(position.exchanges))
        is_telling = self.client.stage and not self.client.waiting
        if step is None or player is None or is_telling or moment == self._prompted or not self._speaks:
            return None
        return Timer(moment, 0, partial(self._say_prompt, step.spoken(self.pieces.names[player]), moment))

    def _say_prompt(self, words: str, moment: Hashable) -> None:
        self._prompted = moment
        self.page.speech.say(words, voice_wanted(self.page))

    def _skip_the_telling(self) -> None:
        """So that a shared screen that went out of sight comes back covered."""
        while self.client.shared and self.client.stage:
            self.client.continue_()

    # Actions

    def continue_(self) -> None:
        """Hide the cards. The screen may then be in anyone's hands, so even this player's next turn starts covered."""
        self.client.put_down()
        self.client.continue_()

    def select(self, rank: int) -> None:
        """Pick a rank to ask for. A second tap leaves it picked, for small fingers tap twice."""
        if rank != self.rank:
            self.rank, self.advice = rank, None
            self.page.announce(f"Choose who to ask for {self.pieces.deck.several[rank]}.")

    def hint(self) -> None:
        """Pick the expert's rank, point to its target, and say why."""
        if best := self.client.suggest():
            ask, names, deck = Ask.parse(best), self.pieces.names, self.pieces.deck
            self.rank, self.advice = ask.rank, Hint(ask, explain(ask, self.client.view, names, deck))
            self.page.announce(f"Ask {names[ask.target]} for {deck.several[ask.rank]}. {self.advice.reason}")

    def again(self) -> None:
        """Start the next game of the match."""
        if finished := self.client.finished:
            self.client.begin(next_game(finished), carrying(finished.game, self.match))

    def log(self) -> None:
        """Show every ask so far."""
        self.page.show(self._draw_log)

    def options(self) -> None:
        """Offer the pace, the speech and each person's help."""
        self.page.show(self._draw_options)

    # Drawing

    def draw(self) -> Drawing:
        """The cover, the table, or the result once the end has been told."""
        position, step = self._position(), self._step()
        if (next_up := self.client.covered_for) is not None:
            body = self._cover(next_up, position)
        elif position.ended and self.match:
            label = [icon("play"), "Play again", pointer() if set(self.helped) & set(self.client.people) else None]
            again = button(label, self.again, "primary big", id="again", data_focus=True)
            buttons = [again, button("Change players", self.new_game, "quiet")]
            body = result(position, position.ended, self.pieces, self.match.wins, buttons)
        else:
            client = self.client
            felt = Felt(position, self.pieces, client.viewer, client.open_hands, client.stage, self._choice(step))
            body = self._fishing(felt, step)
        return Drawing(
            body,
            tools=[tool("log", "Log", self.log), tool("settings", "Options", self.options)],
            surface="water",
            stays_awake=not self.client.people and not self.match,  # Nobody touches the screen while bots play.
            timer=self._voice_prompt(step, position),
            on_hidden=self._skip_the_telling,
            # The little game speaks unasked, so there a lack of voices is no fault. Options still tells of it.
            strip=lack_of_a_voice(self.page) if self._speaks and RULES.read(self.client.options) != "little" else None,
        )

    def _position(self) -> Position:
        return Position(self.client.story, len(self.client.names), self.rules, first=FIRST.read(self.client.options))

    def _step(self) -> Step | None:
        if self.client.covered_for is not None:
            return Step.LOOK
        if self.client.waiting:
            return Step.FISH if isinstance(self.client.stage, Denied) else Step.HIDE
        if self.client.moves:
            return Step.PICK if self.rank is None else Step.ASK
        return None

    def _choice(self, step: Step | None) -> Choice:
        if step not in (Step.PICK, Step.ASK):
            return Choice([], self.select, self.client.play)
        view, advised = self.client.view, self.advice.ask if self.advice else None
        pointed = (advised or likeliest(view, self.rank)) if view.seat in self.helped else None
        hinted = advised.target if advised else None
        return Choice(view.asks(), self.select, self.client.play, self.rank, hinted, pointed)

    def _cover(self, next_up: int, position: Position) -> Node:
        missed = talk.recap(position.since_turn_of(next_up), self.pieces)
        # Any other child who has help would follow the pointer too, and see these cards.
        points = set(self.helped) & set(self.client.people) == {next_up} and self.client.can_lift_cover
        eyes = h.span(".eyes")[pointer() if points else None]
        return cover(self.client, self.pieces.names[next_up], self.pieces.creature(next_up), missed, eyes)

    def _fishing(self, felt: Felt, step: Step | None) -> Node:
        pond = felt.pond(self.client.continue_ if step is Step.FISH else None)
        middle = [pond, h.div(".talk")[self._talk(felt)], self._hide_button() if step is Step.HIDE else None]
        looks = {"fishing": True, "with-open-hand": any(seat != felt.viewer for seat in felt.open_hands)}
        # The hand comes before the players, as it does in an ask, so that Tab leads from one to the other.
        return h.div(id="fishing", class_=looks, data_step=step and step.name.lower())[
            None if felt.viewer is None else felt.own_place(felt.viewer),
            felt.others(),
            h.div(id="middle", class_=["middle", {"booking": isinstance(felt.stage, Booked)}])[middle],
            h.div("#prompt.prompt")[self._prompt(felt, step)],
        ]

    def _talk(self, felt: Felt) -> Node:
        if felt.choice.asks and self.advice:
            return h.p("#advice.advice")[icon("hint"), h.span[self.advice.reason]]
        exchanges = felt.position.exchanges
        return talk.bubbles(exchanges[-1], len(exchanges), self.pieces) if exchanges else None

    def _hide_button(self) -> Node:
        label: Node = [h.span(".monkey"), "Hide my cards", pointer() if self.client.viewer in self.helped else None]
        return button(label, self.continue_, "primary big hide-cards", id="done", data_focus=True)

    def _prompt(self, felt: Felt, step: Step | None) -> Node:
        if step is Step.HIDE:
            return status(prompts.turn_over(felt.position.exchanges[-1].drew, self.pieces))
        if step is Step.FISH:
            return status("Go fish! Tap the pond", yours=True)
        if step is Step.PICK:
            line = status("Tap a card, then who to ask", yours=True)
        elif felt.choice.rank:
            line = status(prompts.who_to_ask(felt.choice.rank, felt.choice.hinted, self.pieces), yours=True)
        elif felt.stage:
            line = status(self._described(felt.stage))
        else:
            line = status(self.pieces.name(felt.position.turn), " is thinking…")
        hint = button([icon("hint"), "Hint"], self.hint, id="hint", disabled=not felt.choice.asks)
        return [line, hint if self.client.people else None]

    def _draw_options(self) -> Dialog:
        settings, seats = self.client.settings, len(self.client.names)
        helps = [
            forms.switch(settings.seat_field(HELPED, seat, seats), ["Help for ", self.pieces.name(seat)])
            for seat in self.client.people
        ]
        speech = speech_field(self.page, settings.field(SPEAK))
        switches = h.div[speech, helps, h.p(".hint")[WHAT_HELP_DOES] if helps else None]
        return Dialog("Options", [pace_field(settings.field(PACE)), switches])

    def _draw_log(self) -> Dialog:
        exchanges = self._position().exchanges[::-1]
        body = talk.exchange_list(exchanges, self.pieces) if exchanges else h.p["No asks yet."]
        return Dialog("Log, newest first", body)
