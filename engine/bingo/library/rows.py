"""The rows of the editor's table."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.bingo.cards.entries import BETWEEN_CLUES, Entry
from engine.bingo.library.records import KeptGame
from engine.bingo.pictures.quick_check import picture_and_words

ANSWER = -1
"""Stands for a row's answer among its cells. Its clues are counted from 0."""

_WITH_ITS_CLUES = r"(.{1,200}?)(?:: | - )(.+)"
_FROM_A_CAMERA = r"(?i)(img|dsc\w?|pxl|image|photo|picture|screen ?shot|download|untitled)s?(\W*\d.*)?|.*\d{4}.*\d.*"


class Row(NamedTuple):
    """What is typed in one row, whether it makes sense or not."""

    answer: str = ""
    clues: tuple[str, ...] = ("",)
    picture: str = ""

    @classmethod
    def of(cls, entry: Entry, *, several_clues: bool) -> "Row":
        """The row that makes an entry."""
        picture, answer = picture_and_words(entry.answer)
        clue = entry.clue or ""
        return cls(answer, tuple(clue.split(BETWEEN_CLUES)) if several_clues else (clue,), picture)

    @property
    def is_blank(self) -> bool:
        """Whether nothing is in it."""
        return not (self.picture or self.answer.strip() or "".join(self.clues).strip())

    @property
    def on_the_card(self) -> str:
        """Its picture and its answer as one text."""
        return f"{self.picture} {self.answer}".strip()

    def text(self, cell: int) -> str:
        """What is in a cell."""
        return self.answer if cell == ANSWER else self.clues[cell]

    def with_text(self, cell: int, text: str) -> "Row":
        """The row with other text in a cell."""
        if cell == ANSWER:
            return self._replace(answer=text)
        return self._replace(clues=(*self.clues[:cell], text, *self.clues[cell + 1 :]))

    def parted(self) -> "Row | None":
        """The row that was meant, if an answer and its clues seem to have been typed into one cell."""
        found = re.fullmatch(_WITH_ITS_CLUES, self.answer.strip())
        if not found or "".join(self.clues).strip():
            return None
        return Row(found[1], tuple(clue.strip() for clue in found[2].split("|")), self.picture)


def rows_of(kept: KeptGame) -> list[Row]:
    """A game's rows, with those that were left unfinished in their places."""
    rows = [Row.of(entry, several_clues=kept.game.maths or kept.game.several_clues) for entry in kept.game.entries]
    for place, is_in_game, cells in kept.unfinished:
        picture, answer, *clues = (*cells, "", "", "")[: max(len(cells), 3)]
        rows[place : place + is_in_game] = [Row(answer, tuple(clues), picture)]
    return rows


def swapped(rows: Iterable[Row]) -> list[Row]:
    """A row for each different clue, with all its answers as its clues. A row with no clue stays as it is."""
    new: dict[object, Row] = {}
    for place, row in enumerate(rows):
        clues = [clue.strip() for clue in row.clues if clue.strip()]
        if not clues:
            new[place] = row
        for clue in clues:
            picture, answer = picture_and_words(clue)
            new[clue] = Row(answer, (*(new[clue].clues if clue in new else ()), row.on_the_card), picture)
    return list(new.values())


def is_a_files_name(word: str) -> bool:
    """Whether an image's name is one that a camera or a browser gave it, and so doesn't say what it shows."""
    return bool(re.fullmatch(_FROM_A_CAMERA, word))
