"""A person's bots as they are stored, and as files. docs/formats.md describes the records."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from importlib.util import decode_source
from itertools import count
from typing import Any, NamedTuple

from engine.errors import quoted
from engine.storage.bin import replaces_most
from engine.storage.keys import BOT
from engine.storage.records import record_text, texts
from engine.storage.store import Store
from engine.words import is_ordinary
from engine.workshop.ladders import LADDERS

LONGEST_NAME = 40
LONGEST_SOURCE = 100_000
LARGEST_FILE = 4 * LONGEST_SOURCE
TOO_LONG = f"A bot can have at most {LONGEST_SOURCE:,} characters."


class Bot(NamedTuple):
    """`changed` is when it was last stored, in seconds; it is 0 for a starter that nobody has touched."""

    id: str
    game: str
    name: str
    source: str
    changed: float = 0

    @property
    def filename(self) -> str:
        """What it is downloaded as."""
        return filename_for(self.name)


def filename_for(name: str) -> str:
    """It has "bot" in it, so that a bot called "random" can't stand in the way of that module."""
    stem = re.sub(r"\W+", "_", name.lower()).strip("_")
    return f"{stem}.py" if "bot" in stem.split("_") else f"{stem or 'my'}_bot.py"


def stored_bots(store: Store) -> dict[str, Bot]:
    """Every bot on the device, by its id."""
    found = (store.load(key, partial(_read, key), "bot") for key in store.keys(BOT))
    return {bot.id: bot for bot in found if bot}


def _read(key: str, record: Mapping[str, Any]) -> Bot:
    parts = texts({part: record[part] for part in ("game", "name", "source")})
    game, changed = LADDERS[parts["game"]].game, abs(record["changed"])
    return Bot(key.removeprefix(BOT), game, parts["name"], parts["source"], changed)


def keep_bot(store: Store, bot: Bot, source_before: str) -> None:
    """Store a bot. If one edit has taken most of it away, what was there goes to the bin."""
    record = {"game": bot.game, "name": bot.name, "source": bot.source, "changed": bot.changed}
    is_a_loss = source_before != LADDERS[bot.game].starter and replaces_most(source_before, bot.source)
    store.keep({**(store.copy_for_bin(BOT + bot.id) if is_a_loss else {}), BOT + bot.id: record_text(record)})


def free_name(wanted: str, others: Iterable[Bot]) -> str:
    """The name on one short line, with a number after it if another bot has it."""
    taken = {bot.name for bot in others}
    name = " ".join("".join(filter(is_ordinary, wanted)).split())[:LONGEST_NAME] or "My bot"
    stem = re.sub(r" \d+$", "", name)[: LONGEST_NAME - 4]
    return name if name not in taken else next(f"{stem} {n}" for n in count(2) if f"{stem} {n}" not in taken)


def read_source(filename: str, data: bytes) -> str:
    """The text of a Python file, read as Python reads it; or `ValueError` with the reason."""
    if len(data) > LARGEST_FILE:
        raise ValueError(f"{quoted(filename)} is too long. {TOO_LONG}")
    try:
        source = decode_source(data)
    except (SyntaxError, ValueError):
        source = "\0"
    if "\0" in source:
        raise ValueError(f"Python can't read {quoted(filename)}. A bot is a plain text file, saved as UTF-8.")
    if len(source) > LONGEST_SOURCE:
        raise ValueError(f"{quoted(filename)} is too long. {TOO_LONG}")
    if not source.strip():
        raise ValueError(f"{quoted(filename)} is empty.")
    return source


def parts_of_view_in(source: str) -> set[str]:
    """The names that follow `view.` in some source."""
    return set(re.findall(r"view\.(\w+)", source))


def likely_game(source: str, otherwise: str) -> str:
    """The game that a file seems to be for, by its words and by the parts of a view that it uses."""
    used = parts_of_view_in(source)

    def signs(game: str) -> tuple[int, bool]:
        ladder = LADDERS[game]
        known = {*dir(ladder.view), *ladder.view.__annotations__}
        return len(used & known) + sum(sign in source.lower() for sign in ladder.signs), game == otherwise

    return max(LADDERS, key=signs)
