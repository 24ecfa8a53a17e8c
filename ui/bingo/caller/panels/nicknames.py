"""Changing the nicknames of the 90 balls."""

from functools import partial

import htpy as h

from engine.bingo.caller import nicknames
from engine.forms import Field
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets import forms
from ui.widgets.binning import bin_button, throw_away
from ui.widgets.controls import button

_ABOUT = "Each is said before its number. Empty one to call just the number. Changes stay on this device."


class NicknameEditor:
    """A field for each ball. A change is kept as it is typed, for every game on this device in the same language."""

    def __init__(self, page: Page, tag: str) -> None:
        self._page, self._tag, self._changes = page, tag, nicknames.own_nicknames(page.store, tag)
        self._fields = {
            ball: Field(f"nickname-{ball}", nickname, on_edit=partial(self._edited, ball))
            for ball, nickname in nicknames.in_use(page.store, tag).items()
        }

    def draw(self) -> Dialog:
        """The ninety fields, and the way back to the traditional calls."""
        fields = [
            forms.text(field, str(ball), maxlength=nicknames.LONGEST_NICKNAME) for ball, field in self._fields.items()
        ]
        body = [
            h.div(".row")[h.p(".grow")[_ABOUT], bin_button(self._page, self._load)],
            h.div(".caller-nicknames", lang=self._tag)[fields],
            h.div(".caller-go")[
                h.div(".grow")[button("Undo my changes", self.reset, disabled=not self._changes.read())],
                button("Done", self._page.close, "primary"),
            ],
        ]
        return Dialog("The 90 calls", body, wide=True)

    def reset(self) -> None:
        """Go back to the nicknames that Parlor comes with."""
        throw_away(self._page, self._changes.key, "Your changes are in the bin.", self._load)
        self._load()

    def _load(self) -> None:
        for ball, nickname in nicknames.in_use(self._page.store, self._tag).items():
            self._fields[ball].fill(nickname)

    def _edited(self, ball: int) -> None:
        field = self._fields[ball]
        try:
            nicknames.rename(self._page.store, self._tag, ball, field.text)
        except ValueError as error:
            field.error = str(error)
