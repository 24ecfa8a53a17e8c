"""Go Fish: tap a card, then who to ask."""

import htpy as h
from htpy import Node

from engine import Event
from engine.cards import parse_rank, rank_plural
from engine.gofish.events import Asked, Booked, Dealt, Denied, Drew, Ended, Gave, TurnPassed, WentOut
from engine.gofish.hints import Hint, hint
from ui.gofish import talk, tally
from ui.gofish.felt import Choice, Felt
from ui.gofish.form import GoFishForm
from ui.gofish.pieces import short_name
from ui.gofish.result import result
from ui.gofish.scene import Scene
from ui.widgets.controls import button, icon, status, tool
from ui.widgets.dialogs import Panel
from ui.play.playback import WAIT

_SECONDS: dict[type[Event], float] = {
    Dealt: 0.35, Asked: 1.5, Gave: 1.3, Denied: 1.0, Drew: 1.0, Booked: 1.7, WentOut: 1.2,
}  # fmt: skip
_OWN_ASK_SECONDS = 0.6
_SOUNDS: dict[type[Event], str] = {Dealt: "card", Gave: "good", Denied: "miss", Drew: "card", Booked: "chime"}


class GoFishScreen(GoFishForm):
    """Tells a game's events, takes the asks, and ends with the result."""

    _rank: int | None = None
    _hint: Hint | None = None

    # Telling

    @property
    def shared(self) -> bool:
        """Open hands need no cover."""
        return super().shared and not self.settings["open"]

    @property
    def stays_awake(self) -> bool:
        """Nobody touches the screen while only bots play."""
        return self.playing and not self.people and not self.table.outcome()

    def beat(self, event: Event) -> float:
        """Whoever is about to pass the screen on keeps it until they have seen their draw."""
        if isinstance(event, TurnPassed) and self.shared and self.viewer is not None:
            return WAIT
        if isinstance(event, Asked) and event.seat == self.viewer and not self.settings["speak"]:
            return _OWN_ASK_SECONDS
        return _SECONDS.get(type(event), 0)

    def staged(self, event: Event) -> None:
        """Sound and speech."""
        if not self.page.visible:
            return
        if isinstance(event, Ended):
            self.page.sound("win")
        elif self.settings["pace"] != "instant" and type(event) in _SOUNDS:
            self.page.sound(_SOUNDS[type(event)])
        if self.settings["speak"] and self.page.prefers("sound") and (words := talk.spoken(event, self.table.names)):
            if isinstance(event, Asked):
                self.device.hush()  # A slow voice must not fall behind the table.
            self.device.speak(words, language="en")

    def seated(self, *, new: bool) -> None:
        """Nothing is picked."""
        self._rank = self._hint = None
        super().seated(new=new)

    def moved(self) -> None:
        """The next ask starts afresh."""
        self._rank = self._hint = None
        super().moved()

    def hidden(self) -> None:
        """Skip the rest of the telling, so that a shared screen comes back covered."""
        super().hidden()
        while self.playing and self.shared and self.playback.stage:
            self.on_continue("")

    # Drawing

    def tools(self) -> Node:
        """At the table, the log and the options join the usual tools."""
        own = [tool("log", "Log", "log"), tool("settings", "Options", "options")]
        return [own if self.playing else None, super().tools()]

    def render_cards(self) -> Node:
        """The table, or the result once the end has been told."""
        scene, names = self._scene(), self.table.names
        if scene.ended:
            return result(scene, scene.ended, names, tally.wins_so_far(self.page.store, self.table))
        choice = self._choice()
        if choice.asks and self.viewer is not None:
            scene.turn = self.viewer  # The last event may linger, but play need not wait for it.
        felt = Felt(scene, names, self.viewer, self.stage, choice, self._word)
        # The hand comes before the players, as it does in an ask, so that Tab leads from one to the other.
        return h.div("#fishing", class_=["fishing", {"picking": bool(choice.asks) and not choice.rank}])[
            None if self.viewer is None else felt.own_place(self.viewer),
            felt.others(open_hands=self.settings["open"]),
            h.div("#middle.middle")[felt.pond(), h.div(".talk")[self._talk(scene, choice)]],
            h.div("#prompt.prompt")[self._prompt(scene, choice)],
        ]

    def cover_details(self, seat: int) -> Node:
        """What happened in public since the player's last turn."""
        return talk.recap(self._scene().since_turn_of(seat), self.table.names, self._word)

    @property
    def _word(self) -> str:
        return str(self.view.rules.book_word)

    def _scene(self) -> Scene:
        told = self.table.log[: self.playback.told] if self.settings["open"] else self.story
        return Scene(told, len(self.table.players), self.table.options["first"])

    def _choice(self) -> Choice:
        if not self.moves:
            return Choice([], None, None)
        return Choice(self.view.asks(), self._rank, self._hint and self._hint.ask.target)

    def _talk(self, scene: Scene, choice: Choice) -> Node:
        if choice.asks and self._hint:
            return h.p("#advice.advice")[icon("hint"), h.span[self._hint.reason]]
        return talk.bubbles(scene.exchanges[-1], len(scene.exchanges), self.table.names) if scene.exchanges else None

    def _prompt(self, scene: Scene, choice: Choice) -> Node:
        names = self.table.names
        if self.waiting:
            drew = scene.exchanges[-1].drew
            sentence = f"You drew the {drew.card.name}." if drew and drew.card else "Your turn is over."
            done = button([icon("check"), "Done"], "continue", kind="primary", id="done", data_focus=True)
            return [status(sentence), done]
        if choice.asks:
            line = status(self._instruction(choice), yours=True)
        elif self.stage:
            line = status(self.stage.describe(names))
        else:
            line = status(short_name(names[scene.turn]), " is thinking…")
        return [line, self.people and button([icon("hint"), "Hint"], "hint", id="hint", disabled=not choice.asks)]

    def _instruction(self, choice: Choice) -> Node:
        if choice.rank is None:
            return "Tap a card, then who to ask"
        if choice.hinted is None:
            return f"Tap who to ask for {rank_plural(choice.rank)}"
        return ["Ask ", short_name(self.table.names[choice.hinted]), f" for {rank_plural(choice.rank)}"]

    # Actions

    def on_continue(self, value: str) -> None:
        """After "Done" the screen may be in anyone's hands, so even the same player's next turn starts covered."""
        if self.playing and self.waiting:
            self.put_down()
        super().on_continue(value)

    def on_select(self, symbol: str) -> None:
        """Pick a rank to ask for. A second tap leaves it picked, for small fingers tap twice."""
        if self.playing and self.moves and (rank := parse_rank(symbol)) != self._rank:
            self._rank, self._hint = rank, None
            self.page.announce(f"Choose who to ask for {rank_plural(rank)}.")

    def on_hint(self, _: str) -> None:
        """Pick the expert's rank, point to its target, and say why."""
        if self.playing and self.moves and self.viewer is not None:
            self._hint = hint(self.table, self.viewer)
            target, self._rank = self._hint.ask
            self.page.announce(f"Ask {self.table.names[target]} for {rank_plural(self._rank)}. {self._hint.reason}")

    def on_log(self, _: str) -> None:
        """Show every ask so far, the newest first."""

        def draw() -> Node:
            exchanges = self._scene().exchanges[::-1] if self.playing else []
            return talk.exchange_list(exchanges, self.table.names, self._word) if exchanges else h.p["No asks yet."]

        self.page.dialog = Panel("Log, newest first", draw)

    def on_again(self, _: str) -> None:
        """Deal again for the same players."""
        if self.playing and self.table.outcome():
            self.begin(tally.next_game(self.page.store, self.table))
