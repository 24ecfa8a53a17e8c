"""Who sits at a table. A player is written as a name, or as `bot:` and a level."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

from engine.errors import BadSetup, quoted
from engine.game import Game
from engine.options import whole_number
from engine.words import counted, listed

BOT_PREFIX = "bot:"
LONGEST_NAME = 60


def levels_of(rules: type[Game[Any, Any]]) -> tuple[str, ...]:
    """The levels of the bots that can play a game, weakest first."""
    return ("easy", *rules.bots)


def bot_level(player: str) -> str | None:
    """The level of a player written as `bot:expert`; None for a person."""
    prefix, level = player[: len(BOT_PREFIX)], player[len(BOT_PREFIX) :]
    return level.strip().lower() if prefix.lower() == BOT_PREFIX else None


def read_players(rules: type[Game[Any, Any]], players: Iterable[object] | None) -> tuple[str, ...]:
    """The players, trimmed and checked; or the fewest that can play, numbered."""
    if players is None:
        return tuple(f"Player {seat + 1}" for seat in range(rules.seats[0]))
    if isinstance(players, str | set | frozenset) or not isinstance(players, Iterable):
        raise BadSetup("The players must be a list of names.")
    given = list(players)
    if len(given) not in rules.seats:
        fewest, most = rules.seats[0], rules.seats[-1]
        needed = counted(most, "player") if fewest == most else f"{fewest} to {most} players"
        raise BadSetup(f"{rules.title} is for {needed}, not {len(given)}.")
    seated: list[str] = []
    for seat, player in enumerate(given):
        try:
            seated.append(read_player(rules, player, seated))
        except ValueError as error:
            raise BadSetup(str(error), "players", seat) from None
    return tuple(seated)


def read_player(rules: type[Game[Any, Any]], player: object, seated: Sequence[str]) -> str:
    """One more player, beside those who are `seated`; or `ValueError`."""
    if not isinstance(player, str):
        raise ValueError(f"A name must be text, not {quoted(player)}.")
    name = player.strip()
    if (level := bot_level(name)) is not None:
        if not rules.bots:
            raise ValueError(f"{rules.title} has no bots.")
        return BOT_PREFIX + read_level(rules, level)
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name can have at most {LONGEST_NAME} characters; this one has {len(name):,}.")
    if not _as_seen(name):
        raise ValueError(f"Player {len(seated) + 1} needs a name.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise ValueError("A name must be one line of ordinary text.")
    if _as_seen(name) in map(_as_seen, seated):
        raise ValueError(f"Two players are called {quoted(name)}. Give each a different name.")
    return name


def read_level(rules: type[Game[Any, Any]], level: str) -> str:
    """The level, if the game has such a bot."""
    if level not in levels_of(rules):
        raise ValueError(f"There is no {quoted(level)} bot. Choose {listed(levels_of(rules), 'or')}.")
    return level


@lru_cache(maxsize=512)  # Each of a hall's 200 names is compared with all before it.
def _as_seen(name: str) -> str:
    """The name without the differences that a reader would overlook."""
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).casefold().split())


def names_of(players: Sequence[str]) -> tuple[str, ...]:
    """What each player is called: a bot is "Expert bot", and a second one "Expert bot 2"."""
    taken = set(map(_as_seen, players))

    def name_bot(level: str) -> str:
        numbered = (f"{level.title()} bot" + (f" {n}" if n > 1 else "") for n in count(1))
        name = next(name for name in numbered if _as_seen(name) not in taken)
        taken.add(_as_seen(name))
        return name

    return tuple(name_bot(level) if (level := bot_level(player)) else player for player in players)


def seat_named(names: Sequence[str], typed: str) -> int | None:
    """The seat of the player whose name looks like what was typed, if any."""
    return next((seat for seat, name in enumerate(names) if _as_seen(name) == _as_seen(typed)), None)


def after_leaving(seats: str, leaver: int) -> str:
    """The seats in a choice such as "2" or "0,2", as they are numbered once the player in seat `leaver` has left.

    The leaver's own is dropped, and a word that is no seat, such as "cut", stays.
    """
    named = [(word, whole_number(word)) for word in seats.replace(",", " ").split()]
    return ",".join(word if seat is None else str(seat - (seat > leaver)) for word, seat in named if seat != leaver)
