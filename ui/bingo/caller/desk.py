"""What the host's window adds to the stage: a programme's game; and beside a display, what the room must not see."""

from dataclasses import dataclass
from functools import cached_property

import htpy as h
from htpy import Node

from engine.bingo.caller.scene import Billing
from engine.forms import Field
from engine.words import isolated
from ui.app.actions import entering
from ui.app.language import Language
from ui.app.page import Page
from ui.bingo.billing import colour_chip, game_number
from ui.bingo.caller.game import CallerGame
from ui.widgets import forms
from ui.widgets.controls import name

_LONGEST_LINE = 120
_MOST_NAMED = 6


def billing_line(billing: Billing, way_on: Node, language: Language) -> Node:
    """The game, its colour and its prize. `way_on` is the button to the next, once this stage is won."""
    words = [h.b[game_number(billing, language)], colour_chip(billing.colour, language), name(billing.prize)]
    return h.div("#billing.caller-billing")[h.p[words], way_on]


@dataclass
class Desk:
    """The answer, who is near, and the field for the host's own line."""

    page: Page
    game: CallerGame
    times_entered: int = 0

    @cached_property
    def _line(self) -> Field:
        return self.game.draft("line", about=self.page.device.today()).field("line")

    @property
    def line(self) -> str:
        """What the host has typed today for the display, if there is one."""
        return self._line.text[:_LONGEST_LINE] if self.game.displays.is_open else ""

    def draw(self) -> Node:
        """Nothing, unless a display is open."""
        if not (game := self.game).displays.is_open:
            return None
        private, label = (
            game.language.gettext("Only you see this"),
            game.language.gettext("A line of your own on the display"),
        )
        return h.section("#desk.caller-desk", aria_label=private, **entering(self.leave_line))[
            h.div(tabindex=0, data_take_focus=self.times_entered or None)[
                h.small[private], _answer(game), _standing(game)
            ],
            forms.text(self._line, label, kind="unlabelled", placeholder=label, maxlength=_LONGEST_LINE),
        ]

    def leave_line(self) -> None:
        """Take the focus out of the field, so that Space and a slide clicker call again."""
        self.times_entered += 1


def _answer(game: CallerGame) -> Node:
    view = game.view
    if not (view.calls and (game.is_unseen or view.variety.has_clue(view.calls[-1]))):
        return None
    answer = game.presenter().in_line(view.variety.label(view.calls[-1]))
    return h.p(data_answer=True)[game.language.gettext("Answer:"), " ", h.b[name(answer)]]


def _standing(game: CallerGame) -> Node:
    if not (game.view.calls and (tracker := game.tracker)):
        return None
    language, holders = game.language, dict(enumerate(game.names, 1))
    winners, near = tracker.standing(game.view.pattern, game.view.calls)

    def some(label: str, numbers: tuple[int, ...]) -> Node:
        named = ", ".join(f"{isolated(holders[n])} ({n})" if holders.get(n) else str(n) for n in numbers[:_MOST_NAMED])
        more = len(numbers) - _MOST_NAMED
        return h.p[label, " ", h.b[named], " ", more > 0 and language.gettext("and {count:,} more", count=more)]

    return [
        some(language.gettext("Winners:"), winners) if winners else None,
        some(language.gettext("Cards that need one more:"), near) if near else None,
    ]
