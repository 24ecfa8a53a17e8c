"""Making a set of cards, and getting it to the players."""

from functools import lru_cache

import htpy as h
from htpy import Node

from engine.bingo.caller import CallerView
from engine.bingo.cardset import CardSet
from engine.bingo.odds import forecast, mean_calls
from engine.words import counted
from ui.caller.addresses import CARD, PRINT, cards_link
from ui.caller.caller import CallerPanel
from ui.caller.copying import copyable
from ui.caller.numbering import NO_CODE, USUAL_COUNT, card_count, count_field
from ui.widgets.controls import button, icon
from ui.widgets.forms import folded

_LONGEST_SCANNABLE = 2000


class WithCode(CallerPanel):
    """A panel that can put cards in play by their code."""

    def code_field(self, *, focus: bool = False) -> Node:
        """The field for the code, and its button."""
        return h.div(".field-row", data_enter="use-code")[
            self.form.text("code", "The code on the cards", kind="grow", autocapitalize="characters", data_focus=focus),
            button("Use this code", "use-code"),
        ]

    def on_use_code(self, _: str) -> None:
        """Put the cards whose code was typed in play."""
        refusal = self.screen.attempt(f"cards {self.form['code']}") if self.form["code"].strip() else NO_CODE
        if refusal:
            self.form.errors["code"] = refusal
        else:
            self.form.values["code"] = ""
            self.opened()


class Cards(WithCode):
    """First asks how many; then offers paper and devices."""

    title = "Cards"

    def opened(self) -> None:
        """Start from the set in play."""
        view = self.desk.view
        self.wide, self._enlarged = bool(view.cards), False
        self._count = len(CardSet.from_code(view.cards, view.variety)) if view.cards else USUAL_COUNT
        self.form.fill({"count": self._count})

    def render(self) -> Node:
        """The form, or the ways to hand the cards out."""
        view = self.desk.view
        if view.cards:
            return self._handing_out(view, CardSet.from_code(view.cards, view.variety))
        return [
            h.p["Every card is numbered and different, so you can check a winner by number."],
            h.div(".stack", data_enter="make")[
                count_field(self.form),
                self._forecast(view, self._count),
                button("Make the cards", "make", kind="primary big", data_focus=True),
            ],
            folded("printed", "I have printed cards already", self.code_field()),
        ]

    def _handing_out(self, view: CallerView, cards: CardSet) -> Node:
        def address(path: str) -> str:
            return self.page.device.site_url + str(
                cards_link(path, view.variety, cards.code, self.desk.settings["title"])
            )

        how = h.p[
            f"Players scan or open the link, then type a card number from 1 to {len(cards):,}. Give each their own."
        ]
        if self._enlarged:
            return [_qr_code(address(CARD), enlarged=True), how]
        summary = [f"{counted(len(cards), 'card')}, code ", h.b(data_code=cards.code)[cards.code]]
        return h.div(".caller-halves")[
            h.div(".stack")[
                h.p(".caller-code")[summary],
                self._forecast(view, len(cards)),
                self._paper(address(PRINT)),
                self._others(),
            ],
            h.div(".stack")[
                h.h3["Or play on phones and tablets"],
                _qr_code(address(CARD), enlarged=False),
                how,
                copyable("card-link", "Link to the cards", address(CARD)),
            ],
        ]

    def _paper(self, address: str) -> Node:
        in_a_frame = copyable("print-link", "Printing needs its own tab. If none opens, use this", address)
        return [
            self.form.text("title", "Title on the cards", placeholder="Bingo"),
            h.a(".button.primary.big", href=address, target="_blank", data_focus=True)[
                icon("print"), "Print the cards"
            ],
            in_a_frame if self.page.device.framed else None,
        ]

    def _others(self) -> Node:
        return folded(
            "other-cards",
            "More, fewer or other cards",
            h.div(".field-row", data_enter="resize")[count_field(self.form), button("Change", "resize")],
            h.p(".hint")["Cards that are already handed out stay the same."],
            self.code_field(),
            h.div(".row")[button("Play without these cards", "put-away")],
        )

    def _forecast(self, view: CallerView, count: int) -> Node:
        likely, speed = forecast(view.variety, view.pattern, count, view.skip), self.desk.settings["speed"]
        minutes = counted(max(1, round(likely.mean * speed / 60)), "minute")
        return h.p(".caller-forecast")[
            h.b[f"Expect a winner after about {counted(round(likely.mean), 'call')}"],
            f" (usually {likely.early} to {likely.late}): {minutes} at {counted(speed, 'second')} a call. ",
            f"One card alone takes {mean_calls(view.variety, view.pattern, view.skip):.1f} calls on average.",
        ]

    def changed(self, field: str) -> None:
        """The forecast follows the count."""
        if field == "count" and self.form["count"].strip():
            self._count = card_count(self.form) or self._count

    def on_make(self, _: str) -> None:
        """Make a new set and put it in play."""
        if count := card_count(self.form):
            self._use(CardSet.of(self.desk.view.variety, count).code)

    def on_resize(self, _: str) -> None:
        """Lengthen or shorten the set in play."""
        view = self.desk.view
        if count := card_count(self.form):
            self._use(CardSet.from_code(view.cards, view.variety).resized(count).code)

    def on_enlarge(self, _: str) -> None:
        """Make the QR code large enough to scan from across the room, or small again."""
        self._enlarged = not self._enlarged

    def on_put_away(self, _: str) -> None:
        """Take the cards out of play. Their code stays in its field, to bring them back."""
        self.form.values["code"] = self.desk.view.cards
        self._use("none")

    def _use(self, code: str) -> None:
        self.screen.play(f"cards {code}")
        self.opened()


def _qr_code(address: str, *, enlarged: bool) -> Node:
    if len(address) > _LONGEST_SCANNABLE:
        return h.p(".hint")["This list is too long for a QR code that a camera can read. Send the link instead."]
    picture = h.img(src=_qr_picture(address), alt="QR code of the link to the cards")
    label = "Make it smaller" if enlarged else "Make it larger"
    return button(
        [picture, label], "enlarge", kind="quiet caller-qr" + " large" * enlarged, id="qr", data_focus=enlarged
    )


@lru_cache(maxsize=1)
def _qr_picture(address: str) -> str:
    import segno  # Large, and needed only here.

    # One fixed mask: trying all eight takes too long for a long link in the browser.
    return segno.make_qr(address, error="L", mask=2, encoding="utf-8").svg_data_uri(light="#fff", omitsize=True)
