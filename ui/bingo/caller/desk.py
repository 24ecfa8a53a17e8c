"""What the host's window adds to the stage: a programme's game; and beside a display, what the room must not see."""

import htpy as h
from htpy import Node

from engine.bingo.caller.scene import Billing
from engine.forms import Field
from engine.words import isolated
from ui.app.language import Language
from ui.bingo.billing import colour_chip, game_number
from ui.bingo.caller.game import CallerGame
from ui.widgets import forms
from ui.widgets.controls import name

LONGEST_LINE = 120
_MOST_NAMED = 6


def billing_line(billing: Billing, way_on: Node, language: Language) -> Node:
    """The game, its colour and its prize. `way_on` is the button to the next, once this stage is won."""
    words = [h.b[game_number(billing, language)], colour_chip(billing.colour, language), name(billing.prize)]
    return h.div("#billing.caller-billing")[h.p[words], way_on]


def desk(game: CallerGame, line: Field) -> Node:
    """The answer, who is near, and the field for the host's own line."""
    language = game.language
    label = language.gettext("A line of your own on the display")
    return h.section("#desk.caller-desk", aria_label=language.gettext("Only you see this"))[
        h.div(tabindex=0)[h.small[language.gettext("Only you see this")], _answer(game), _standing(game)],
        forms.text(line, label, kind="unlabelled", placeholder=label, maxlength=LONGEST_LINE),
    ]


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
