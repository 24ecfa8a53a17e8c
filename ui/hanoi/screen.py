"""The Tower of Hanoi: tap a pole to lift its top disk, and another to put it down."""

from collections.abc import Mapping
from dataclasses import dataclass

import htpy as h
from htpy import Element, Node

from engine.client.setup import Choices, Setup
from engine.forms import Setting
from engine.hanoi.game import Hanoi, HanoiView, Move
from engine.hanoi.tower import FEWEST_DISKS, GOAL, MOST_DISKS
from ui.app.actions import action, move, pressing
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.play.screen import GameParts
from ui.play.setup_form import SetupFields
from ui.play.table import GameTable
from ui.widgets import forms
from ui.widgets.controls import button, confetti, icon, pressed, status

DISKS = Setting[int]("disks", Hanoi.options["disks"])


def fields(page: Page, setup: Setup) -> SetupFields:
    """How many disks."""
    counts = {str(n): str(n) for n in range(FEWEST_DISKS, MOST_DISKS + 1)}
    return SetupFields(forms.segments(setup.field(DISKS), "Disks", counts))


def how_to_play(options: Mapping[str, object], players: int) -> Node:
    """The goal and the rule."""
    return [
        h.p[f"Move the whole tower to pole {GOAL}, one disk at a time. A disk can't go on a smaller one."],
        h.p["Tap a pole to lift its top disk, then tap the pole to put it on."],
    ]


@dataclass
class HanoiTable(GameTable[HanoiView]):
    """Three poles, the count of moves, and a hint. `lifted` and `hinted` name poles."""

    lifted: str = ""
    hinted: str = ""

    def moved(self) -> None:
        """Say what moved, and start the next move afresh."""
        self.lifted = self.hinted = ""
        self.page.announce(self.client.untold[-1].describe(self.client.names))
        self.page.sound("win" if self.client.outcome else "card")

    def select(self, pole: str) -> None:
        """Lift a pole's top disk, or put it back."""
        self.lifted = "" if pole == self.lifted else pole

    def hint(self) -> None:
        """Lift the best disk, and say where it goes."""
        _, self.lifted, self.hinted = (self.client.suggest() or "").split()
        self.page.announce(f"Move the top disk of {self.lifted} to {self.hinted}.")

    def again(self) -> None:
        """Put the same tower back."""
        if finished := self.client.finished:
            self.client.begin(finished.restarted())

    def draw(self) -> Drawing:
        """The count, the poles, and what to do now."""
        view = self.client.view
        body = h.div(".hanoi", style=f"--disks:{DISKS.read(self.client.options)}")[
            h.p(".hanoi-count")["Moves ", h.b[view.moves_made], " · Least possible ", h.b[view.least_moves]],
            h.div(".poles")[[self._pole(name, sizes) for name, sizes in view.poles.items()]],
            self._result(view) if self.client.outcome else self._prompt(),
        ]
        return Drawing(body, tools=self.undo_tool(), surface="felt")

    def _pole(self, name: str, sizes: tuple[int, ...]) -> Element:
        # An illegal move is offered too, so that the table can say why it is refused.
        is_target = bool(self.lifted) and name != self.lifted
        press = move(self.client.play, str(Move(self.lifted, name))) if is_target else action(self.select, name)
        return h.button(
            class_=["pole", {"hinted": is_target and name == self.hinted}],
            id=f"pole-{name}",
            aria_pressed=pressed(name == self.lifted),
            **pressing(press, disabled=bool(self.client.outcome) or not (is_target or sizes)),
        )[
            h.span(".visually-hidden")["Disks " if sizes else "Empty "],
            [h.span(".disk", style=f"--size:{size}", data_seat=size % 6, data_fly=size)[size] for size in sizes],
            h.span(".pole-name")[h.span(".visually-hidden")[" on pole " if sizes else "pole "], name],
        ]

    def _prompt(self) -> Node:
        if self.lifted:
            words = f"Put it on pole {self.hinted}" if self.hinted else "Tap the pole to put it on"
        else:
            words = f"Tap a pole to lift its top disk. The tower must end on {GOAL}."
        return [status(words, yours=True), button([icon("hint"), "Hint"], self.hint, id="hint")]

    def _result(self, view: HanoiView) -> Node:
        spare = view.moves_made - view.least_moves
        verdict = f"{spare} more than the least possible." if spare else "Nobody could do it in fewer."
        return [
            h.div(data_outcome=True)[status(f"Solved in {view.moves_made} moves. {verdict}")],
            button("Play again", self.again, "primary", data_focus=True),
            confetti(),
        ]


HANOI = GameParts(
    title="Tower of Hanoi",
    tagline="Move the tower, one disk at a time.",
    choices=Choices("hanoi", settings=[DISKS]),
    fields=fields,
    how_to_play=how_to_play,
    table=HanoiTable,
)
