"""Getting the cards in play to pupils' devices: one link for everyone, and one for each pupil who is named."""

import htpy as h
from htpy import Node

from engine.bingo.caller.links import CARD, cards_link, pattern_query
from engine.bingo.cards.sets import CardSet
from engine.bingo.library.open_game import OpenGame
from engine.bingo.spreadsheets import as_pasted_cell
from engine.forms import Field
from engine.words import isolated
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.copying import address_of, copyable
from ui.bingo.handing_out.qr_codes import QrCode
from ui.bingo.languages import language_of
from ui.widgets import forms
from ui.widgets.controls import button, icon, link_button


class PupilsLinks:
    """While its `qr_code` is enlarged, a dialog should show nothing but what is `projected`."""

    def __init__(self, page: Page, opened: OpenGame) -> None:
        self._page, self._opened = page, opened
        self._pupil, self.qr_code = Field("pupil"), QrCode(page)

    def projected(self) -> Dialog:
        """The QR code alone."""
        game, cards = self._opened.as_called, self._opened.cards_out
        language = language_of(self._page, game.spoken)
        title = game.title or language.gettext("Players' cards")
        if not cards:
            return Dialog(title, None, language=language)
        how = (
            language.gettext("Scan it to get your own card.")
            if self._opened.is_dealt
            else language.gettext("Scan it, and type your card number, from 1 to {count:,}.", count=len(cards))
        )
        return self.qr_code.projected(title, self._for_everyone(cards), how, language)

    def draw(self) -> Node:
        """The link for everyone, and how it gives out the cards. With no cards, nothing."""
        opened = self._opened
        if not ((cards := opened.cards) and (out := opened.cards_out)):
            return None
        how = (
            "Each device that opens it gets a card, and keeps it. A winner reads out the number on theirs."
            if opened.is_dealt
            else f"Players open it, then type a card number from 1 to {len(cards):,}. Give each their own."
        )
        deal: Field = Field("deal", opened.is_dealt, lambda: opened.deal_to_devices(on=deal.on))
        return [
            not opened.programme_id and forms.switch(deal, "Everyone gets their own"),
            self.qr_code.draw("card-link", "Link to the cards", self._for_everyone(out), how),
            self._named(cards, opened.names[: len(cards)]),
        ]

    def _for_everyone(self, cards: CardSet) -> str:
        return self._address(cards, deal="1" * self._opened.is_dealt)

    def _named(self, cards: CardSet, names: tuple[str, ...]) -> Node:
        if not (pupils := {str(number): name for number, name in enumerate(names, 1) if name}):
            return None
        chosen = self._pupil.text
        return forms.folded(
            "named-links",
            "A link for each player",
            h.p(".hint")["It opens that player's card, with no number to type."],
            forms.select(
                self._pupil, "Player", {number: f"{isolated(name)} (card {number})" for number, name in pupils.items()}
            ),
            chosen in pupils
            and copyable(
                self._page, "pupil-link", "Their link", self._address(cards, card=chosen, name=pupils[chosen])
            ),
            h.div(".row")[button("Copy everyone's links", action(self.copy_links, cards, pupils).spelled(""))],
        )

    def _address(self, cards: CardSet, **options: str) -> str:
        options |= pattern_query(cards.variety, self._opened.view.pattern.key)
        return address_of(self._page, cards_link(CARD, cards, options | self._opened.as_called.choices()))

    def copy_links(self, cards: CardSet, pupils: dict[str, str]) -> None:
        """Copy a line for each pupil, which pastes into a spreadsheet as two columns."""
        rows = ((as_pasted_cell(name), self._address(cards, card=number, name=name)) for number, name in pupils.items())
        self._page.copy("\n".join(map("\t".join, rows)))


def print_button(page: Page, opened: OpenGame, *, is_main: bool = True) -> Node:
    """The way to the print page, in a tab of its own, if there are cards."""
    if not (link := opened.print_link()):
        return None
    address, label = address_of(page, link), [icon("print"), "Print the cards"]
    return [
        link_button(label, address, "primary big" if is_main else "", target="_blank", data_focus=is_main),
        page.device.framed
        and copyable(page, "print-link", "Printing needs its own tab. If none opens, use this", address),
    ]


def without_images(advice: str, instead: Node, link: Node) -> Node:
    """For a game with the teacher's own images: first that no link has them, then what does, and last the link."""
    return [
        h.p(".caller-note")[h.b["Your own images can't travel in a link."], " ", advice],
        instead,
        forms.folded("without-images", "Use a link all the same", link) if link else None,
    ]
