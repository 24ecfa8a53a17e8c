"""How to play, in short."""

import htpy as h

from ui.app.routes import GUIDE
from ui.app.screen import Dialog

_STEPS = (
    ("Choose a game.", "My games has 75, 90 and 30 balls, ready-made lists, and New game for your own words."),
    ("Hand out cards.", "Print them, or show the QR code and give each player a card number."),
    ("Call.", "Press the gold button or Space, or let Auto-call do it."),
    ("Check.", "When someone shouts “Bingo!”, type their card's number into Check a card."),
)


def how_to_play() -> Dialog:
    """The game in four steps, and two tips."""
    body = h.div(".prose")[
        h.ol[[h.li[h.b[step], " ", detail] for step, detail in _STEPS]],
        h.p["To play on for a harder pattern, change the pattern: the calls stay. The same cards serve every game."],
        h.p(".soft")["A slide clicker calls the next ball too. With speech on, its other button or R says it again."],
        h.p[h.a(href=GUIDE, target="_blank")["The guide"], " has the rest. It works offline too."],
    ]
    return Dialog("How to play", body)
