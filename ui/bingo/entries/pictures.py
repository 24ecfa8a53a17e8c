"""A picture is an element with `data-picture`, and one rule of CSS gives all such elements their drawing.

So 500 cards hold each drawing once, and a call changes only a few bytes of the page.
"""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine.bingo.pictures.own_images import OwnImages
from engine.bingo.pictures.picture_set import Pictured, PictureSet
from engine.bingo.pictures.shipped import Shipped
from ui.app.page import Page
from ui.bingo.entries.breaking import hyphenated
from ui.bingo.entries.fitting import font_size

Lettering = Callable[[str], tuple[str, str]]
"""Draws words, and gives the font size at which they fit a box."""

_MOST_KEPT = 2048
_HANDFUL = 5


def as_typed(text: str) -> tuple[str, str]:
    """The `Lettering` of plain words."""
    return hyphenated(text), font_size(text)


shipped_with = lru_cache(4)(Shipped)
"""The picture set in a device's `table`s, read once."""


def painter_for(page: Page, texts: tuple[str, ...]) -> "Painter":
    """What draws these texts. The page is told of a rule for each picture in them that has none yet."""
    shipped, images = shipped_with(page.device.table), OwnImages(page.store)
    new = [each for each in shipped.among(texts) if each not in page.device.styled and each not in page.styles]
    addresses = shipped.addresses(picture for picture in new if not _is_own(picture))
    addresses |= {picture: image.address for picture in new if _is_own(picture) and (image := images.get(picture))}
    page.styles |= {each: f'[data-picture="{each}"]{{content:url("{url}")}}' for each, url in addresses.items()}
    return _painter(shipped.pictures, frozenset(new).difference(addresses))


@lru_cache(8)
def _painter(pictures: PictureSet, absent: frozenset[str]) -> "Painter":
    return Painter(pictures, absent)


class Painter:
    """Draws texts that have pictures in them. The `absent` are a teacher's images that this device doesn't have."""

    def __init__(self, pictures: PictureSet, absent: frozenset[str]) -> None:
        self._set, self._absent = pictures, absent
        self._faces = lru_cache(4)(pictures.on_cards)
        self._boxed, self._inline = lru_cache(_MOST_KEPT)(self._box), lru_cache(_MOST_KEPT)(self._line)

    def in_box(self, text: str, language: str, letter: Lettering) -> str:
        """The text for a box: its pictures above its words."""
        return self._boxed(self._set.split(text), "", language, letter)

    def on_card(self, answers: tuple[str, ...], place: int, show: str, language: str, letter: Lettering) -> str:
        """One of the answers, as `show` says to show it."""
        face = self._faces(answers, show, language)[place]
        return self._boxed(face, self._set.split(answers[place]).words, language, letter)

    def in_line(self, text: str, language: str, letter: Lettering) -> str:
        """The text with its pictures where they were typed."""
        return self._inline(text, language, letter)

    def in_words(self, text: str, language: str) -> str:
        """The text for a voice."""
        return self._set.in_words(text, language)

    def _box(self, face: Pictured, unshown: str, language: str, letter: Lettering) -> Markup:
        """`unshown` is what to say of the pictures, and what takes the place of an image that is absent."""
        pictures = [picture for picture in face.pictures if picture not in self._absent]
        words = face.words or ("" if pictures else unshown or "?")
        drawn = [self._picture(each, language, unshown, silent=bool(words) and len(pictures) == 1) for each in pictures]
        if len(drawn) == 1 and not words:  # Five hundred cards have 12,000 squares, so every element counts.
            return Markup(self._picture(pictures[0], language, unshown, silent=False, kind="pictured-alone"))
        heap = h.span(".pictured-heap", style=_heap(len(drawn)))[drawn] if len(drawn) > 1 else drawn
        caption = self._caption(words, language, letter) if words else None
        return Markup(h.span(class_=["pictured", {"both": bool(pictures and words)}])[heap, caption])

    def _caption(self, words: str, language: str, letter: Lettering) -> Element:
        pieces = self._set.pieces(words)
        size = letter(words)[1] if len(pieces) == 1 else font_size("🐸".join(pieces[::2]))
        return h.span(".pictured-words", dir="auto", style=f"--fit:{size}")[self._line(words, language, letter)]

    def _line(self, text: str, language: str, letter: Lettering) -> Markup:
        pieces, captioned = self._set.pieces(text), all(self._set.split(text))

        def draw(place: int, piece: str) -> Node:
            if place % 2 == 0:
                return letter(piece)[0] if piece.strip() else piece
            if piece in self._absent:
                return None if captioned else "?"
            return self._picture(piece, language, "", silent=captioned and len(pieces) == 3)

        return Markup(h.fragment[[draw(place, piece) for place, piece in enumerate(pieces)]])

    def _picture(self, picture: str, language: str, name: str, *, silent: bool, kind: str = "") -> Element:
        """Until its rule is there, it holds the device's own emoji. Beside its word it needs no label."""
        name = name or self._set.name(picture, language) or "?"
        label = {"aria-hidden": "true"} if silent else {"role": "img", "aria-label": name}
        return h.span(label, class_=kind or None, data_picture=picture)[None if _is_own(picture) else picture]


def _heap(count: int) -> str:
    """The layout of several pictures: in rows of five, which are easy to count, or of more if there are dozens."""
    across = min(count, _HANDFUL * ceil(count / 40))
    return f"--in-a-row:{across};--rows:{ceil(count / across)}"


def _is_own(picture: str) -> bool:
    return picture.startswith("[")
