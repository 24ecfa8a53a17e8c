"""How cards are put on paper: how many to a page, which way up, and in what design."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.bingo.cards.varieties import Ninety, Variety
from engine.forms import Form, Setting, spelled
from engine.options import choice, flag
from engine.storage.settings import SettingsRecord
from engine.storage.store import Store

PER_PAGE = (1, 2, 4, 6)
DESIGNS = {"classic": "Classic", "party": "Party", "garden": "Garden", "ballroom": "Ballroom", "plain": "Ink saver"}

PER = Setting[int]("per", choice("Cards to a page", *PER_PAGE))
DESIGN = Setting[str]("design", choice("The design", *DESIGNS))
LANDSCAPE = Setting[bool]("landscape", flag("Landscape"))
LARGE = Setting[bool]("large", flag("Large print"))
PAPER: tuple[Setting[object], ...] = (PER, DESIGN, LANDSCAPE, LARGE)

_LAST_CHOSEN = "paper"
_LETTERS_ACROSS_A_QUARTER = 55


class Paper(NamedTuple):
    """The value of each of `PAPER`. Large print has a design of its own."""

    per: int
    design: str
    landscape: bool
    large: bool

    @classmethod
    def on(cls, form: Form) -> "Paper | None":
        """What is chosen on a form, if all of it makes sense."""
        if any(form.field(setting).error for setting in PAPER):
            return None
        return cls(form[PER], form[DESIGN], form[LANDSCAPE], form[LARGE])

    def as_query(self) -> dict[str, str]:
        """All the choices, so that a link prints the same on any device."""
        return {name: spelled(value) for name, value in self._asdict().items()}

    def remember(self, store: Store) -> None:
        """Offer its design and its size of print the next time too."""
        last, lasting = SettingsRecord(store, _LAST_CHOSEN), (DESIGN, LARGE)
        chosen = {setting.name: self.as_query()[setting.name] for setting in lasting}
        if chosen != (last.read() or {setting.name: spelled(setting.option.default) for setting in lasting}):
            last.write(chosen)


def paper_form(store: Store, query: Mapping[str, str], variety: Variety) -> Form:
    """It starts as a link says. Where that is silent, the design and large print are as last chosen on this device."""
    given = {**SettingsRecord(store, _LAST_CHOSEN).read(), **query}
    usual = usual_layout(variety, large=LARGE.read(given))
    return Form({setting.name: spelled(value) for setting, value in usual.items()} | given)


def usual_layout(variety: Variety, *, large: bool) -> dict[Setting[object], object]:
    """A strip of tickets; or four cards, unless a long word would then be too small to read.

    Large print has fewer, and its tickets go across a landscape page.
    """
    if isinstance(variety, Ninety):
        return {PER: 2 if large else 6, LANDSCAPE: large}
    longest = max((len(word) for answer in variety.answers for word in answer.split()), default=0)
    return {PER: 1 if large else 4 if longest * variety.width <= _LETTERS_ACROSS_A_QUARTER else 2, LANDSCAPE: False}
