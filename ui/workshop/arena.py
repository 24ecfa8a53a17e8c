"""The arena beside the editor: whom to play, Run and Stop, and under them the ladder, the results or Watch."""

from collections.abc import Callable, Mapping, Sequence

import htpy as h
from htpy import Element, Node

from engine.errors import quoted
from engine.forms import Field, Form, Setting, spelled
from engine.workshop.bench import GAMES, MOST_GAMES, RIVAL, SEED, Bench
from engine.workshop.faults import python_stopped
from engine.workshop.ladder import Step
from engine.workshop.runs import Rival, Run
from ui.app.actions import action, entering
from ui.app.page import Page
from ui.app.routes import WORKER
from ui.app.screen import Worker
from ui.widgets import forms
from ui.widgets.controls import button, icon, name, pressed
from ui.workshop import figures
from ui.workshop.steps import Steps, source_text
from ui.workshop.watch import Watch, draw_trouble

SETTINGS: tuple[Setting[object], ...] = (RIVAL, GAMES, SEED)
_PANELS = {"ladder": "Ladder", "results": "Results", "watch": "Watch"}
_ABOUT_SEEDS = "The same seed deals the same cards. Type any other word for other deals."


class ArenaPanel:
    """Holds the choices for the next run, and which panel is showing."""

    def __init__(self, page: Page, bench: Bench) -> None:
        self._page, self.bench, self._steps = page, bench, Steps(page, bench, self._try_step)
        self._form, self._panel = Form(), "ladder"
        self._watch: Watch | None = None

    def arrive(self, options: Mapping[str, str], on_change: Callable[[], None]) -> None:
        """The screen has opened. A run that was going on lost its worker when the last one closed."""
        self._form = Form(options, lambda _: on_change())
        self.bench.stop()
        self._show_unseen_rival()
        if (named := self._form[RIVAL]) != self._rival.key:
            self._page.notify(f"There is no rival called {quoted(named)} here, so it is {self._rival.name}.")

    @property
    def options(self) -> dict[str, str]:
        """The choices that a link would have to name."""
        texts = {each: self._form.text(each) for each in SETTINGS} | {RIVAL: self._rival.key}
        return {each.name: text for each, text in texts.items() if text != spelled(each.option.default)}

    @property
    def _rival(self) -> Rival:
        rivals = self.bench.rivals
        return rivals.get(self._form[RIVAL], rivals[RIVAL.option.default])

    @property
    def _is_rival_unseen(self) -> bool:
        """Another of the person's bots may have come from a backup, so its code is shown before it is run."""
        return self._rival.is_own and not (self.bench.run and self.bench.run.rival == self._rival)

    def _show_unseen_rival(self) -> None:
        if self._is_rival_unseen:
            self._panel = "results"

    # Actions

    def run(self) -> None:
        """Play the bot as it is now."""
        must_read = self._is_rival_unseen and self._panel != "results"
        self._panel = "results"  # A seed that is refused is there too.
        if must_read:
            self._page.notify("This is your rival's code. Press Run again to play it.")
        elif not self.bench.is_running and not any(self._form.field(each).error for each in SETTINGS):
            self.bench.start(self._rival, self._form[GAMES], self._form[SEED])

    def stop(self) -> None:
        """End the run, whatever the bot is doing."""
        self.bench.stop()
        self._announce_end()

    def show_panel(self, panel: str) -> None:
        """Turn to the ladder, the results or Watch."""
        self._panel = panel
        if panel == "watch" and self.bench.run and not self._watched:
            self._watch = Watch(self.bench.run, self.bench.ladder)

    def next_step(self) -> None:
        """Turn to the step above those that have been passed."""
        self._steps.show_step(None)
        self._panel = "ladder"

    def _choose_rival(self, key: str) -> None:
        self._form.put({RIVAL: key})
        self._show_unseen_rival()

    def _try_step(self, step: Step) -> None:
        self._form.put({RIVAL: self.bench.rival_at(step).key, GAMES: step.games})
        self.run()

    # The worker

    def worker(self) -> Worker | None:
        """Each run has a new Python, as in a terminal. The next is got ready while the person reads."""
        if not self._page.downloads.has(WORKER):
            return None
        bench = self.bench
        request = bench.run.trial.as_text() if bench.run and bench.is_running else ""
        return Worker(bench.runs_begun + (not request), request, self._hear, self._fail)

    def _hear(self, reports: str) -> None:
        self.bench.hear(reports)
        self._announce_end()

    def _fail(self, cause: str) -> None:
        if run := self.bench.run:
            run.fail(python_stopped(cause, has_begun=run.has_begun))
            self._announce_end()

    def _announce_end(self) -> None:
        if (run := self.bench.run) and run.ending:
            self._page.announce(f"{figures.verdict(run)} {run.share if run.share and not run.fault else ''}")
            if run.fault:
                self._panel = "results"

    # Drawing

    @property
    def _watched(self) -> Watch | None:
        return self._watch if self._watch and self._watch.run is self.bench.run else None

    def draw(self, attributes: Sequence[str]) -> Element:
        """`attributes` are those of the game's view."""
        run, watch = self.bench.run, self._watched
        panel = "results" if self._panel == "watch" and not watch else self._panel
        can_watch = bool(run and (run.games or run.unfinished))
        tabs = [self._tab(key, is_shown=key == panel, is_empty=key == "watch" and not can_watch) for key in _PANELS]
        if watch and panel == "watch":
            shown = watch.draw(attributes)
        else:
            shown = self._results(run, attributes) if panel == "results" else self._steps.draw()
        # What is new is at the top, so a new run or rival gets an element that has not been scrolled.
        panel_id = f"{panel}-{self.bench.runs_begun}-{bool(run and run.trouble)}-{self._rival.key}"
        return h.section("#arena.shop-arena.sheet", aria_label="The arena")[
            self._choices(),
            figures.headline(run, self.bench.runs_begun),
            h.div(".shop-tabs.segments", role="group", aria_label="Show")[tabs],
            h.div(".shop-panel.stack", id=panel_id, tabindex=0, role="group", aria_label=_PANELS[panel])[shown],
        ]

    def _tab(self, panel: str, *, is_shown: bool, is_empty: bool) -> Element:
        press = action(self.show_panel, panel)
        return button(_PANELS[panel], press, disabled=is_empty, aria_pressed=pressed(is_shown), id=f"show-{panel}")

    def _choices(self) -> Element:
        is_running, rivals = self.bench.is_running, {key: each.name for key, each in self.bench.rivals.items()}
        rival: Field = Field(RIVAL.name, self._rival.key, lambda: self._choose_rival(rival.text))
        games = self._form.field(GAMES)
        return h.div(".shop-choices", **entering(self.run))[
            button([icon("play"), "Run"], self.run, "primary", disabled=is_running, id="run", data_focus=True),
            button([icon("stop"), "Stop"], self.stop, disabled=not is_running, id="stop", data_focus=True),
            forms.select(rival, "Against", rivals),
            forms.text(games, "Games", type="number", min=1, max=MOST_GAMES),
        ]

    def _results(self, run: Run | None, attributes: Sequence[str]) -> Node:
        bench, rival, seed = self.bench, self._rival, self._form.field(SEED)
        has_command = run and not run.trouble and (run.rival.level or run.rival.is_own)
        return [
            self._is_rival_unseen and h.section[h.h3["Your rival: ", name(rival.name)], source_text(rival.source)],
            draw_trouble(run, bench.ladder, attributes) if run else None,
            [self._pass(), figures.plot(run)] if run and not run.fault else None,
            figures.results_table(bench.results) if bench.results or not run else None,
            figures.in_a_terminal(run, bench.bot.filename) if run and has_command else None,
            forms.folded("seed", "Other deals", forms.text(seed, "Seed", _ABOUT_SEEDS), unfold=bool(seed.error)),
        ]

    def _pass(self) -> Node:
        if not (step := self.bench.step_passed):
            return None
        steps = self.bench.ladder.steps
        words = f"That passes step {steps.index(step) + 1}: {step.title}."
        onward = "Now try expert." if step == steps[-1] else button("Next step", self.next_step)
        return h.p(".shop-pass")[icon("trophy"), h.b(".grow")[words], onward]
