"""The ladder: each step's idea, its hint and its worked answer."""

from collections.abc import Callable

import htpy as h
from htpy import Element, Node

from engine.words import counted
from engine.workshop.bench import Bench
from engine.workshop.ladder import Step
from ui.app.actions import Action, action, pressing
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets.controls import button, icon
from ui.widgets.forms import folded
from ui.workshop.reference import with_code


class Steps:
    """One step is unfolded at a time. `play` runs the open bot against a step's rival."""

    def __init__(self, page: Page, bench: Bench, play: Callable[[Step], None]) -> None:
        self._page, self._bench, self._play = page, bench, play
        self._chosen: Step | None = None

    def show_step(self, step: Step | None) -> None:
        """Unfold a step; or, with None, the next that is to be passed."""
        self._chosen = step

    def try_step(self, step: Step) -> None:
        """Play the step's rival."""
        self._chosen = step
        self._play(step)

    async def show_answer(self, step: Step) -> None:
        """Show the worked answer, which can be opened as a bot. It never takes the place of the person's own."""

        def draw(answer: Callable[[bool], None]) -> Dialog:
            take = button("Open as a new bot", action(answer, True).named("open-answer"), "primary")
            return Dialog(f"An answer: {step.title}", [h.div(".row")[take], source_text(step.answer)], wide=True)

        if await self._page.ask(draw):
            self._chosen, place = step, self._bench.ladder.steps.index(step) + 1
            self._bench.add(self._bench.bot.game, step.answer, f"Answer {place}")

    def draw(self) -> Node:
        """Every step, with a tick on those that have been passed."""
        steps = self._bench.ladder.steps
        shown = self._chosen if self._chosen in steps else self._bench.next_step
        return h.ol(".shop-steps")[
            [
                h.li[self._heading(step, n, is_open=step == shown), step == shown and self._task(step)]
                for n, step in enumerate(steps, 1)
            ]
        ]

    def _heading(self, step: Step, number: int, *, is_open: bool) -> Element:
        is_passed = step.key in self._bench.passed
        mark: Node = [icon("check"), h.span(".visually-hidden")["Passed: "]] if is_passed else number
        return h.button(
            aria_expanded=str(is_open).lower(), id=f"step-{step.key}", **pressing(_on(self.show_step, step))
        )[h.span(class_=["shop-rung", {"passed": is_passed}])[mark], step.title]

    def _task(self, step: Step) -> Element:
        rival = self._bench.rival_at(step).name
        return h.div(".stack")[
            h.p[step.idea],
            h.p(".hint")[f"To pass, beat {rival} by more than the margin, in {counted(step.games, 'game')} or more."],
            folded(f"hint-{step.key}", "Hint", h.p[with_code(step.hint)]),
            h.div(".row")[
                button("Try this step", _on(self.try_step, step), disabled=self._bench.is_running),
                button("Worked answer", _on(self.show_answer, step), "quiet"),
            ],
        ]


def source_text(source: str) -> Element:
    """Some code, to be read."""
    return h.pre(".shop-source", tabindex=0)["\n" + source]  # HTML drops a line end that comes first.


def _on(method: Callable[[Step], object], step: Step) -> Action:
    return action(method, step).spelled(step.key)
