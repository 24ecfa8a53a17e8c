"""The set-up form of a game: its defaults, then what was chosen last time, then what a link says, then typing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from engine.catalog import rules_of
from engine.client.matches import carrying
from engine.client.saved_game import SavedGame
from engine.errors import BadSetup
from engine.forms import Field, Owner, Setting, Value, spelled
from engine.links import Link
from engine.options import choice, read_options
from engine.seating import BOT_PREFIX, after_leaving, bot_level, levels_of, read_players
from engine.storage.drafts import Draft
from engine.storage.keys import SETUP
from engine.storage.migrations import settings_of_bare_save
from engine.storage.records import record_text, texts
from engine.storage.settings import Settings, SettingsRecord
from engine.storage.store import Store
from engine.table import Table
from engine.words import YOU

PLAY = Setting[str]("play", choice("Who plays", "people", "bot"))
"""In a link to a card game: deal at once against a bot, or open the form with at least two people on it."""

_MOST_ROWS = 250  # More than any game seats, so that a link with too many is shown and explained.


class _OwnSettings(NamedTuple):
    """The place of the settings that belong to one game alone: its save."""

    saved: SavedGame
    game: str

    def read(self) -> Mapping[str, str]:
        settings = self.saved.settings
        return settings_of_bare_save(self.saved.store, self.game) if settings is None else settings

    def write(self, values: Mapping[str, str]) -> None:
        self.saved.change_settings(values)


class Choices(NamedTuple):
    """What can be chosen for a game."""

    game: str
    players: Sequence[str] = ("Player 1",)
    settings: Sequence[Setting[object]] = ()
    """Those named after one of the game's options go to its rules. The others, such as the pace, are the screen's."""
    columns: Mapping[str, str] = {}
    """The options and settings that have a value for each seat, with that value's default."""
    seat_choices: Sequence[Setting[object]] = ()
    """The choices that name seats. They follow their players, and go back to their default when none is left."""
    read_link: Callable[[Mapping[str, str]], Mapping[str, str]] = dict
    """Adds to a link's options those that they imply."""
    derive: Callable[["Setup"], Mapping[str, object]] = lambda _: {}
    """The game's options that follow from the form without having a field."""
    presets: Mapping[tuple[str, str], Mapping[str, str]] = {}
    """By a setting's name and value, the other choices that come with it unless they have been made."""

    @property
    def link_options(self) -> tuple[str, ...]:
        """All that a link can fill in."""
        rules = rules_of(self.game)
        names = ["players", "seed", *rules.options, *(setting.name for setting in self.settings)]
        has_opponents = rules.bots and rules.seats[0] > 1
        return tuple(dict.fromkeys([*names, PLAY.name] if has_opponents else names))

    def settings_of(self, saved: SavedGame) -> Settings:
        """Those that can be changed while a game is on."""
        own = [setting for setting in self.settings if setting.name not in rules_of(self.game).options]
        last_time = SettingsRecord(saved.store, SETUP + self.game)
        return Settings(own, {Owner.NEXT_GAME: last_time, Owner.THIS_GAME: _OwnSettings(saved, self.game)})


class Setup:
    """The fields of one game's form. A seat's are `name-0`, `bot-0`, and one for each column."""

    def __init__(self, store: Store, link: Link, choices: Choices) -> None:
        self.choices, self.rules = choices, rules_of(choices.game)
        self._play = link.only(choices.link_options).query.get(PLAY.name)
        self.deals_at_once = self._play is not None and PLAY.read(link.query) == "bot"
        against_a_bot = {"players": f"{YOU},{BOT_PREFIX}steady"} if self.deals_at_once else {}
        self._linked = self._asked = choices.read_link({**against_a_bot, **link.query})
        for chosen in link.query.items():
            self._linked = {**choices.presets.get(chosen, {}), **self._linked}
        self.edited: set[str] = set()
        """The names of the fields that the person has changed, or is known to have set against a preset."""
        self._settings = {setting.name: setting for setting in choices.settings}
        self._options = {**self.rules.options, **{setting.name: setting.option for setting in choices.settings}}
        self._form = Draft(store, link.slot(SETUP + choices.game))
        self._fields: dict[str, Field] = {}
        self._preset: Mapping[str, str] = {}
        """The preset that is in force."""
        self._starts = {setting.name: spelled(setting.option.default) for setting in choices.settings}
        self._defaults = self._starts | {**choices.columns}
        self._starts |= self._rows(choices.players)
        self._last_time = self._lasting(store.load(SETUP + choices.game, _read_remembered) or {})
        self._starts |= self._last_time
        self._follow_link()
        self._preset = self._preset_of(self.values())

    @property
    def linked(self) -> Mapping[str, str]:
        """What the link says, with the seats that it names as they are numbered now."""
        seats = {each.name: self.field(each).text for each in self.choices.seat_choices if each.name in self._linked}
        return {**self._linked, **seats}

    @property
    def seats(self) -> range:
        """The seats that the form has rows for."""
        count = self._field("seats").text
        return range(min(int(count), _MOST_ROWS) if count.isascii() and count.isdecimal() and len(count) < 4 else 0)

    @property
    def fields(self) -> list[Field]:
        """Every field that has been asked for."""
        return list(self._fields.values())

    @property
    def players(self) -> Field:
        """Holds what is wrong with the players as a whole."""
        return self._field("players")

    def field(self, setting: Setting[object]) -> Field:
        """A setting's field."""
        return self._field(setting.name)

    def cell(self, column: str, seat: int) -> Field:
        """A seat's field in the column "name", "bot", or one of the game's."""
        return self._field(f"{column}-{seat}")

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return setting.read({setting.name: self._text(setting)})

    def values(self, owner: Owner | None = None) -> dict[str, str]:
        """The text of the settings' fields, or of those of one owner."""
        return {each.name: self._text(each) for each in self.choices.settings if owner in (None, each.owner)}

    def _remembered(self) -> dict[str, str]:
        """What to offer again for the next game. A game that skips the form leaves its players on it."""
        if self.deals_at_once:
            return self._last_time | self.values(Owner.NEXT_GAME)
        cells = [self.cell(column, seat) for seat in self.seats for column in self._columns]
        return {field.name: field.text for field in (self._field("seats"), *cells)} | self.values(Owner.NEXT_GAME)

    def table(self) -> Table | None:
        """A new table as the form says; or None, with the reason beside the field."""
        self._form.errors.clear()
        chosen = {name: text for name, text in self.linked.items() if name in self._options} | self.values()
        options: dict[str, object] = {name: text for name, text in chosen.items() if name in self.rules.options}
        columns = self.choices.columns.keys() & self.rules.options
        options |= {name: [self.cell(name, seat).text for seat in self.seats] for name in columns}
        with self._refusal_beside_its_field():
            read_options(self._options, {name: text for name, text in chosen.items() if name not in options})
            seed = self._linked.get("seed", "").strip() or None
            return Table(self.choices.game, self._players(), seed, {**options, **self.choices.derive(self)})
        return None

    def start(self, table: Table, saved: SavedGame) -> None:
        """Put the form's `table` in a slot, and remember the choices. A game that it cuts short goes to the bin."""
        remembered = {SETUP + table.game: record_text({"values": self._remembered()})}
        changes = {**saved.for_the_bin(), **carrying(table.game, None), **remembered}
        saved.start(table, self.values(Owner.THIS_GAME), changes)
        self._form.used()

    def add_player(self) -> None:
        """Add a row, with a name that nobody has."""
        seat = len(self.seats)
        taken = [self.cell("name", other).text for other in self.seats]
        name = next(name for n in range(seat + 1, 2 * seat + 2) if (name := f"Player {n}") not in taken)
        self._count_seats(seat + 1, self._row(seat, name))

    def remove_player(self, seat: int) -> None:
        """Take a row out, and move the later ones up. All that was chosen for a player stays with them."""
        changes = {}
        for column in self._columns:
            cells = [self.cell(column, each) for each in self.seats[seat:]]
            self.edited.discard(cells[0].name)
            for cell, below in pairwise(cells):
                changes[cell.name] = below.text
                if below.name in self.edited:
                    self.edited.remove(below.name)
                    self.edited.add(cell.name)
        for setting in self.choices.seat_choices:
            still_seated = after_leaving(self.field(setting).text, seat)
            changes[setting.name] = still_seated or self._defaults.get(setting.name, "")
        self._count_seats(len(self.seats) - 1, changes)

    @property
    def _columns(self) -> tuple[str, ...]:
        return ("name", "bot", *self.choices.columns)

    def _field(self, name: str) -> Field:
        if name not in self._fields:
            self._fields[name] = self._form.field(name, self._starts.get(name, ""), lambda: self._edited(name))
        return self._fields[name]

    def _text(self, setting: Setting[object]) -> str:
        return ",".join(self._field(field).text for field in self._fields_of(setting.name, self.seats))

    def _fields_of(self, name: str, seats: range) -> list[str]:
        return [f"{name}-{seat}" for seat in seats] if name in self.choices.columns else [name]

    def _edited(self, name: str) -> None:
        self.edited.add(name)
        if any(setting == name for setting, _ in self.choices.presets):
            preset = self._preset_of(self.values())
            self._fill(self._change_preset(preset, self.seats, lambda at: self._field(at).text))

    def _preset_of(self, values: Mapping[str, str]) -> dict[str, str]:
        presets = [preset for (name, value), preset in self.choices.presets.items() if values.get(name) == value]
        return {name: text for preset in presets for name, text in preset.items()}

    def _change_preset(self, preset: Mapping[str, str], seats: range, text_in: Callable[[str], str]) -> dict[str, str]:
        """Put a preset in force, and return the text for each field that follows it.

        A field that differs from what the last preset gave it was the person's choice, even on an earlier visit.
        """
        before, after, changes = self._defaults | {**self._preset}, self._defaults | {**preset}, {}
        for name in {*self._preset, *preset} - self._asked.keys():
            read = self._settings[name].read
            for field in self._fields_of(name, seats):
                if read({name: text_in(field)}) != read({name: before[name]}):
                    self.edited.add(field)
                if field not in self.edited:
                    changes[field] = after[name]
        self._preset = preset
        return changes

    def _lasting(self, values: Mapping[str, str]) -> dict[str, str]:
        passing = {setting.name for setting in self.choices.settings if setting.owner is Owner.THIS_GAME}
        return {name: text for name, text in values.items() if name not in passing}

    def _players(self) -> list[str]:
        cells = [(self.cell("bot", seat).text, self.cell("name", seat).text) for seat in self.seats]
        return [BOT_PREFIX + level if level else name for level, name in cells]

    def _rows(self, players: Sequence[str]) -> dict[str, str]:
        rows = [self._row(seat, player) for seat, player in enumerate(players[:_MOST_ROWS])]
        return {"seats": str(len(rows))} | {field: text for row in rows for field, text in row.items()}

    def _row(self, seat: int, player: str) -> dict[str, str]:
        level = bot_level(player.strip())
        if not self.rules.bots or level not in levels_of(self.rules):
            level = None  # It stays as typed, and the table says what is wrong with it.
        row = {"name": f"Player {seat + 1}" if level else player, "bot": level or ""}
        row |= {column: self._for_everyone(column) for column in self.choices.columns}
        return {f"{column}-{seat}": text for column, text in row.items()}

    def _for_everyone(self, column: str) -> str:
        """What a new row holds: the link's one value for all, or else the preset's, or else the default."""
        if column in self._asked and len(cells := self._linked_cells(column, self._asked[column])) == 1:
            return cells[0]
        return self._preset.get(column, self._defaults[column])

    def _count_seats(self, count: int, changes: Mapping[str, str]) -> None:
        self._form.errors.clear()
        self._fill({**changes, "seats": str(count)})

    def _fill(self, texts: Mapping[str, str]) -> None:
        self._form.put({self._field(name).setting: text for name, text in texts.items()})

    def _follow_link(self) -> None:
        """Fill the form from the link, and say at once what is wrong with it."""
        linked, starts = self._linked, self._starts
        self._preset = self._preset_of(starts)
        if "players" in linked:
            self._starts |= self._rows(linked["players"].split(","))
        seats = range(int(starts["seats"]))
        if self._play is not None and not self.deals_at_once:
            self._field(PLAY.name).error = PLAY.refusal(self._play)
            self._seat_two_people(seats)
        self._starts |= self._change_preset(self._preset_of({**starts, **linked}), seats, lambda at: starts.get(at, ""))
        options = {name: text for name, text in linked.items() if name in self._options}
        for name, text in options.items():
            self._starts |= self._linked_fields(name, text)
        if "players" in linked:
            with self._refusal_beside_its_field():
                read_players(self.rules, self._players())
        for name, text in options.items():
            with self._refusal_beside_its_field():
                read_options(self._options, {name: text if name in self.choices.columns else self._field(name).text})

    def _seat_two_people(self, seats: range) -> None:
        bots = [field for seat in seats if self._starts.get(field := f"bot-{seat}")]
        self._starts |= dict.fromkeys(bots[: max(0, 2 - (len(seats) - len(bots)))], "")

    def _linked_fields(self, name: str, text: str) -> dict[str, str]:
        cells = self._linked_cells(name, text)
        if name not in self.choices.columns:
            return {name: cells[0]}
        cells *= int(self._starts["seats"]) if len(cells) == 1 else 1
        return {f"{name}-{seat}": cell for seat, cell in enumerate(cells)}

    def _linked_cells(self, name: str, text: str) -> list[str]:
        """An option of the link as fields spell it: one text, or in a column as many as it gives."""
        try:
            value = self._options[name].read(text)
        except ValueError:
            value = text.split(",") if name in self.choices.columns else text
        if name in self.choices.columns:
            return list(map(spelled, value))
        return [spelled(value) if isinstance(value, str | int) else text]

    @contextmanager
    def _refusal_beside_its_field(self) -> Iterator[None]:
        try:
            yield
        except BadSetup as error:
            column = "name" if error.field == "players" else error.field
            by_seat = error.seat is not None and column in self._columns
            self._field(f"{column}-{error.seat}" if by_seat else error.field).error = str(error)


def _read_remembered(record: Mapping[str, Mapping[str, object]]) -> dict[str, str]:
    values = texts(record["values"])
    if values.get("seats", "0") not in map(str, range(_MOST_ROWS + 1)):
        raise TypeError("not a number of seats")
    return values
