"""In a programme: the winners of the stage, each with a name, and the one press that goes on."""

import htpy as h
from htpy import Node

from engine.bingo.caller.links import PROGRAMME, link_from_caller
from engine.bingo.cards.names import LONGEST_NAME
from engine.bingo.programme.evening import Evening
from engine.bingo.programme.programme import Win
from engine.bingo.winning.patterns import pattern_for
from engine.forms import Field
from ui.app.actions import action
from ui.app.page import Page
from ui.bingo.caller.game import CallerGame
from ui.widgets import forms
from ui.widgets.controls import button, icon, tool


def winners(game: CallerGame, evening: Evening) -> Node:
    """A row for each win that is recorded."""
    language, wins = game.language, evening.wins

    def row(win: Win) -> Node:
        field: Field = Field(f"winner-{win.card}", win.name, lambda: evening.name(win, field.text[:LONGEST_NAME]))
        label, hint = language.gettext("Card {number}", number=win.card), language.gettext("Name, if you like")
        strike = action(evening.strike, win).spelled(str(win.card))
        return h.div(".caller-winner", id=f"winner-{win.card}")[
            forms.text(field, label, kind="grow", placeholder=hint, maxlength=LONGEST_NAME),
            tool("close", language.gettext("Take it off the results"), strike),
        ]

    shared = language.ngettext("The win is recorded.", "{count} cards share the win.", len(wins))
    return h.div(".caller-winners")[h.b[shared], list(map(row, wins))] if wins else None


def way_on(page: Page, game: CallerGame, evening: Evening, kind: str = "") -> Node:
    """The button to the next stage, or the next game, or the results."""
    language = game.language
    if stage := evening.next_stage:
        pattern = language.gettext(pattern_for(game.view.variety, stage.pattern).name)
        label = language.gettext("Next: {pattern}", pattern=pattern)
    elif evening.has_next_game:
        label = language.gettext("Next: game {number}", number=evening.billing.number + 1)
    else:
        label = language.gettext("Finish the evening")
    return button([icon("next"), label], action(_go_on, page, game, evening).spelled(""), kind)


async def _go_on(page: Page, game: CallerGame, evening: Evening) -> None:
    """A game that nobody has won yet is asked about before its calls are cleared."""
    clears_calls = evening.has_next_game and not evening.next_stage
    if clears_calls and not evening.wins and not await game.may_clear_calls():
        return
    page.close_all()
    if stage := evening.next_stage:
        game.play(f"pattern {stage.pattern}")
        return
    evening.next_game(page.device.date_at(page.device.seconds()))
    if evening.opened.programme.is_over:
        page.device.go(str(link_from_caller(game.link, PROGRAMME, id=evening.opened.id)))
    else:
        page.announce(game.language.gettext("Ready?"))
