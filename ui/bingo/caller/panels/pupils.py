"""Getting the cards in play to pupils' devices: one link for the class, and one for each pupil who is named."""

from functools import lru_cache

import htpy as h
from htpy import Node

from engine.bingo.caller.links import CARD, cards_link
from engine.bingo.cards.sets import CardSet
from engine.bingo.cards.varieties import Variety
from engine.bingo.pictures.quick_check import has_own_images
from engine.bingo.spreadsheets import as_pasted_cell
from engine.forms import Field
from engine.words import isolated
from ui.app.actions import action
from ui.app.page import Page
from ui.bingo.caller.game import CallerGame
from ui.bingo.copying import address_of, copyable
from ui.widgets import forms
from ui.widgets.controls import button

_LONGEST_PROJECTED = 800
_LONGEST_SCANNABLE = 2000


class PupilsLinks:
    """While `enlarged`, it is only the QR code, and the dialog should show nothing else."""

    def __init__(self, page: Page, game: CallerGame) -> None:
        self._page, self._game = page, game
        self._pupil = Field("pupil")
        self.enlarged = False

    def draw(self, cards: CardSet, names: tuple[str, ...]) -> Node:
        """The QR code first, if a room can scan it, and otherwise the link."""
        address = self._address(cards)
        link = copyable(self._page, "card-link", "Link to the cards", address)
        how = h.p[f"Players open it, then type a card number from 1 to {len(cards):,}. Give each their own."]
        if self.enlarged:
            return [self._qr_code(address), how]
        ways: Node
        if len(address) <= _LONGEST_PROJECTED:
            ways = [self._qr_code(address), how, link]
        elif len(address) <= _LONGEST_SCANNABLE:
            dense = h.p(".hint")["With a list this long, it is too dense to scan from a projector."]
            ways = [link, how, forms.folded("dense-qr", "A QR code to scan close up", dense, self._qr_code(address))]
        else:
            ways = [link, how, h.p(".hint")["This list is too long for a QR code that a camera can read."]]
        return [ways, images_note(cards.variety, "Print the cards instead."), self._named(cards, names[: len(cards)])]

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
        pattern = self._game.view.pattern.key
        options = {"card": number, "name": name, "pattern": "" if pattern == "line" else pattern}
        return address_of(self._page, cards_link(CARD, cards, options | self._game.choices()))

    def _qr_code(self, address: str) -> Node:
        picture, large = h.img(src=_qr_picture(address), alt="QR code of the link to the cards"), self.enlarged
        label = "Make it smaller" if large else "Make it larger"
        return button([picture, label], self.enlarge, "quiet caller-qr" + " large" * large, id="qr", data_focus=large)

    def enlarge(self) -> None:
        """Make the QR code large enough to scan from across the room, or small again."""
        self.enlarged = not self.enlarged

    def copy_links(self, cards: CardSet, pupils: dict[str, str]) -> None:
        """Copy a line for each pupil, which pastes into a spreadsheet as two columns."""
        rows = ((as_pasted_cell(name), self._address(cards, number, name)) for number, name in pupils.items())
        self._page.copy("\n".join(map("\t".join, rows)))


def images_note(variety: Variety, advice: str) -> Node:
    """A warning beside a link to a game that uses the teacher's own images."""
    return has_own_images(variety.entries) and h.p(".caller-note")[f"Your own images can't travel in a link. {advice}"]


@lru_cache(maxsize=1)
def _qr_picture(address: str) -> str:
    import segno  # Large, and needed only here.

    # One fixed mask: trying all eight takes too long for a long link in the browser.
    return segno.make_qr(address, error="L", mask=2, encoding="utf-8").svg_data_uri(light="#fff", omitsize=True)
