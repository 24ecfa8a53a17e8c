"""A game in the editor: its rows, every way to change them, and the way back. Each change is stored at once."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.bingo.cards.entries import BETWEEN_CLUES, MOST_ENTRIES, Entry
from engine.bingo.library.game import BingoGame
from engine.bingo.library.marks import CheckedRows
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.open_game import Change, OpenGame
from engine.bingo.library.records import KeptGame
from engine.bingo.library.rows import Row, rows_of, swapped
from engine.bingo.pictures.quick_check import picture_and_words
from engine.forms import is_a_list

_MOST_STEPS = 200
_WORTH_KEEPING = 3
_OVERTAKEN = "This list was changed in another tab too. That version is in the bin."


class _Step(NamedTuple):
    game: BingoGame
    rows: tuple[Row, ...]


class Editing(OpenGame):
    """`rows` may have bad cells and blank rows, and `game` has the entries that they make."""

    def __init__(self, games: MyGames, kept: KeptGame, on_stored: Callable[[KeptGame], object] | None = None) -> None:
        super().__init__(games, kept, on_stored)
        self._earlier, self._later = list[_Step](), list[_Step]()
        self._typing_in: Hashable = None
        self._wordless: set[str] = set()
        """The pictures that were in the game with no word when it was opened."""
        if kept.typed and games.has_import(kept):
            self._keep(kept)
        self._take_rows()

    def _take_rows(self) -> None:
        self.rows = tuple(rows_of(self.kept))
        self._wordless |= {answer for answer, _ in self.game.entries if not picture_and_words(answer)[1]}
        self.checked = CheckedRows(self.rows, self._wordless)
        self._fullest = self.kept

    def row(self, place: int) -> Row:
        """The row at a place. Past the last there is always a blank one."""
        return self.rows[place] if place < len(self.rows) else Row()

    # Changing the rows

    def type(self, place: int, cell: int, text: str) -> None:
        """Put text in a cell. A run of typing in one cell is one step back."""
        self._put(place, [self.row(place).with_text(cell, text)], typing_in=(place, cell))

    def add_row(self, place: int) -> None:
        """See that there is a blank row at a place."""
        if not self.row(place).is_blank:
            self._put(place, [Row(), self.row(place)])

    def add_clue(self, place: int) -> int:
        """See that a row ends in a blank clue, and return that cell."""
        if (row := self.row(place)).clues[-1].strip():
            self._put(place, [row._replace(clues=(*row.clues, ""))])
        return len(self.row(place).clues) - 1

    def remove_row(self, place: int) -> None:
        """Take a row out."""
        self._put(place, [])

    def put_row(self, place: int, row: Row) -> None:
        """Put a row in place of another, or after the last."""
        self._put(place, [row])

    def add_entries(self, entries: Iterable[Entry], place: int | None = None) -> int:
        """Add a row for each entry that isn't there yet, and return how many. They fill a blank row at `place`.

        More than a game has room for is a `ValueError`.
        """
        there = {*self.rows, *(row._replace(picture="") for row in self.rows)}
        new = [row for row in self._rows_for(entries) if row not in there]
        if len(new) > (room := max(MOST_ENTRIES - sum(not row.is_blank for row in self.rows), 0)):
            raise ValueError(
                f"A game can have {MOST_ENTRIES:,} answers, so there is room for {room:,} more, not {len(new):,}."
            )
        if place is None:
            place = max((at + 1 for at, row in enumerate(self.rows) if not row.is_blank), default=0)
        if new:
            self._put(place, new if self.row(place).is_blank else [self.row(place), *new])
        return len(new)

    def replace_entries(self, entries: Iterable[Entry]) -> None:
        """Put other entries in place of the whole list, which goes to the bin."""
        self._step(self.game, self._rows_for(entries), bins=True)

    def fill_clues(self, place: int, clues: Sequence[str]) -> bool:
        """Give each row from a place on its first clue, if there are rows enough, and say whether there were."""
        if place + len(clues) > len(self.rows) or any(map(is_a_list, clues)):
            return False
        rows = [self.row(at).with_text(0, clue) for at, clue in enumerate(clues, place)]
        self._step(self.game, (*self.rows[:place], *rows, *self.rows[place + len(rows) :]), bins=self.game.has_clues)
        return True

    def give_pictures(self, illustrated: Sequence[Entry]) -> None:
        """Take over the pictures that have been suggested for the `checked` entries."""
        rows = list(self.rows)
        for (place, old), new in zip(self.checked.entries.items(), illustrated, strict=True):
            if new != old:
                rows[place] = Row.of(new, several_clues=False)._replace(clues=rows[place].clues)
        self._step(self.game, rows)

    def swap(self) -> None:
        """Exchange answers and clues, with their languages."""
        self._step(replace(self.game, languages=self.game.languages.swapped()), swapped(self.rows))

    def choose(self, how: Change, typing_in: Hashable = None) -> None:
        """Change something other than the list, as a step that can be undone."""
        self._step(how(self.game), self.rows, typing_in=typing_in)

    def note_import(self) -> None:
        """An import has begun or ended. A game with nothing else in it is kept for just so long."""
        if (self.games.has_import(self.kept) and not self.is_kept) or (self.is_kept and not self.game.entries):
            self.change(lambda game: game)

    # The way back

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to take back."""
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        """Whether a step that was taken back can be taken again."""
        return bool(self._later)

    def undo(self) -> None:
        """Take the last step back. Cards that were made meanwhile stay."""
        self._move(self._earlier, self._later)

    def redo(self) -> None:
        """Take again the step that was last taken back."""
        self._move(self._later, self._earlier)

    def back_to_the_cards(self) -> None:
        """Undo whatever keeps the cards that are out from matching."""
        if not (cards := self.game.outdated_cards):
            return
        if any(step.game.fits(cards) for step in self._earlier):
            while self._earlier and not self.game.fits(cards):
                self.undo()
        else:
            game = self.game.as_dealt(cards.entries, cards.card)
            self._step(game, rows_of(KeptGame("", game)), bins=True)

    def catch_up(self) -> bool:
        """Show another tab's version, if there is one. Undo then leads back to this one."""
        before = self.kept
        if not super().catch_up():
            return False
        if _edited_part(self.kept) != _edited_part(before):
            self._earlier.append(_Step(before.game, self.rows))
            self._typing_in = None
            self._take_rows()
        return True

    def _move(self, source: list[_Step], target: list[_Step]) -> None:
        if source:
            target.append(_Step(self.game, self.rows))
            self._typing_in = None
            self._store(*source.pop())

    def _put(self, place: int, rows: Sequence[Row], typing_in: Hashable = None) -> None:
        self._step(self.game, (*self.rows[:place], *rows, *self.rows[place + 1 :]), typing_in=typing_in)

    def _rows_for(self, entries: Iterable[Entry]) -> list[Row]:
        return [Row.of(entry, several_clues=BETWEEN_CLUES in (entry.clue or "")) for entry in entries]

    def _step(self, game: BingoGame, rows: Sequence[Row], *, typing_in: Hashable = None, bins: bool = False) -> None:
        if typing_in is None or typing_in != self._typing_in:
            self._earlier = [*self._earlier[1 - _MOST_STEPS :], _Step(self.game, self.rows)]
        self._typing_in, self._later = typing_in, []
        self._store(game, tuple(rows), bins=bins)

    def _store(self, game: BingoGame, rows: tuple[Row, ...], *, bins: bool = False) -> None:
        """Another tab may have changed the game unnoticed. Its cards stay, and its list goes to the bin."""
        before, binned = self.kept, dict[str, str]()
        if self._read_stored() and _list_of(self.kept) != _list_of(before):
            binned = self.games.copy_for_bin(self.kept)
            self.games.store.warn(_OVERTAKEN)
        self.rows, self.checked = rows, CheckedRows(rows, self._wordless)
        entries, several_clues = tuple(self.checked.entries.values()), self.checked.several_clues
        several_clues &= not game.maths  # With maths it goes without saying.
        game = replace(
            game, entries=entries, several_clues=several_clues, sets=self.game.sets, code=self.game.code
        ).settled()
        binned = binned or self._copy_if_much_is_lost(len(entries), bins=bins)
        self._keep(self.kept._replace(game=game, unfinished=tuple(self.checked.unfinished)), binned)
        if binned or len(entries) >= len(self._fullest.game.entries):
            self._fullest = self.kept

    def _copy_if_much_is_lost(self, left: int, *, bins: bool) -> dict[str, str]:
        """Undo ends with the page, so a list that is replaced, or half deleted, goes to the bin as well."""
        if bins and self.is_kept and self.game.entries:
            return self.games.copy_for_bin(self.kept)
        fullest = len(self._fullest.game.entries)
        is_halved = fullest >= _WORTH_KEEPING and 2 * left < fullest and not self._later
        return self.games.copy_for_bin(self._fullest) if is_halved else {}


def _edited_part(kept: KeptGame) -> object:
    return replace(kept.game, sets=(), code="", pattern=""), kept.unfinished


def _list_of(kept: KeptGame) -> object:
    return kept.game.entries, kept.unfinished
