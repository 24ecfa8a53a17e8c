"""Getting the cards in play to pupils' devices: one link for the class, and one for each pupil who is named."""

from functools import lru_cache

import htpy as h
from htpy import Node

from engine.bingo.caller.links import CARD, cards_link
from engine.bingo.cards.sets import CardSet
from engine.bingo.library.open_game import OpenGame
from engine.bingo.spreadsheets import as_pasted_cell
from engine.forms import Field
from engine.words import isolated
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.copying import address_of, copyable
from ui.bingo.languages import language_of
from ui.widgets import forms
from ui.widgets.controls import button, icon, link_button

_LONGEST_PROJECTED = 800
_LONGEST_SCANNABLE = 2000


class PupilsLinks:
    """While `enlarged`, a dialog should show nothing but what is `projected`."""

    def __init__(self, page: Page, opened: OpenGame) -> None:
        self._page, self._opened = page, opened
        self._pupil = Field("pupil")
        self.enlarged = False

    def projected(self) -> Dialog:
        """The QR code alone, for the class, and so in its language."""
        game, cards = self._opened.as_called, self._opened.cards
        language = language_of(self._page, game.spoken)
        body = cards and [
            self._qr_code(self._address(cards), language.gettext("Make it smaller"), language.gettext("QR code")),
            h.p[language.gettext("Scan it, and type your card number, from 1 to {count:,}.", count=len(cards))],
        ]
        title = game.title or language.gettext("Players' cards")
        return Dialog(title, body or None, wide=True, language=language, makes_nothing=True)

    def draw(self) -> Node:
        """The QR code first, if a room can scan it, and otherwise the link. With no cards, nothing."""
        if not (cards := self._opened.cards):
            return None
        address, names = self._address(cards), self._opened.names
        link = copyable(self._page, "card-link", "Link to the cards", address)
        how = h.p[f"Players open it, then type a card number from 1 to {len(cards):,}. Give each their own."]
        ways: Node
        if len(address) <= _LONGEST_PROJECTED:
            ways = [self._qr_code(address), how, link]
        elif len(address) <= _LONGEST_SCANNABLE:
            dense = h.p(".hint")["With a list this long, it is too dense to scan from a projector."]
            ways = [link, how, forms.folded("dense-qr", "A QR code to scan close up", dense, self._qr_code(address))]
        else:
            ways = [link, how, h.p(".hint")["This list is too long for a QR code that a camera can read."]]
        return [ways, self._named(cards, names[: len(cards)])]

    def _named(self, cards: CardSet, names: tuple[str, ...]) -> Node:
        if not (pupils := {str(number): name for number, name in enumerate(names, 1) if name}):
            return None
        chosen = self._pupil.text
        return forms.folded(
            "named-links",
            "A link for each pupil",
            h.p(".hint")["It opens that pupil's card, with no number to type."],
            forms.select(
                self._pupil, "Pupil", {number: f"{isolated(name)} (card {number})" for number, name in pupils.items()}
            ),
            chosen in pupils
            and copyable(self._page, "pupil-link", "Their link", self._address(cards, chosen, pupils[chosen])),
            h.div(".row")[button("Copy everyone's links", action(self.copy_links, cards, pupils).spelled(""))],
        )

    def _address(self, cards: CardSet, number: str = "", name: str = "") -> str:
        pattern = self._opened.view.pattern.key
        options = {"card": number, "name": name, "pattern": "" if pattern == "line" else pattern}
        return address_of(self._page, cards_link(CARD, cards, options | self._opened.as_called.choices()))

    def _qr_code(self, address: str, label: str = "Make it larger", alt: str = "QR code") -> Node:
        picture, large = h.img(src=_qr_picture(address), alt=alt), self.enlarged
        return button([picture, label], self.enlarge, "quiet caller-qr" + " large" * large, id="qr", data_focus=large)

    def enlarge(self) -> None:
        """Make the QR code large enough to scan from across the room, or small again."""
        self.enlarged = not self.enlarged

    def copy_links(self, cards: CardSet, pupils: dict[str, str]) -> None:
        """Copy a line for each pupil, which pastes into a spreadsheet as two columns."""
        rows = ((as_pasted_cell(name), self._address(cards, number, name)) for number, name in pupils.items())
        self._page.copy("\n".join(map("\t".join, rows)))


def print_button(page: Page, opened: OpenGame) -> Node:
    """The way to the print page, in a tab of its own, if there are cards."""
    if not (link := opened.print_link()):
        return None
    address, label = address_of(page, link), [icon("print"), "Print the cards"]
    return [
        link_button(label, address, "primary big", target="_blank", data_focus=True),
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


@lru_cache(maxsize=1)
def _qr_picture(address: str) -> str:
    import segno  # Large, and needed only here.

    # One fixed mask: trying all eight takes too long for a long link in the browser.
    return segno.make_qr(address, error="L", mask=2, encoding="utf-8").svg_data_uri(light="#fff", omitsize=True)
