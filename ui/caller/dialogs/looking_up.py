"""The dialogs that are there to be read: the calls so far, and how to play."""

import htpy as h
from htpy import Node

from ui.app.actions import move
from ui.app.links import GUIDE
from ui.app.screen import Dialog
from ui.caller.game import CallerGame
from ui.caller.shown import in_line
from ui.widgets.controls import button, icon, name

_STEPS = (
    ("Choose what is called.", "New game offers 75 or 90 balls, your own words, and ready-made lessons."),
    ("Hand out cards.", "Print them, or show the QR code and give each player a card number."),
    ("Call.", "Press the gold button or Space, or let Auto-call do it."),
    ("Check.", "When someone shouts “Bingo!”, type their card's number into Check a card."),
)


def history(game: CallerGame) -> Dialog:
    """Every call, in order. What the stage keeps back of the latest one is kept back here too."""
    calls, variety, language = game.view.calls, game.view.variety, game.language

    def entry(ball: int) -> Node:
        if ball == calls[-1] and game.is_unseen:
            return h.li["…"]
        solved = variety.entries and variety.entries[ball - 1].clue and (game.revealed or ball != calls[-1])
        words, answer = (in_line(variety, text, language.tag) for text in (game.view.words(ball), variety.label(ball)))
        return h.li[name(words), [" ", h.b[name(answer)]] if solved else None]

    body: Node = h.p[language.gettext("Nothing has been called yet.")]
    if calls:
        body = [
            h.ol(class_=["caller-history", {"words": bool(variety.entries)}], lang=language.tag)[map(entry, calls)],
            h.div(".row")[button([icon("undo"), language.gettext("Undo the last call")], move(game.play, "undo"))],
        ]
    return Dialog(language.gettext("The calls so far"), body, wide=True, language=language)


def how_to_play() -> Dialog:
    """The game in four steps, and two tips."""
    body = h.div(".prose")[
        h.ol[[h.li[h.b[step], " ", detail] for step, detail in _STEPS]],
        h.p["To play on for a harder pattern, change the pattern: the calls stay. The same cards serve every game."],
        h.p(".soft")["A slide clicker calls the next ball too. With speech on, its other button or R says it again."],
        h.p[h.a(href=GUIDE, target="_blank")["The teacher's guide"], " has the rest. It works offline too."],
    ]
    return Dialog("How to play", body)
