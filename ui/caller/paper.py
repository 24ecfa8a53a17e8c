"""The print page's choices of paper: how many cards to a page, which way up, and in what design."""

from collections.abc import Callable, Mapping

import htpy as h
from htpy import Node

from engine import BadSetup
from engine.bingo.variety import Ninety, Variety
from engine.options import choice, flag, read_options
from engine.storage.store import Store
from ui.app.fields import Field, spelled
from ui.app.settings import Record
from ui.caller.sheets import DESIGNS, PER_PAGE, Paper, usual_per_page
from ui.widgets import forms

PAPER_OPTIONS = {
    "per": choice("Cards to a page", *PER_PAGE),
    "design": choice("The design", *DESIGNS),
    "landscape": flag("Landscape"),
    "large": flag("Large print"),
}
_REMEMBERED = ("design", "large")


class PaperForm:
    """Starts as the link says. Where that is silent, the design and large print are as last chosen on this device."""

    def __init__(self, store: Store, query: Mapping[str, str], variety: Variety, changed: Callable[[], None]) -> None:
        self._last, self._variety, self._changed = Record(store, "paper"), variety, changed
        self._fields = {name: Field(name, on_edit=self._edited) for name in PAPER_OPTIONS}
        self._fields["large"].on_edit = self._resized
        given = {"design": next(iter(DESIGNS)), "large": "0", **self._last.read(), **query}
        self._fields["large"].fill(given["large"])
        self._suit_size()
        for name in PAPER_OPTIONS.keys() & given:
            self._fields[name].fill(given[name])

    def draw(self) -> Node:
        """The fields. Large print is always black on white."""
        per, design, landscape, large = self._fields.values()
        return [
            forms.switch(large, "Large print"),
            (not large.on or bool(design.error)) and forms.segments(design, "Design", DESIGNS),
            h.div(".print-pair")[
                forms.segments(per, "Cards to a page", {str(count): str(count) for count in PER_PAGE}),
                forms.segments(landscape, "Page", {"0": "Portrait", "1": "Landscape"}),
            ],
        ]

    def read(self) -> Paper | None:
        """What is chosen; or None, with the reason beside its field."""
        try:
            chosen = read_options(PAPER_OPTIONS, {name: field.text for name, field in self._fields.items()})
        except BadSetup as error:
            self._fields[error.field].error = str(error)
            return None
        for name, value in chosen.items():
            self._fields[name].fill(value)
        return Paper(**chosen)

    def as_query(self) -> dict[str, str]:
        """All the choices, so that the link prints the same on any device."""
        return {name: field.text for name, field in self._fields.items()}

    def _suit_size(self) -> None:
        """Large tickets go across a landscape page."""
        large = self._fields["large"].on
        self._fields["per"].fill(usual_per_page(self._variety, large=large))
        self._fields["landscape"].fill(large and isinstance(self._variety, Ninety))

    def _resized(self) -> None:
        self._suit_size()
        self._edited()

    def _edited(self) -> None:
        chosen = {name: self._fields[name].text for name in _REMEMBERED}
        usual = {name: spelled(PAPER_OPTIONS[name].default) for name in _REMEMBERED}
        if self.read() and chosen != (self._last.read() or usual):
            self._last.write(chosen)
        self._changed()
