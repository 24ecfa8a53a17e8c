"""Watch: a game of the run, turn by turn. A fault is shown with its turn in the same way."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Element, Node

from engine.forms import Field
from engine.options import whole_number
from engine.words import counted, shortened
from engine.workshop.ladder import Ladder
from engine.workshop.runs import Run
from engine.workshop.watching import Turn, Watching, turns_until_fault
from ui.app.actions import Press, action
from ui.widgets import forms
from ui.widgets.cards import face
from ui.widgets.controls import button, icon, link_button
from ui.workshop.steps import source_text

_LONGEST_VALUE = 300
_ENDS = {0.0: "lost", 1.0: "won"}


class Watch:
    """The place that is being looked at, in a run that has a game."""

    def __init__(self, run: Run, ladder: Ladder) -> None:
        self.run, self._ladder = run, ladder
        self._place = Watching(run)
        self._number = Field("watched", self._place.game + 1, self._typed)

    def watch_game(self, game: int) -> None:
        """Go to the start of a game."""
        self._place.open(game)
        self._number.fill(game + 1)

    def watch_turn(self, turn: int) -> None:
        """Go to one of the bot's turns, or to the end of the game."""
        self._place.turn = turn

    def _typed(self) -> None:
        if 1 <= (number := whole_number(self._number.text) or 0) <= len(self._place.games):
            self._place.open(number - 1)
        else:
            self._number.error = f"Type a number from 1 to {len(self._place.games):,}."

    def draw(self, attributes: Sequence[str]) -> Node:
        """The ways to another game and another turn, over the turn. `attributes` are those of its view."""
        place, replay = self._place, self._place.replay
        games, turns, loss = place.games, len(replay.turns), place.next_loss
        turn = replay.turns[place.turn] if place.turn < turns else None
        is_over, review = replay.table.outcome() is not None, self._ladder.review
        ending = "unfinished" if games[place.game] is self.run.unfinished else _ENDS.get(games[place.game].won, "tied")
        return [
            h.div(".shop-which")[
                forms.text(self._number, "Game", type="number", min=1, max=len(games)),
                h.span(".grow")[f"of {len(games):,}: ", h.b[ending]],
                button("Next loss", None if loss is None else action(self.watch_game, loss).spelled("loss")),
            ],
            h.div(".shop-which")[
                _arrow("back", "Turn before", _to(self.watch_turn, place.turn - 1, turns, "back")),
                h.b(".grow", role="status")[f"Turn {place.turn + 1} of {turns}" if turn else "The end"],
                _arrow("next", "Next turn", _to(self.watch_turn, place.turn + 1, turns, "next")),
                review and is_over and link_button("Coach's review", review(replay.table, replay.seat)),
            ],
            _turn(turn, self._ladder, attributes) if turn else _story(replay.epilogue),
        ]


def draw_trouble(run: Run, ladder: Ladder, attributes: Sequence[str]) -> Node:
    """What has gone wrong, if anything: at which line, and at which turn."""
    if not (fault := run.trouble):
        return None
    whose = " of the rival" * run.is_rivals_fault
    lines = (run.trial.rival_source if run.is_rivals_fault else run.trial.source).split("\n")
    places = [
        h.li[
            h.b["Called from line" if nth else "Line", f" {number}{whose}"],
            h.code[shortened(text.strip(), _LONGEST_VALUE)],
        ]
        for nth, number in enumerate(fault.lines)
        for text in lines[number - 1 : number]
    ]
    told = h.div(".error.shop-fault", role="alert")[
        h.p[fault.words], places and h.ul[places], fault.quote and h.p["Python says: ", h.code[fault.quote]]
    ]
    if not run.unfinished or run.is_rivals_fault:
        return [told, _printed(fault.printed)]
    turns = turns_until_fault(run)
    where = f"It happened in game {len(run.games) + 1:,}, at your bot's turn {len(turns)}"
    return [told, h.h3[where], _turn(turns[-1], ladder, attributes)]


def _turn(turn: Turn, ladder: Ladder, attributes: Sequence[str]) -> Node:
    """What the bot saw, what it could do, what it did, and what it printed."""

    def value(name: str) -> str:
        return _spelled(getattr(turn.view, name))

    moves = [h.li(aria_current=move == turn.move and "true")[h.code[move]] for move in turn.moves]
    values = [[h.dt[h.code[f"view.{name}"]], h.dd[h.code[value(name)]]] for name in attributes]
    chosen = [", it chose ", h.code[turn.move]] if turn.move else None
    return [
        h.div(".shop-hand", role="group", aria_label="Its hand")[map(face, turn.view.hand)],
        h.ul(".shop-glance")[[h.li[h.code[h.b[name], f" {value(name)}"]] for name in ladder.at_a_glance]],
        h.section[
            h.h3[f"{'Of its' if chosen else 'Its'} {counted(len(moves), 'legal move')}", chosen],
            h.ul(".shop-moves")[moves],
        ],
        _printed(turn.printed),
        turn.story and h.section[h.h3["What led to this"], _story(turn.story)],
        forms.folded("whole-view", "All that it saw", h.dl(".shop-values")[values]),
    ]


def _printed(text: str) -> Node:
    return text and h.section[h.h3["It printed"], source_text(text)]


def _story(sentences: Sequence[str]) -> Node:
    return h.ul(".shop-story")[[h.li[sentence] for sentence in sentences]]


def _spelled(value: object) -> str:
    """As Python prints it. Of a long one, the end is the newest."""
    text = repr(str(value) if isinstance(value, str) else value)
    return text if len(text) <= _LONGEST_VALUE else f"…{text[-_LONGEST_VALUE:]}"


def _to(go: Callable[[int], None], place: int, last: int, spelled: str) -> Press | None:
    return action(go, place).spelled(spelled) if 0 <= place <= last else None


def _arrow(picture: str, label: str, press: Press | None) -> Element:
    return button(icon(picture), press, aria_label=label, id=f"turn-{picture}", data_repeats=True)
