"""Making a set of cards, and getting it to the players."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Protocol

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import LONGEST_TITLE, SPEED
from engine.bingo.cards.sets import CardSet
from engine.bingo.library.open_game import OpenGame
from engine.bingo.pictures.quick_check import has_own_images
from engine.bingo.winning.odds import forecast
from engine.forms import Field
from engine.words import counted
from ui.app.actions import action, entering
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.handing_out.names import ClassNames
from ui.bingo.handing_out.pupils import PupilsLinks, print_button, without_images
from ui.bingo.handing_out.sending import Sending
from ui.bingo.numbering import card_count, count_field, duration
from ui.bingo.title import title_field
from ui.widgets import forms
from ui.widgets.controls import button, icon


class CodeField(Protocol):
    """Takes the code of cards that are printed already. Only the caller has one."""

    field: Field

    def draw(self) -> Node:
        """The field and its button."""


class Cards:
    """First asks how many; then offers paper and devices. `by_code` is handed what to call once a code has served."""

    def __init__(
        self,
        page: Page,
        opened: OpenGame,
        by_code: Callable[[Callable[[], None]], CodeField] | None = None,
        *,
        with_title: bool = True,
    ) -> None:
        self._with_title = with_title
        self._page, self._opened, self._form = page, opened, opened.draft("cards")
        self._forecast_for = self._count_in_play()
        self._count = self._form.field("count", self._forecast_for, self._count_changed)
        self._title = title_field(
            opened.game.title, lambda title: opened.change(lambda game: replace(game, title=title))
        )
        self._code, self._pupils = by_code(self._set_changed) if by_code else None, PupilsLinks(page, opened)
        self._class = self._class_of_the_set()
        self._devices_first = opened.is_dealt
        """This doesn't follow the switch, which would then move away from under the finger."""
        self._count_changed()

    def draw(self) -> Dialog:
        """The form, or the ways to hand the cards out."""
        if self._pupils.qr_code.is_enlarged:
            return self._pupils.projected()
        if cards := self._opened.cards:
            follow = self._class.catch_up if self._class else None
            return Dialog("Cards", self._handing_out(cards), wide=True, on_stored_elsewhere=follow)
        body: Node = [
            h.p["Every card is numbered and different, so you can check a winner by number."],
            [h.p(".caller-note")[sentence] for sentence in self._cautions()],
            h.div(".stack", **entering(self.make))[
                count_field(self._count),
                self._forecast(self._forecast_for),
                button("Make the cards", self.make, "primary big", data_focus=True),
            ],
            h.div(".field")[
                button([icon("share"), "Everyone gets their own"], self.deal, "big"),
                h.p(".hint")["One QR code or link deals a card to each phone, with no numbers to hand out."],
            ],
            forms.folded("printed", "I have printed cards already", self._code.draw()) if self._code else None,
        ]
        return Dialog("Cards", body)

    def _cautions(self) -> Iterator[str]:
        if cards := self._opened.game.outdated_cards:
            same = " The new ones get the same names." if cards.names else ""
            yield f"The cards that you made earlier ({cards.code}) no longer match this game.{same}"
        if left_out := sum(not row.is_in_game for row in self._opened.kept.unfinished):
            yield f"{counted(left_out, 'row is', 'rows are')} left out, and will be on no card. Edit the game first."

    def _handing_out(self, cards: CardSet) -> Node:
        on_devices = self._pupils.draw()
        if has_own_images(cards.variety.entries):
            on_devices = without_images("Phones would show words instead, so print the cards.", None, on_devices)
        about = self._about(self._opened.cards_out or cards)
        on_paper = [
            None if self._devices_first else about,
            None if self._opened.is_dealt else self._forecast(len(cards)),
            self._with_title
            and forms.text(self._title, "Title on the cards", placeholder="Bingo", maxlength=LONGEST_TITLE),
            self._class.draw() if self._class else None,
            print_button(self._page, self._opened, is_main=not self._devices_first),
            None if self._page.device.keeps_storage else self._file_offer(),
            self._others(cards),
        ]
        halves: list[Node] = (
            [[on_devices, about], [h.h3[f"Or print {len(cards):,}"], on_paper]]
            if self._devices_first
            else [on_paper, [h.h3["Or play on phones and tablets"], on_devices]]
        )
        return h.div(".caller-halves")[[h.div(".stack")[half] for half in halves]]

    def _about(self, cards: CardSet) -> Node:
        """A code is given out only if it opens a card. That of a teacher's own list only tells one set from another."""
        is_dealt, code = self._opened.is_dealt, h.b(data_code=cards.code)[cards.code]
        amount = "A card for everyone" if is_dealt else counted(len(cards), "card")
        if cards.needs_list:
            only = ["Players need the link or its QR code to open these cards. The code printed on them is ", code, "."]
            return [h.p(".caller-code")[amount], h.p(".hint.caller-set")[only]]
        return h.p(".caller-code")[f"{amount}, code ", code]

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
            self._code.draw() if self._code else None,
            h.div(".row")[button("Play without these cards", self.put_away)],
        )

    def _forecast(self, count: int) -> Node:
        view, pattern = self._opened.view, self._opened.pattern_with(count)
        likely = forecast(view.variety, pattern, count, view.skip)
        return h.p(".caller-forecast")[
            h.b[f"{pattern.name}: expect a winner after about {counted(round(likely.mean), 'call')}"],
            f" (usually {likely.early} to {likely.late}): {duration(likely.mean, self._opened.settings[SPEED])}.",
        ]

    def make(self) -> None:
        """Make a new set and put it in play."""
        if count := card_count(self._count):
            self._use(CardSet.of(self._opened.view.variety, count))

    def deal(self) -> None:
        """Make a new set, of which each device is dealt a card."""
        self._use(CardSet.of(self._opened.view.variety, self._forecast_for))
        self._opened.deal_to_devices(on=True)
        self._devices_first = True

    async def export_game(self) -> None:
        """Offer the game, with these cards, as a file."""
        await Sending(self._page, self._opened.game).offer_file()

    def resize(self, cards: CardSet) -> None:
        """Lengthen or shorten the set in play."""
        if count := card_count(self._count):
            self._use(cards.resized(count))

    def put_away(self) -> None:
        """Take the cards out of play. Their code stays in its field, to bring them back."""
        if self._code:
            self._code.field.fill(self._opened.view.cards)
        self._use(None)

    def _use(self, cards: CardSet | None) -> None:
        self._opened.use_cards(cards)
        self._set_changed()

    def _make_room(self, count: int) -> None:
        if (cards := self._opened.cards) and count > len(cards):
            self._opened.use_cards(cards.resized(count))
            self._cards_changed()

    def _class_of_the_set(self) -> ClassNames | None:
        return ClassNames(self._page, self._opened, self._make_room) if self._opened.view.cards else None

    def _set_changed(self) -> None:
        self._class, self._devices_first = self._class_of_the_set(), self._opened.is_dealt
        self._title.fill(self._opened.game.title)
        self._cards_changed()

    def _count_in_play(self) -> int:
        return len(cards) if (cards := self._opened.cards) else self._opened.game.card_count

    def _cards_changed(self) -> None:
        self._count.edit(str(self._count_in_play()))
        self._form.used()

    def _count_changed(self) -> None:
        if self._count.text.strip():
            self._forecast_for = card_count(self._count) or self._forecast_for
