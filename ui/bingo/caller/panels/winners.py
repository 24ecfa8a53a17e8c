"""In a programme: the winners of the stage, each with a name, and the one press that goes on."""

import htpy as h
from htpy import Node

from engine.bingo.caller.links import PRINT_PROGRAMME, PROGRAMME, link_from_caller
from engine.bingo.cards.names import LONGEST_NAME
from engine.bingo.programme.evening import Evening
from engine.bingo.programme.programme import Stage, Win
from engine.bingo.winning.patterns import pattern_for
from engine.forms import Field
from engine.words import counted
from ui.app.actions import action, move
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.widgets import forms
from ui.widgets.controls import button, icon, link_button, tool
from ui.widgets.dialogs import confirm


def winners(game: CallerGame, evening: Evening) -> Node:
    """A row for each win that is recorded."""
    language, wins = game.language, evening.wins

    def row(win: Win) -> Node:
        field: Field = Field(f"winner-{win.card}", win.name, lambda: evening.name(win, field.text[:LONGEST_NAME]))
        label, hint = (
            language.gettext("Card {number}, call {turn}", number=win.card, turn=win.call),
            language.gettext("Name, if you like"),
        )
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
        label = language.gettext("Next: {pattern}", pattern=_name_of(game, stage))
    elif evening.has_next_game:
        label = language.gettext("Next: game {number}", number=evening.billing.number + 1)
    else:
        label = language.gettext("Finish the evening")
    return button([icon("next"), label], action(_go_on, page, game, evening).spelled(""), kind)


def way_back(game: CallerGame, evening: Evening) -> Node:
    """The button to the stage before, for a claim that comes late."""
    if evening.wins or not (stage := evening.last_stage):
        return None
    label = game.language.gettext("Back to: {pattern}", pattern=_name_of(game, stage))
    return h.div(".row")[button([icon("back"), label], move(game.play, f"pattern {stage.pattern}"), "quiet")]


def books(game: CallerGame, evening: Evening) -> Dialog:
    """What stands in for the Cards panel."""
    id, count = evening.opened.id, counted(evening.opened.programme.books, "book")
    ways = [
        link_button([icon("print"), "Print the books"], link_from_caller(game.link, PRINT_PROGRAMME, id=id)),
        link_button([icon("edit"), "The programme"], link_from_caller(game.link, PROGRAMME, id=id)),
    ]
    about = h.p[f"This game is played with the programme's {count}. You can add more on its page."]
    return Dialog("Cards", [about, h.div(".row")[ways]])


def _name_of(game: CallerGame, stage: Stage) -> str:
    return game.language.gettext(pattern_for(game.view.variety, stage.pattern).name)


async def _go_on(page: Page, game: CallerGame, evening: Evening) -> None:
    """A game that nobody has won yet is asked about before it is left."""
    language = game.language
    if stage := evening.next_stage:
        page.close_all()
        game.play(f"pattern {stage.pattern}")
        return
    question, yes = language.gettext("Leave this game?"), language.gettext("Leave it")
    is_unwon = game.view.calls and not evening.wins
    if is_unwon and not await confirm(page, question, language.gettext("Nobody has won yet."), yes, language):
        return
    page.close_all()
    evening.next_game()
    if evening.opened.programme.is_over:
        page.device.go(str(link_from_caller(game.link, PROGRAMME, id=evening.opened.id)))
    else:
        page.announce(language.gettext("Ready?"))
