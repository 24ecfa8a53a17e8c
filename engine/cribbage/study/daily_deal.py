"""One date's deal on a device: where its game is stored, and the challenges to it."""

from contextlib import suppress

from engine.client.client import PACE
from engine.client.saved_game import SavedGame
from engine.cribbage.daily import Challenge, daily_game
from engine.cribbage.playing.choices import CHOICES, STEP, WARN
from engine.cribbage.playing.past_games import PastGames, daily_mark
from engine.cribbage.study.challenges import remembered
from engine.cribbage.study.judging import Judging, judge_past_game
from engine.errors import BadSave, BadSetup
from engine.forms import Owner
from engine.storage.drafts import Draft
from engine.storage.keys import FINISHED, GAME, SETUP
from engine.storage.settings import Settings, SettingsRecord
from engine.storage.store import Store
from engine.table import Table
from engine.words import YOU

_DAILY = "cribbage/daily"


class DailyDeal:
    """Its game has a `slot` of its own until the result is looked at, and is then among the past games.

    Nothing is known of it until `load`.
    """

    def __init__(self, store: Store, date: str) -> None:
        self.date, self.slot = date, f"{_DAILY}/{date}"
        self._store, self._past, self._mark = store, PastGames(store), daily_mark(date)
        self._usual_setup = SettingsRecord(store, SETUP + CHOICES.game)
        self._form = Draft(store, _DAILY)
        self.name = self._form.field("name", self._usual_name())
        self.played_dates: set[str] = set()
        self.is_at_the_table = False
        self.own: Judging | None = None
        """The player's game, once it has left the table."""
        self.challenges: list[Challenge] = []
        """Those of this date, the latest first."""
        self.challenge: Challenge | None = None
        self.rival: Judging | None = None
        """The game of the `challenge` that is set beside the player's."""

    def load(self, saved: Table | None) -> None:
        """Take the deal up wherever the store has it. `saved` is the game that was last read from its slot."""
        self.played_dates = self._past.daily_dates()
        self.is_at_the_table = saved is not None and self._store.get(GAME + self.slot) is not None
        game = None if self.is_at_the_table else self._past.with_mark(self._mark)
        self.own = judge_past_game(self._past, game) if game else None
        own_challenge = self.own and Challenge.of(self.date, self.own.table)
        self.challenges = [each for each in remembered(self._store) if each.date == self.date and each != own_challenge]
        if self.challenge not in self.challenges:
            self.rival = None
            if self.challenges:
                self.compare(self.challenges[0])

    @property
    def is_begun(self) -> bool:
        """Whether the player has had these cards. There is no second try."""
        return self.is_at_the_table or self.own is not None

    @property
    def under_way(self) -> Judging | None:
        """The game that is being judged: the player's first, and then the challenger's."""
        return next((each for each in (self.own, self.rival) if each and not each.done), None)

    def is_open(self, today: str) -> bool:
        """Whether it can be played. A day to come needs a challenge, for a friend to the east may be a day ahead."""
        return self.date <= today or self.is_begun or self.rival is not None

    def settings(self) -> Settings:
        """The pace and the help, which it shares with the usual game."""
        return Settings([PACE, STEP, WARN], {Owner.NEXT_GAME: self._usual_setup})

    def start(self, saved: SavedGame) -> None:
        """Deal into the slot's `saved` game, unless the deal is begun. A name that won't do is refused in its field."""
        if self.is_begun:
            return
        try:
            table = daily_game(self.date, self.name.text)
        except BadSetup as error:
            self.name.error = str(error)
            return
        self._form.used()
        self.is_at_the_table = True
        saved.start(table)

    def compare(self, challenge: Challenge) -> None:
        """Set a challenger's game beside the player's."""
        with suppress(BadSave):  # It was replayed before it was stored, so the record has been damaged since.
            self.rival, self.challenge = Judging(challenge.replay()), challenge

    def add_to_past_games(self, finished: Table, now: str) -> None:
        """The last move has been made. The game stays in its slot too, for its end has yet to be told."""
        self._past.add(finished, self._mark, now)

    def leave_slot(self, finished: Table, now: str) -> None:
        """The past game takes the place of the save, in one step."""
        self._past.add(finished, self._mark, now, also={GAME + self.slot: None, FINISHED + self.slot: None})

    def _usual_name(self) -> str:
        """It goes to a friend in a challenge, where "You" would be somebody else."""
        people = latest.people if (latest := self._past.latest()) else ()
        on_the_form = self._usual_setup.read().get("name-0", CHOICES.players[0])
        return next((person for person in people if person != YOU), on_the_form)
