"""The Tower of Hanoi: tap a pole to lift its top disk, and another to put it down."""

import htpy as h
from htpy import Element, Node

from engine.hanoi.game import HanoiView, Move
from engine.hanoi.tower import FEWEST_DISKS, GOAL, MOST_DISKS
from ui.widgets.controls import button, confetti, icon, pressed, status
from ui.play.game_screen import GameScreen


class HanoiScreen(GameScreen):
    """Three poles, the count of moves, and a hint."""

    title = "Tower of Hanoi"
    game = "hanoi"
    tagline = "Move the tower, one disk at a time."

    def option_fields(self) -> Node:
        """How many disks."""
        return self.form.segments("disks", "Disks", {str(n): str(n) for n in range(FEWEST_DISKS, MOST_DISKS + 1)})

    def how_to_play(self) -> Node:
        """The goal and the rule."""
        return [
            h.p[f"Move the whole tower to pole {GOAL}, one disk at a time. A disk can't go on a smaller one."],
            h.p["Tap a pole to lift its top disk, then tap the pole to put it on."],
        ]

    def seated(self, *, new: bool) -> None:
        """Nothing is lifted or hinted."""
        self._lifted = self._hint = ""

    def moved(self) -> None:
        """Say what moved, and start the next move afresh."""
        self.seated(new=False)
        self.page.announce(self.table.log[-1].describe(self.table.names))
        self.page.sound("win" if self.table.outcome() else "card")

    def on_select(self, pole: str) -> None:
        """Lift a pole's top disk, or put it back."""
        self._lifted = "" if pole == self._lifted else pole

    def on_hint(self, _: str) -> None:
        """Lift the best disk, and say where it goes."""
        _, self._lifted, self._hint = self.table.suggest(0).split()
        self.page.announce(f"Move the top disk of {self._lifted} to {self._hint}.")

    def on_again(self, _: str) -> None:
        """Put the same tower back."""
        self.begin(self.table.restarted())

    def render_table(self) -> Node:
        """The count, the poles, and what to do now."""
        view: HanoiView = self.table.view(0)
        solved = self.table.outcome() is not None
        return h.div(".hanoi", style=f"--disks:{self.table.options['disks']}")[
            h.p(".hanoi-count")["Moves ", h.b[view.moves_made], " · Least possible ", h.b[view.least_moves]],
            h.div(".poles")[[self._pole(name, sizes, solved=solved) for name, sizes in view.poles.items()]],
            self._result(view) if solved else self._prompt(),
        ]

    def _pole(self, name: str, sizes: tuple[int, ...], *, solved: bool) -> Element:
        # An illegal move is offered too, so that the table can say why it is refused.
        is_target = bool(self._lifted) and name != self._lifted
        press = {"data-move": str(Move(self._lifted, name))} if is_target else {"data-action": "select"}
        return h.button(
            press,
            class_=["pole", {"hinted": is_target and name == self._hint}],
            id=f"pole-{name}",
            data_value=name,
            disabled=solved or not (is_target or sizes),
            aria_pressed=pressed(name == self._lifted),
        )[
            h.span(".visually-hidden")["Disks " if sizes else "Empty "],
            [h.span(".disk", style=f"--size:{size}", data_seat=size % 6, data_fly=size)[size] for size in sizes],
            h.span(".pole-name")[h.span(".visually-hidden")[" on pole " if sizes else "pole "], name],
        ]

    def _prompt(self) -> Node:
        if self._lifted:
            words = f"Put it on pole {self._hint}" if self._hint else "Tap the pole to put it on"
        else:
            words = f"Tap a pole to lift its top disk. The tower must end on {GOAL}."
        return [status(words, yours=True), button([icon("hint"), "Hint"], "hint", id="hint")]

    def _result(self, view: HanoiView) -> Node:
        spare = view.moves_made - view.least_moves
        verdict = f"{spare} more than the least possible." if spare else "Nobody could do it in fewer."
        return [
            h.div(data_outcome=True)[status(f"Solved in {view.moves_made} moves. {verdict}")],
            button("Play again", "again", kind="primary", data_focus=True),
            confetti(),
        ]
