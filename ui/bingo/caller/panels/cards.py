"""Making a set of cards, and getting it to the players."""

import htpy as h
from htpy import Node

from engine.bingo.caller.links import PRINT, cards_link
from engine.bingo.caller.settings import SPEED, TITLE
from engine.bingo.cards.sets import USUAL_COUNT, CardSet
from engine.bingo.winning.odds import forecast, mean_calls
from engine.words import counted
from ui.app.actions import action, entering
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.bingo.caller.panels.code import CodeEntry
from ui.bingo.caller.panels.names import ClassNames
from ui.bingo.caller.panels.pupils import PupilsLinks
from ui.bingo.copying import address_of, copyable
from ui.bingo.games.exporting import Sending
from ui.bingo.games.playing import Playing
from ui.bingo.numbering import card_count, count_field
from ui.widgets import forms
from ui.widgets.controls import button, icon


class Cards:
    """First asks how many; then offers paper and devices."""

    def __init__(self, page: Page, game: CallerGame, playing: Playing) -> None:
        self._page, self._game, self._playing, self._form = page, game, playing, game.draft("cards")
        self._forecast_for = self._count_in_play()
        self._count = self._form.field("count", self._forecast_for, self._count_changed)
        self._code, self._pupils = CodeEntry(game, playing, self._set_changed), PupilsLinks(page, game)
        self._class = self._class_of_the_set()
        self._count_changed()

    def draw(self) -> Dialog:
        """The form, or the ways to hand the cards out."""
        if tracker := self._game.tracker:
            follow = self._class.catch_up if self._class else None
            body = self._handing_out(tracker.cards)
            return Dialog("Cards", body, wide=True, on_stored_elsewhere=follow, makes_nothing=self._pupils.enlarged)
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
        page, names = self._page, self._class.names if self._class else ()
        if self._pupils.enlarged:
            return self._pupils.draw(cards, names)
        on_paper = address_of(page, cards_link(PRINT, cards, {"names": "\n".join(names)} | self._game.choices()))
        own_tab = "Printing needs its own tab. If none opens, use this"
        return h.div(".caller-halves")[
            h.div(".stack")[
                h.p(".caller-code")[f"{counted(len(cards), 'card')}, code ", h.b(data_code=cards.code)[cards.code]],
                self._forecast(len(cards)),
                forms.text(self._game.settings.field(TITLE), "Title on the cards", placeholder="Bingo"),
                self._class.draw() if self._class else None,
                h.a(".button.primary.big", href=on_paper, target="_blank", data_focus=True)[
                    icon("print"), "Print the cards"
                ],
                page.device.framed and copyable(page, "print-link", own_tab, on_paper),
                None if page.device.keeps_storage else self._file_offer(),
                self._others(cards),
            ],
            h.div(".stack")[h.h3["Or play on phones and tablets"], self._pupils.draw(cards, names)],
        ]

    def _file_offer(self) -> Node:
        """Printed cards last, and the browser's storage may not."""
        risk = (
            "Safari erases your games if you stay away for a week."
            if self._page.device.in_safari
            else "This browser may erase your games when it needs room."
        )
        return h.div(".caller-note")[
            h.p[f"{risk} Keep a file of this one, with its cards."],
            button([icon("download"), "Download the game"], self.export_game, "quiet"),
        ]

    def _others(self, cards: CardSet) -> Node:
        resize = action(self.resize, cards).spelled("")
        return forms.folded(
            "other-cards",
            "More, fewer or other cards",
            h.div(".field-row", **entering(resize))[count_field(self._count), button("Change", resize)],
            h.p(".hint")["Cards, links and marks that are handed out stay the same. New cards need the new link."],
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

    def make(self) -> None:
        """Make a new set and put it in play."""
        if count := card_count(self._count):
            self._use(CardSet.of(self._game.view.variety, count).code)

    async def export_game(self) -> None:
        """Offer the game, with these cards, as a file."""
        await Sending(self._page, self._playing.shelved_now()).offer_file()

    def resize(self, cards: CardSet) -> None:
        """Lengthen or shorten the set in play."""
        if count := card_count(self._count):
            self._use(cards.resized(count).code)

    def put_away(self) -> None:
        """Take the cards out of play. Their code stays in its field, to bring them back."""
        self._code.field.fill(self._game.view.cards)
        self._use("none")

    def _use(self, code: str) -> None:
        if self._game.play(f"cards {code}"):
            self._set_changed()

    def _make_room(self, count: int) -> None:
        if (tracker := self._game.tracker) and count > len(tracker.cards):
            self._game.play(f"cards {tracker.cards.resized(count).code}")
            self._cards_changed()

    def _class_of_the_set(self) -> ClassNames | None:
        return ClassNames(self._page, self._game, self._playing, self._make_room) if self._game.view.cards else None

    def _set_changed(self) -> None:
        self._class = self._class_of_the_set()
        self._cards_changed()

    def _count_in_play(self) -> int:
        return len(tracker.cards) if (tracker := self._game.tracker) else USUAL_COUNT

    def _cards_changed(self) -> None:
        self._count.edit(str(self._count_in_play()))
        self._form.used()

    def _count_changed(self) -> None:
        if self._count.text.strip():
            self._forecast_for = card_count(self._count) or self._forecast_for
