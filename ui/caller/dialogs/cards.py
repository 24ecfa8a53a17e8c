"""Making a set of cards, and getting it to the players."""

from functools import lru_cache

import htpy as h
from htpy import Node

from engine.bingo.cardset import CardSet
from engine.bingo.odds import forecast, mean_calls
from engine.words import counted
from ui.app.actions import action, entering
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.caller.copying import address_of, copyable
from ui.caller.dialogs.code import CodeEntry
from ui.caller.game import CallerGame
from ui.caller.links import CARD, PRINT, cards_link
from ui.caller.numbering import USUAL_COUNT, card_count, count_field
from ui.caller.settings import SPEED, TITLE
from ui.widgets import forms
from ui.widgets.controls import button, icon

_LONGEST_SCANNABLE = 2000


class Cards:
    """First asks how many; then offers paper and devices."""

    def __init__(self, page: Page, game: CallerGame) -> None:
        self._page, self._game, self._form = page, game, game.form("cards")
        self._forecast_for = self._count_in_play()
        self._count = self._form.field("count", self._forecast_for, self._count_changed)
        self._code = CodeEntry(game, self._cards_changed)
        self._enlarged = False
        self._count_changed()

    def draw(self) -> Dialog:
        """The form, or the ways to hand the cards out."""
        if tracker := self._game.tracker:
            return Dialog("Cards", self._handing_out(tracker.cards), wide=True)
        body = [
            h.p["Every card is numbered and different, so you can check a winner by number."],
            h.div(".stack", **entering(self.make))[
                count_field(self._count),
                self._forecast(self._forecast_for),
                button("Make the cards", self.make, "primary big", data_focus=True),
            ],
            forms.folded("printed", "I have printed cards already", self._code.draw()),
        ]
        return Dialog("Cards", body)

    def _handing_out(self, cards: CardSet) -> Node:
        page, choices = self._page, self._game.choices()
        on_devices, on_paper = (address_of(page, cards_link(path, cards, choices)) for path in (CARD, PRINT))
        how = f"Players scan or open the link, then type a card number from 1 to {len(cards):,}. Give each their own."
        scanning = [self._qr_code(on_devices), h.p[how]]
        if self._enlarged:
            return scanning
        own_tab = "Printing needs its own tab. If none opens, use this"
        return h.div(".caller-halves")[
            h.div(".stack")[
                h.p(".caller-code")[f"{counted(len(cards), 'card')}, code ", h.b(data_code=cards.code)[cards.code]],
                self._forecast(len(cards)),
                forms.text(self._game.settings.field(TITLE), "Title on the cards", placeholder="Bingo"),
                h.a(".button.primary.big", href=on_paper, target="_blank", data_focus=True)[
                    icon("print"), "Print the cards"
                ],
                page.device.framed and copyable(page, "print-link", own_tab, on_paper),
                self._others(cards),
            ],
            h.div(".stack")[
                h.h3["Or play on phones and tablets"],
                scanning,
                copyable(page, "card-link", "Link to the cards", on_devices),
            ],
        ]

    def _others(self, cards: CardSet) -> Node:
        resize = action(self.resize, cards).spelled("")
        return forms.folded(
            "other-cards",
            "More, fewer or other cards",
            h.div(".field-row", **entering(resize))[count_field(self._count), button("Change", resize)],
            h.p(".hint")["Cards that are already handed out stay the same."],
            self._code.draw(),
            h.div(".row")[button("Play without these cards", self.put_away)],
        )

    def _forecast(self, count: int) -> Node:
        view, speed = self._game.view, self._game.settings[SPEED]
        likely = forecast(view.variety, view.pattern, count, view.skip)
        minutes = counted(max(1, round(likely.mean * speed / 60)), "minute")
        return h.p(".caller-forecast")[
            h.b[f"Expect a winner after about {counted(round(likely.mean), 'call')}"],
            f" (usually {likely.early} to {likely.late}): {minutes} at {counted(speed, 'second')} a call. ",
            f"One card alone takes {mean_calls(view.variety, view.pattern, view.skip):.1f} calls on average.",
        ]

    def _qr_code(self, address: str) -> Node:
        if len(address) > _LONGEST_SCANNABLE:
            return h.p(".hint")["This list is too long for a QR code that a camera can read. Send the link instead."]
        picture, large = h.img(src=_qr_picture(address), alt="QR code of the link to the cards"), self._enlarged
        label = "Make it smaller" if large else "Make it larger"
        return button([picture, label], self.enlarge, "quiet caller-qr" + " large" * large, id="qr", data_focus=large)

    def make(self) -> None:
        """Make a new set and put it in play."""
        if count := card_count(self._count):
            self._use(CardSet.of(self._game.view.variety, count).code)

    def resize(self, cards: CardSet) -> None:
        """Lengthen or shorten the set in play."""
        if count := card_count(self._count):
            self._use(cards.resized(count).code)

    def put_away(self) -> None:
        """Take the cards out of play. Their code stays in its field, to bring them back."""
        self._code.field.fill(self._game.view.cards)
        self._use("none")

    def enlarge(self) -> None:
        """Make the QR code large enough to scan from across the room, or small again."""
        self._enlarged = not self._enlarged

    def _use(self, code: str) -> None:
        if self._game.play(f"cards {code}"):
            self._cards_changed()

    def _count_in_play(self) -> int:
        return len(tracker.cards) if (tracker := self._game.tracker) else USUAL_COUNT

    def _cards_changed(self) -> None:
        self._count.edit(str(self._count_in_play()))
        self._form.used()

    def _count_changed(self) -> None:
        if self._count.text.strip():
            self._forecast_for = card_count(self._count) or self._forecast_for


@lru_cache(maxsize=1)
def _qr_picture(address: str) -> str:
    import segno  # Large, and needed only here.

    # One fixed mask: trying all eight takes too long for a long link in the browser.
    return segno.make_qr(address, error="L", mask=2, encoding="utf-8").svg_data_uri(light="#fff", omitsize=True)
