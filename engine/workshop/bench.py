"""The bot that is open in the workshop, with its rivals, its results and its run."""

from collections.abc import Callable, Mapping

from engine.arena import USUAL_GAMES, USUAL_SEED
from engine.catalog import rules_of
from engine.forms import Setting
from engine.options import Option, choice, number
from engine.seating import levels_of
from engine.storage.store import Store
from engine.table import LONGEST_SEED
from engine.words import is_ordinary
from engine.workshop.bots import Bot, free_name, keep_bot, stored_bots
from engine.workshop.ladder import Ladder, Step
from engine.workshop.ladders import LADDERS
from engine.workshop.reports import Trial
from engine.workshop.results import drop_results_of_lost_bots, note_pass, note_result, results_of, steps_passed
from engine.workshop.runs import Rival, Run

MOST_GAMES = 10_000
_ROOM_FOR_A_ROUND = 10  # Each round's seed is the run's, with the round's number.


def _read_seed(given: object) -> str:
    if len(seed := str(given)) > (longest := LONGEST_SEED - _ROOM_FOR_A_ROUND) or not all(map(is_ordinary, seed)):
        raise ValueError(f"A seed must be one line of at most {longest} characters.")
    return seed or USUAL_SEED


GAME = Setting[str]("game", choice("The game", *LADDERS))
RIVAL = Setting[str]("rival", Option("easy", str))
GAMES = Setting[int]("games", number("The number of games", 1, MOST_GAMES, default=USUAL_GAMES))
SEED = Setting[str]("seed", Option(USUAL_SEED, _read_seed))


class Bench:
    """`seconds` gives the time, and `new_id` a bot's id. A starter is stored once it has been changed or run."""

    bot: Bot

    def __init__(self, store: Store, seconds: Callable[[], float], new_id: Callable[[], str]) -> None:
        self._store, self._seconds, self._new_id = store, seconds, new_id
        self._bots = stored_bots(store)
        drop_results_of_lost_bots(store)
        self.run: Run | None = None
        self.runs_begun = 0
        self.on_change: Callable[[], None] | None = None
        """Called when another bot has been opened, or the open one stored."""
        self.open_latest(None)

    # Which bot is open

    @property
    def ladder(self) -> Ladder:
        """That of the open bot's game."""
        return LADDERS[self.bot.game]

    @property
    def is_kept(self) -> bool:
        """Whether the open bot is in the store."""
        return self.bot.id in self._bots

    @property
    def bots(self) -> list[Bot]:
        """Those for the open bot's game, by name."""
        everyone = {**self._bots, self.bot.id: self.bot}.values()
        return sorted((bot for bot in everyone if bot.game == self.bot.game), key=lambda bot: (bot.name, bot.id))

    def open(self, id: str) -> bool:
        """Open a stored bot, if it is there."""
        if id in self._bots:
            self._take_up(self._bots[id])
        return id in self._bots

    def open_latest(self, game: str | None) -> None:
        """Open the bot that was changed last, of one game or of any; or else a starter."""
        bots = (bot for bot in self._bots.values() if game in (None, bot.game))
        ladder = LADDERS[game or GAME.option.default]
        starter = Bot(self._new_id(), ladder.game, self._usual_name(ladder.game), ladder.starter)
        self._take_up(max(bots, key=lambda bot: bot.changed, default=starter))

    def open_linked(self, options: Mapping[str, str]) -> None:
        """Open the bot that a link names, or else one for its game. An unknown game is a `ValueError`."""
        self.catch_up()
        game = GAME.option.read(options.get(GAME.name, self.bot.game))
        if not self.open(options.get("bot", "")) and game != self.bot.game:
            self.open_latest(game)

    def add(self, game: str, source: str, name: str = "") -> None:
        """Store another bot, and open it."""
        name = free_name(name or self._usual_name(game), self._bots.values())
        self._take_up(Bot(self._new_id(), game, name, source))
        self.keep()

    def catch_up(self) -> None:
        """Another tab, or the bin, may have changed the store."""
        was_kept, self._bots = self.is_kept, stored_bots(self._store)
        if not self.open(self.bot.id) and (was_kept or len(self.bots) > 1):
            self.open_latest(self.bot.game)
        self._read_results()

    def _take_up(self, bot: Bot) -> None:
        self.bot = bot
        if self.run and self.run.bot_id != bot.id:
            self.run = None
        self._read_results()
        if self.on_change:
            self.on_change()

    def _read_results(self) -> None:
        self.results, self.passed = results_of(self._store, self.bot.id), steps_passed(self._store, self.bot.game)

    @staticmethod
    def _usual_name(game: str) -> str:
        return f"My {rules_of(game).title} bot"

    # Changing it

    def keep(self) -> None:
        """Store the open bot, even if it is a starter that has not been changed."""
        self._keep(self.bot)

    def write(self, source: str) -> None:
        """Store the open bot's new text."""
        self._keep(self.bot._replace(source=source))

    def relabel(self, name: str, game: str) -> None:
        """Give the open bot a name that no other has, and say which game it plays."""
        if game != self.bot.game:
            self.run = None
        others = (bot for bot in self._bots.values() if bot.id != self.bot.id)
        self._keep(self.bot._replace(name=free_name(name, others), game=game))
        self._read_results()

    def _keep(self, bot: Bot) -> None:
        before, self.bot = self.bot.source, bot._replace(changed=self._seconds())
        self._bots[bot.id] = self.bot
        keep_bot(self._store, self.bot, before)
        if self.on_change:
            self.on_change()

    # Running it

    @property
    def rivals(self) -> dict[str, Rival]:
        """Parlor's bots, the ladder's, and the person's others, by key."""
        levels = [Rival(level, level, level) for level in levels_of(rules_of(self.bot.game))]
        own = [Rival(bot.id, bot.name, source=bot.source, is_own=True) for bot in self.bots if bot.id != self.bot.id]
        return {rival.key: rival for rival in (*levels, *map(self.rival_at, self.ladder.steps), *own)}

    def rival_at(self, step: Step) -> Rival:
        """Whom a step is played against."""
        if step.level:
            return Rival(step.level, step.level, step.level)
        place = self.ladder.steps.index(step)
        name = f"the answer to step {place}" if place else "the starter"
        return Rival(f"step-{place}", name, source=self.ladder.before(step))

    @property
    def step_passed(self) -> Step | None:
        """The step that the run has passed, if any. A short run would pass by luck too easily."""
        if not (run := self.run) or run.ending != "ahead":
            return None
        steps = (step for step in self.ladder.steps if self.rival_at(step) == run.rival and run.total >= step.games)
        return next(steps, None)

    @property
    def next_step(self) -> Step:
        """The lowest step above all that have been passed; or the top one."""
        steps = self.ladder.steps
        reached = max((place + 1 for place, step in enumerate(steps) if step.key in self.passed), default=0)
        return steps[min(reached, len(steps) - 1)]

    @property
    def is_running(self) -> bool:
        """Whether a run is going on."""
        return self.run is not None and not self.run.ending

    @property
    def wrong_line(self) -> tuple[int, str]:
        """The line of the open bot at which the run failed, and why; or 0, also once its text has changed."""
        run = self.run
        fault = run.trouble if run and run.ending and not run.is_rivals_fault else None
        is_unchanged = run is not None and run.trial.source == self.bot.source
        return (fault.lines[0], fault.words) if fault and fault.lines and is_unchanged else (0, "")

    def start(self, rival: Rival, games: int, seed: str) -> None:
        """Begin a run of the open bot as it is now."""
        self.keep()
        self.runs_begun += 1
        self.run = Run(
            self.bot.id, rival, Trial(self.bot.game, self.bot.source, rival.level, rival.source, games, seed)
        )

    def stop(self) -> None:
        """End the run, if one is going on."""
        if self.run and self.is_running:
            self.run.stop()

    def hear(self, reports: str) -> None:
        """Take in the worker's reports. Only a run that reaches its end is kept: one may stop at a lucky moment."""
        assert self.run
        self.run.hear(reports)
        if self.run.share and len(self.run.games) == self.run.total:
            note_result(self._store, self.run, self.run.share)
            if step := self.step_passed:
                note_pass(self._store, self.bot.game, step)
            self._read_results()
