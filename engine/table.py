"""The table does once what every game needs: it checks a move, records it, saves and loads."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from engine import chance
from engine.catalog import rules_of
from engine.errors import BadSave, BadSetup, IllegalMove, quoted
from engine.game import Event, Outcome
from engine.options import read_options
from engine.saves import MOST_MOVES, Save, read_save, write_save
from engine.seating import bot_level, names_of, read_level, read_players
from engine.words import is_ordinary, isolated, listed

LONGEST_SEED = 200
LONGEST_MOVE = 200


class Table:
    """One game in progress. Make one with `start` or `loads`.

    `game`, `players`, `options` and `seed` are what it started with, and `history` holds each
    `(seat, move)` since. `names` are the players as shown, and `isolated_names` the same for use in a sentence,
    which a right-to-left name would otherwise reorder. `bots` gives each seat's level or None.
    """

    def __init__(
        self, game: str, players: Iterable[str] | None, seed: str | int | None, options: Mapping[str, object]
    ) -> None:
        rules = rules_of(game)
        self.game = game
        self.players = read_players(rules, players)
        self.names = names_of(self.players)
        self.isolated_names = tuple(map(isolated, self.names))
        self.bots = tuple(map(bot_level, self.players))
        self.options = read_options(rules.options, options)
        self.seed = rules.new_seed(len(self.players), self.options) if seed is None else _read_seed(seed)
        self.history: list[tuple[int, str]] = []
        self._state = rules(self.isolated_names, self.seed, **self.options)

    @classmethod
    def start(
        cls, game: str, players: Iterable[str] | None = None, seed: str | int | None = None, **options: object
    ) -> "Table":
        """Start a game, or raise `BadSetup`. The same seed always deals the same cards."""
        return cls(game, players, seed, options)

    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now; none once the game is over."""
        return self._state.to_act()

    def moves(self, seat: int) -> list[str]:
        """The moves that `seat` may make now."""
        return self._state.moves(seat) if seat in self.to_act() else []

    def play(self, seat: int, move: str) -> list[Event]:
        """Make a move and return what happened, or raise `IllegalMove` and change nothing.

        The events hold every seat's secrets: pass each through `seen_by` before showing it.
        """
        self._require_turn(seat)
        if not isinstance(move, str) or len(move) > LONGEST_MOVE:
            raise IllegalMove(f"{quoted(move)} is not a move.")
        if len(self.history) >= MOST_MOVES:
            raise IllegalMove(f"A game can have at most {MOST_MOVES:,} moves. Start a new one.")
        checked = self._state.check(seat, " ".join(move.split()))
        before = len(self._state.events)
        self._state.apply(seat, checked)
        self.history.append((seat, str(checked)))
        return self._state.events[before:]

    def suggest(self, seat: int, level: str = "expert") -> str:
        """The move of an "easy", "steady" or "expert" bot, from that seat's view alone."""
        self._require_turn(seat)
        source = chance.stream(self.seed, "bot", seat, len(self.history))
        if read_level(type(self._state), level) == "easy":
            return chance.choose(self.moves(seat), source)
        return self._state.bots[level](self.view(seat), source)

    def view(self, seat: int | None) -> Any:
        """What `seat` may know, as its game's frozen dataclass; `None` is a bystander."""
        self._require_viewer(seat)
        return self._state.view(seat)

    def events(self, seat: int | None) -> list[Event]:
        """All that has happened since the start, as `seat` saw it."""
        self._require_viewer(seat)
        return [seen for event in self._state.events if (seen := event.seen_by(seat)) is not None]

    @property
    def log(self) -> Sequence[Event]:
        """Every event so far, with all its secrets. It grows as the game goes on."""
        return self._state.events

    def outcome(self) -> Outcome | None:
        """The winners and the scores, once the game is over."""
        return self._state.outcome()

    def restarted(self) -> "Table":
        """The same game before its first move."""
        return Table(self.game, self.players, self.seed, self.options)._by_edition(self._state.edition)

    def _by_edition(self, edition: object) -> "Table":
        if type(edition) is not int or not 1 <= edition <= self._state.newest_edition:
            raise BadSetup(f"It needs edition {quoted(edition)} of the rules. A newer version of Parlor may have that.")
        self._state.edition = edition
        return self

    def at(self, moves: int) -> "Table":
        """A new table with the game as it was after that many moves, or `ValueError`. This one is unchanged."""
        if type(moves) is not int or not 0 <= moves <= len(self.history):
            raise ValueError(f"There is no move {quoted(moves)} to go back to. Choose from 0 to {len(self.history):,}.")
        earlier = self.restarted()
        for seat, move in self.history[:moves]:
            earlier.play(seat, move)
        return earlier

    def positions(self) -> Iterator[tuple["Table", int, str]]:
        """Replay the game: yield a table as it stood before each move, with the seat and the move."""
        replay = self.restarted()
        for seat, move in self.history:
            yield replay, seat, move
            replay.play(seat, move)

    def dumps(self) -> str:
        """The game as JSON text. It holds the seed, and so every secret."""
        return write_save(Save(self.game, self.players, self.options, self.seed, self.history, self._state.edition))

    @classmethod
    def loads(cls, text: str | bytes) -> "Table":
        """The game that `dumps` wrote, or `BadSave` naming what is wrong with the text."""
        save = read_save(text)
        try:
            table = cls(save.game, save.players, save.seed, save.options)._by_edition(save.edition)
        except BadSetup as error:
            raise BadSave(f"The save can't be set up. {error}") from None
        for number, (seat, move) in enumerate(save.moves, 1):
            try:
                table.play(seat, move)
            except IllegalMove as error:
                raise BadSave(f"The save is damaged at move {number}, {quoted(move)}. {error}") from None
        return table

    def _has_seat(self, seat: object) -> bool:
        return type(seat) is int and 0 <= seat < len(self.players)

    def _require_viewer(self, seat: int | None) -> None:
        if seat is not None and not self._has_seat(seat):
            raise ValueError(f"There is no seat {quoted(seat)} at this table.")

    def _require_turn(self, seat: int) -> None:
        if not self._has_seat(seat):
            raise IllegalMove(f"There is no seat {quoted(seat)} at this table.")
        if not (due := self.to_act()):
            raise IllegalMove("The game is over.")
        if seat not in due:
            waiting_for = listed(self.isolated_names[other] for other in due)
            raise IllegalMove(f"It is not {self.isolated_names[seat]}'s turn: we are waiting for {waiting_for}.")

    def __repr__(self) -> str:
        return f"<Table of {self.game} for {listed(self.names)}, at move {len(self.history)}>"


def _read_seed(seed: object) -> str:
    text = str(seed)
    if not isinstance(seed, str | int) or len(text) > LONGEST_SEED or not all(map(is_ordinary, text)):
        raise BadSetup(f"A seed must be one line of at most {LONGEST_SEED} characters.", "seed")
    return text
