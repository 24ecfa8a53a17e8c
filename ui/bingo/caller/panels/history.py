"""The calls so far, and the way to take the last one back."""

import htpy as h
from htpy import Node

from ui.app.actions import move
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.widgets.controls import button, icon, name


def history(game: CallerGame) -> Dialog:
    """Every call, in order. What the stage keeps back of the latest one is kept back here too."""
    calls, variety, language, presenter = game.view.calls, game.view.variety, game.language, game.presenter()

    def entry(ball: int) -> Node:
        if ball == calls[-1] and game.is_unseen:
            return h.li["…"]
        solved = variety.entries and variety.entries[ball - 1].clue and (game.revealed or ball != calls[-1])
        words, answer = map(presenter.in_line, (game.view.words(ball), variety.label(ball)))
        tag = game.announcer.tag_of_call(ball)
        return h.li[name(words, lang=tag), [" ", h.b[name(answer)]] if solved else None]

    body: Node = h.p[language.gettext("Nothing has been called yet.")]
    if calls:
        body = [
            h.ol(class_=["caller-history", {"words": bool(variety.entries)}], lang=language.tag)[map(entry, calls)],
            h.div(".row")[button([icon("undo"), language.gettext("Undo the last call")], move(game.play, "undo"))],
        ]
    return Dialog(language.gettext("The calls so far"), body, wide=True, language=language)
