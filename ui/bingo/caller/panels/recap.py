"""A finished game's calls with their answers, large enough to go through with the class."""

import htpy as h
from htpy import Element

from engine.bingo.caller.links import EDITOR, link_from_caller
from engine.bingo.library.hard_ones import keep_hard_ones
from ui.app.actions import pressing
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.call import solved, solved_list
from ui.bingo.caller.game import CallerGame
from ui.widgets.controls import button, icon, pressed


class Recap:
    """A tap marks a call as hard, or takes the mark off."""

    def __init__(self, page: Page, game: CallerGame) -> None:
        self._page, self._game = page, game

    def draw(self) -> Dialog:
        """Every call in order, and the way to a game of the hard ones."""
        game, view, language, reader = self._game, self._game.view, self._game.language, self._game.announcer

        def call(ball: int) -> Element:
            press = {"aria_pressed": pressed(ball in view.hard), **pressing(game.marking_hard(ball))}
            return h.button(".solved", **press)[solved(reader, ball, view.words(ball)), icon("flag")]

        title, label = language.gettext("Recap"), language.gettext("Make a game of the hard ones")
        body = h.div(".caller-recap")[
            solved_list(list(map(call, view.calls)), title),
            h.div(".row")[
                h.p(".grow.soft")[language.gettext("Tap a call to mark it as hard.")],
                button([icon("flag"), label], self.make_hard_game, "primary", disabled=not view.hard),
            ],
        ]
        return Dialog(title, body, wide=True, language=language)

    def make_hard_game(self) -> None:
        """Put a game of the hard calls in My games, and show it."""
        game = self._game
        kept = keep_hard_ones(game.games, game.as_called, list(map(game.view.variety.label, sorted(game.view.hard))))
        self._page.device.go(str(link_from_caller(game.link, EDITOR, id=kept.id)))
