"""The parts of a game's record that an earlier release stored otherwise. `earlier_games.py` finds whole games."""

import re
from collections.abc import Mapping

from engine.bingo.caller.settings import SPEAK, Calling
from engine.bingo.library.records import KeptGame
from engine.storage.keys import IMPORT, SHELF
from engine.storage.records import record_text, texts
from engine.storage.store import Store

ONLY_COPY = "only-copy"
"""Marks an import whose text came from an earlier release, and so may exist nowhere else."""

_WORD_OR_PICTURE = "\\w+|[\u2600-\u27bf\U0001f000-\U0001faff]"
_LAYOUT = r'(?m)^\s*\d+[.)]\s|^"Answer","Clue"'


def unfinished_import(kept: KeptGame) -> dict[str, str]:
    """A game once held the text that its list was read from. These changes make an import of it, if it has more."""
    if not (text := kept.typed.get("words", "").strip()):
        return {}
    in_entries = " ".join(cell for entry in kept.game.entries for cell in entry if cell)
    if in_entries and _words_in(re.sub(_LAYOUT, "", text)) <= _words_in(in_entries):
        return {}
    lines = {"lines": "wrapped"} if kept.typed.get("wrapped") == "1" else {}
    return {IMPORT + kept.id: record_text({"about": "", "values": {**kept.typed, **lines, ONLY_COPY: "1"}})}


def take_over_calling(store: Store, id: str, settings: Mapping[str, str]) -> None:
    """Speech and listening mode once belonged to the caller alone. The game that it was calling takes them over."""
    if (calling := Calling.of(settings)) is not Calling.SHOWN:
        record = store.load(SHELF + id, lambda record: record | {"choices": texts(record["choices"])}, "bingo game")
        if record and SPEAK.name not in record["choices"]:
            store.save(SHELF + id, record | {"choices": record["choices"] | calling.as_query()})


def _words_in(text: str) -> set[str]:
    return set(re.findall(_WORD_OR_PICTURE, text))
