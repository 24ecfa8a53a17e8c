"""The set-up form of a game: its defaults, then what was chosen last time, then what a link says."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Element, Node

from engine import BadSetup, Table
from engine.catalog import rules_of
from engine.options import Option, read_options
from engine.seating import BOT_PREFIX, bot_level, levels_of, read_players
from ui.widgets.controls import button, icon, tool
from ui.widgets.forms import Form
from ui.app.store import Store, texts

SETUP = "setup/"
_MOST_ROWS = 250  # More than any game seats, so that a link with too many is shown and explained.


class Setup:
    """Fills a form for one game, and starts a table from it.

    A seat has the fields `name-0` and `bot-0`, and one for each of the game's `columns`: options
    that have a value for every seat. Other fields are named after the game's options and the
    screen's `settings`.
    """

    def __init__(
        self,
        form: Form,
        store: Store,
        game: str,
        players: Sequence[str],
        settings: Mapping[str, Option],
        columns: Mapping[str, str],
    ) -> None:
        self.rules = rules_of(game)
        self._form, self._store, self._game = form, store, game
        self._settings, self._columns = settings, columns
        self._options = {**self.rules.options, **settings}
        form.fill({name: option.default for name, option in self._options.items()})
        self._seat(players)
        form.values |= store.load(SETUP + game, self._read_remembered) or {}

    @property
    def seats(self) -> range:
        """The seats that the form has rows for."""
        return range(int(self._form["seats"]))

    @property
    def link_options(self) -> tuple[str, ...]:
        """All that a link can fill in."""
        return ("players", "seed", *self._options)

    def follow(self, query: Mapping[str, str]) -> None:
        """Fill the form from a link, and say at once what is wrong with it."""
        if "players" in query:
            self._seat(query["players"].split(",")[:_MOST_ROWS])
            self._attempt(lambda: read_players(self.rules, query["players"].split(",")))
        for name, text in query.items():
            if name == "seed":
                self._form.values[name] = text
            elif name in self._options:
                self._follow_option(name, text)

    def settings(self) -> dict[str, Any]:
        """The screen's own settings, as last chosen; one that makes no sense has its default."""
        chosen = {}
        for name, option in self._settings.items():
            try:
                chosen[name] = option.read(self._form[name])
            except ValueError:
                chosen[name] = option.default
        return chosen

    def table(self) -> Table | None:
        """A new table as the form says; or None, with the reason beside the field."""
        form = self._form
        form.errors.clear()
        options = {name: form[name] for name in self.rules.options}
        for name in self._columns:
            options[name] = [form[f"{name}-{seat}"] for seat in self.seats]  # type: ignore[assignment]
        self._attempt(lambda: read_options(self._settings, {name: form[name] for name in self._settings}))
        table = self._attempt(lambda: Table(self._game, self._players(), form["seed"].strip() or None, options))
        return None if form.errors else table

    def remember(self) -> None:
        """Keep the form for next time: not the seed, nor an option that only a link can show."""
        hidden = {"seed", *self.rules.options.keys() - self._form.drawn}
        values = {field: text for field, text in self._form.values.items() if field not in hidden}
        self._store.save(SETUP + self._game, {"values": values})

    def remember_settings(self) -> None:
        """Keep the screen's own settings, which were changed at the table, and leave the rest as it was kept."""
        kept = self._store.load(SETUP + self._game, self._read_remembered) or {"seats": self._form["seats"]}
        self._store.save(SETUP + self._game, {"values": kept | {name: self._form[name] for name in self._settings}})

    def add_seat(self) -> None:
        """Add a row, with a name that nobody has."""
        seat = len(self.seats)
        taken = [self._form[f"name-{other}"] for other in self.seats]
        self._fill_row(seat, next(name for n in range(seat + 1, 2 * seat + 2) if (name := f"Player {n}") not in taken))
        self._count_seats(seat + 1)

    def remove_seat(self, seat: int) -> None:
        """Take a row out, and move the later ones up."""
        for later in self.seats[seat + 1 :]:
            for column in ("name", "bot", *self._columns):
                self._form.values[f"{column}-{later - 1}"] = self._form[f"{column}-{later}"]
        self._count_seats(len(self.seats) - 1)

    def player_rows(self, badge: Callable[[int], Node], extra: Callable[[int], Node]) -> Element:
        """Who plays. `badge` draws what stands before a seat's name, and `extra` its columns."""
        can_add = len(self.seats) < self.rules.seats[-1]
        return h.fieldset(".field.players")[
            h.legend["Who is playing?"],
            [self._row(seat, badge(seat), extra(seat)) for seat in self.seats],
            self._form.error("players"),
            button([icon("plus"), "Add a player"], "add-player", kind="quiet", id="add-player", disabled=not can_add),
        ]

    def _row(self, seat: int, badge: Node, extra: Node) -> Element:
        form, number = self._form, seat + 1
        kinds = {"": "Person"} | {level: f"{level.title()} bot" for level in levels_of(self.rules)}
        can_remove = len(self.seats) > self.rules.seats[0]
        return h.div(".player-row")[
            badge,
            form.text(f"name-{seat}", f"Name of player {number}", kind="unlabelled"),
            form.select(f"bot-{seat}", f"Player {number} is", kinds, kind="unlabelled") if self.rules.bots else None,
            extra,
            tool("close", f"Remove player {number}", "remove-player", seat, disabled=not can_remove),
        ]

    def _players(self) -> list[str]:
        form = self._form
        return [BOT_PREFIX + level if (level := form[f"bot-{seat}"]) else form[f"name-{seat}"] for seat in self.seats]

    def _seat(self, players: Sequence[str]) -> None:
        for seat, player in enumerate(players):
            self._fill_row(seat, player)
        self._count_seats(len(players))

    def _fill_row(self, seat: int, player: str) -> None:
        level = bot_level(player.strip())
        if not self.rules.bots or level not in levels_of(self.rules):
            level = None  # It stays as typed, and the table says what is wrong with it.
        row = {"name": f"Player {seat + 1}" if level else player, "bot": level, **self._columns}
        self._form.fill({f"{column}-{seat}": value for column, value in row.items()})

    def _count_seats(self, count: int) -> None:
        self._form.fill({"seats": count})
        self._form.errors.clear()

    def _follow_option(self, name: str, text: str) -> None:
        values = self._attempt(lambda: read_options(self._options, {name: text}))
        if name in self._columns:
            cells = list(values[name]) if values else text.split(",")
            cells *= len(self.seats) if len(cells) == 1 else 1
            self._form.fill({f"{name}-{seat}": cell for seat, cell in zip(self.seats, cells, strict=False)})
        simple = values is not None and isinstance(values[name], str | int)
        self._form.fill({name: values[name] if simple else text})

    def _attempt(self, step: Callable[[], Any]) -> Any:
        """The step's result; or None, with its refusal put beside the field that it is about."""
        try:
            return step()
        except BadSetup as error:
            column = "name" if error.field == "players" else error.field
            by_seat = error.seat is not None and (error.field == "players" or column in self._columns)
            self._form.errors[f"{column}-{error.seat}" if by_seat else error.field] = str(error)
            return None

    @staticmethod
    def _read_remembered(record: dict[str, Any]) -> dict[str, str]:
        values = texts(record["values"])
        if values["seats"] not in map(str, range(_MOST_ROWS + 1)):
            raise TypeError("not a number of seats")
        return values
