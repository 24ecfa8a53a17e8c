"""The menu, the history of calls, and the help."""

import htpy as h
from htpy import Node

from ui.caller.caller import CallerPanel
from ui.widgets.controls import button, icon, move_button, name

_ITEMS = (
    ("new", "New game", "new"),
    ("log", "Your own words", "words"),
    ("print", "Players' cards", "cards"),
    ("grid", "Winning pattern", "pattern"),
    ("sound", "Speed and voice", "calling"),
    ("undo", "History and undo", "history"),
    ("embed", "Embed in a page", "embed"),
    ("help", "How to play", "help"),
)
_STEPS = (
    ("Choose what is called.", "New game offers 75 or 90 balls, your own words, and ready-made sums."),
    ("Hand out cards.", "Print them, or show the QR code and give each player a card number."),
    ("Call.", "Press the gold button or Space, or let Auto-call do it."),
    ("Check.", "When someone shouts “Bingo!”, type their card's number into Check a card."),
)


class Menu(CallerPanel):
    """Everything that the first screen leaves out."""

    title = "Menu"

    def render(self) -> Node:
        """A button for each."""
        return h.div(".caller-menu")[
            [button([icon(picture), label], "open", panel) for picture, label, panel in _ITEMS],
            button([icon("full-screen"), "Full screen"], "full-screen"),
            button([icon("update"), "Open in its own tab"], "open", "own-tab") if self.page.device.framed else None,
        ]


class History(CallerPanel):
    """Every call, in order."""

    title = "The calls so far"
    wide = True

    def render(self) -> Node:
        """The answer to the latest clue stays hidden until it has been shown."""
        view = self.desk.view
        if not view.calls:
            return h.p["Nothing has been called yet."]
        unsolved = None if self.screen.revealed else view.calls[-1]

        def entry(ball: int) -> Node:
            solved = view.variety.entries and view.variety.entries[ball - 1].clue and ball != unsolved
            return h.li[name(view.variety.call(ball)), [" ", h.b[name(view.variety.label(ball))]] if solved else None]

        return [
            h.ol(class_=["caller-history", {"words": bool(view.variety.entries)}])[map(entry, view.calls)],
            h.div(".row")[move_button([icon("undo"), "Undo the last call"], "undo")],
        ]


class Help(CallerPanel):
    """The game in four steps."""

    title = "How to play"

    def render(self) -> Node:
        """The steps, and two tips."""
        return h.div(".prose")[
            h.ol[[h.li[h.b[step], " ", detail] for step, detail in _STEPS]],
            h.p[
                "To play on for a harder pattern, change the pattern: the calls stay. The same cards serve every game."
            ],
            h.p(".soft")["A slide clicker calls the next ball too."],
        ]
