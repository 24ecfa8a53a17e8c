"""A link for a room of phones: its QR code, small or projected, and the link itself."""

from functools import lru_cache

import htpy as h
from htpy import Node

from ui.app.language import Language
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.copying import copyable
from ui.widgets import forms
from ui.widgets.controls import button

_LONGEST_PROJECTED = 800
_LONGEST_SCANNABLE = 2000


class QrCode:
    """While it `is_enlarged`, a dialog should show nothing but what is `projected`."""

    def __init__(self, page: Page) -> None:
        self._page, self.is_enlarged = page, False

    def draw(self, key: str, label: str, address: str, how: str) -> Node:
        """The QR code first, if a room can scan it, and otherwise the link. `how` says what the players do."""
        link, steps = copyable(self._page, key, label, address), h.p[how]
        if len(address) <= _LONGEST_PROJECTED:
            return [self._picture(address), steps, link]
        if len(address) <= _LONGEST_SCANNABLE:
            dense = h.p(".hint")["With a list this long, it is too dense to scan from a projector."]
            return [link, steps, forms.folded("dense-qr", "A QR code to scan close up", dense, self._picture(address))]
        return [link, steps, h.p(".hint")["This list is too long for a QR code that a camera can read."]]

    def projected(self, title: str, address: str, how: str, language: Language) -> Dialog:
        """The QR code alone, for the room, and so in its language."""
        picture = self._picture(address, language.gettext("Make it smaller"), language.gettext("QR code"))
        return Dialog(title, [picture, h.p[how]], wide=True, language=language, makes_nothing=True)

    def _picture(self, address: str, label: str = "Make it larger", alt: str = "QR code") -> Node:
        picture, large = h.img(src=_qr_picture(address), alt=alt), self.is_enlarged
        return button([picture, label], self.enlarge, "quiet caller-qr" + " large" * large, id="qr", data_focus=large)

    def enlarge(self) -> None:
        """Make the QR code large enough to scan from across the room, or small again."""
        self.is_enlarged = not self.is_enlarged


@lru_cache(maxsize=1)
def _qr_picture(address: str) -> str:
    import segno  # Large, and needed only here.

    # One fixed mask: trying all eight takes too long for a long link in the browser.
    return segno.make_qr(address, error="L", mask=2, encoding="utf-8").svg_data_uri(light="#fff", omitsize=True)
