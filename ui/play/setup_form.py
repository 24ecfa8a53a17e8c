"""The set-up form as HTML: who plays, the game's own fields, and Start."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from engine.client.setup import Setup
from engine.forms import Owner, spelled
from engine.seating import levels_of
from ui.app.actions import Press, action, entering
from ui.widgets import forms
from ui.widgets.controls import button, icon, numbered_badge, tool


class SetupFields(NamedTuple):
    """A game's own part of the form."""

    usual: Node = None
    rare: Node = None
    """These are folded away."""
    badge: Callable[[int], Node] = numbered_badge
    """What stands before a seat's name."""
    cells: Callable[[int], Node] = lambda _: None
    """The fields of a seat's columns."""
    tools: Node = None
    """Its buttons in the bar at the top."""
    players_hint: Node = None
    """What there is to say of the players' rows."""


def setup_form(setup: Setup, own: SetupFields, tagline: str, problem: str, start: Press, way_back: Node) -> Element:
    """The picture beside the sheet. `problem` is about the saved game, and `way_back` leads to it."""
    solitary = setup.rules.seats[-1] == 1 and len(setup.seats) == 1 and not setup.cell("name", 0).error
    more = forms.folded("more-options", "More options", own.rare, unfold=_needs_a_look(setup)) if own.rare else None
    return h.div(".setup", **entering(start))[
        h.div(".setup-art", data_art=setup.choices.game)[h.p[tagline]],
        h.div(".sheet.stack")[
            h.p(".error", role="alert")[problem] if problem else None,
            None if solitary else _players(setup, own),
            own.usual,
            more,
            forms.other_errors(setup.fields),
            h.div(".setup-go")[button("Start", start, "primary big", id="start"), way_back],
        ],
    ]


def _needs_a_look(setup: Setup) -> bool:
    """Whether the folded part may hold a refusal, or a choice for this game alone that must not go unseen."""
    settings = setup.choices.settings
    passing = [each for each in settings if each.owner is Owner.THIS_GAME]
    return any(setup.field(each).error for each in settings) or any(
        setup.field(each).text != spelled(each.option.default) for each in passing
    )


def _players(setup: Setup, own: SetupFields) -> Element:
    is_full = len(setup.seats) >= setup.rules.seats[-1]
    return h.fieldset(".field.players")[
        h.legend["Who is playing?"],
        [_row(setup, seat, own) for seat in setup.seats],
        h.p(".hint")[own.players_hint] if own.players_hint else None,
        forms.error(setup.players),
        button([icon("plus"), "Add a player"], setup.add_player, "quiet", id="add-player", disabled=is_full),
    ]


def _row(setup: Setup, seat: int, own: SetupFields) -> Element:
    number, rules = seat + 1, setup.rules
    kinds = {"": "Person"} | {level: f"{level.title()} bot" for level in levels_of(rules)}
    is_needed = len(setup.seats) <= rules.seats[0]
    return h.div(".player-row")[
        own.badge(seat),
        forms.text(setup.cell("name", seat), f"Name of player {number}", kind="unlabelled"),
        forms.select(setup.cell("bot", seat), f"Player {number} is", kinds, kind="unlabelled") if rules.bots else None,
        own.cells(seat),
        tool("close", f"Remove player {number}", action(setup.remove_player, seat), disabled=is_needed),
    ]
