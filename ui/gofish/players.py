"""On the set-up form: each player's face, and behind it all that is theirs to choose."""

from dataclasses import dataclass
from functools import partial

import htpy as h
from htpy import Element

from engine.client.client import SHOWN
from engine.client.setup import Setup
from engine.gofish.choices import DECK, FACES, HELPED
from engine.gofish.faces import ALL_FACES, faces_of
from engine.words import isolated
from ui.app.actions import action, pressing
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.gofish.form_parts import WHAT_HELP_DOES
from ui.gofish.pieces import creature
from ui.widgets import forms
from ui.widgets.controls import button, pressed


@dataclass
class PlayerChoices:
    """The face before each name, and the dialog that it opens."""

    page: Page
    setup: Setup

    def badge(self, seat: int) -> Element:
        """A seat's face, marked if it has help or an open hand."""
        face, setup = self._faces()[seat], self.setup
        marks = {"helped": "help"} if self._is_person(seat) and setup.cell(HELPED.name, seat).on else {}
        marks |= {"shown": "an open hand"} if setup.cell(SHOWN.name, seat).on else {}
        label = ", ".join([f"Face and help for player {seat + 1}: {face}", *marks.values()])
        return h.button(".face-button", id=f"face-{seat}", aria_label=label, **pressing(action(self.player, seat)))[
            creature(seat, face), [h.span(class_=f"face-mark {mark}") for mark in marks]
        ]

    def player(self, seat: int) -> None:
        """Open a player's own choices."""
        self.page.show(partial(self._draw, seat))

    def choose_face(self, seat: int, face: str) -> None:
        """Give a seat a face. If another has it, the two change faces."""
        faces = self._faces()
        if face in faces:
            self.setup.cell(FACES.name, faces.index(face)).edit(faces[seat])
        self.setup.cell(FACES.name, seat).edit(face)

    def _faces(self) -> list[str]:
        chosen = [self.setup.cell(FACES.name, seat).text for seat in self.setup.seats]
        return faces_of(chosen, len(chosen), sea_deck=self.setup[DECK] == "sea")

    def _is_person(self, seat: int) -> bool:
        return not self.setup.cell("bot", seat).text

    def _draw(self, seat: int) -> Dialog:
        setup, own = self.setup, self._faces()[seat]
        faces = [
            h.button(
                ".face-button",
                aria_label=face.title(),
                aria_pressed=pressed(face == own),
                **pressing(action(self.choose_face, seat, face)),
            )[creature(seat, face)]
            for face in ALL_FACES
        ]
        helped = forms.switch(setup.cell(HELPED.name, seat), "Help", WHAT_HELP_DOES)
        shown = forms.switch(setup.cell(SHOWN.name, seat), "Open hand", "Everyone sees this player's cards.")
        name = setup.cell("name", seat).text.strip() if self._is_person(seat) else ""
        return Dialog(
            isolated(name) or f"Player {seat + 1}",
            [
                h.div(".face-choices", role="group", aria_label="Faces")[faces],
                h.div[helped if self._is_person(seat) else None, shown],
                button("Done", self.page.close, "primary"),
            ],
        )
