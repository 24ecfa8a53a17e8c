"""The keys of the store that shared code has to know, and which of them belong together. docs/formats.md has all."""

from collections.abc import Mapping

GAME = "game/"
FINISHED = "finished/"
SETUP = "setup/"
DRAFT = "draft/"
TALLY = "tally/"
CALLING = "calling/"
LIST = "list/"
HISTORY = "history/"
"""Finished games, whose keys sort from the oldest."""
SHELF = "shelf/"
"""A teacher's bingo games."""
IMPORT = DRAFT + "import/"
"""Text that is being read into one of them."""
RESULTS = "results/"
"""What pupils have handed in for one of them."""
PRACTISED = "practised/"
"""Each list that one of them had when it was set as practice."""
PROGRAMME = "programme/"
IMAGE = "image/"
BOT = "bot/"
"""The bots that were written in the workshop."""
BIN = "kept/"

_BESIDE_EACH_GAME = (FINISHED, TALLY, CALLING)
_BESIDE_ONE_GAME = {
    "cribbage/show": "game/cribbage",
    "cribbage/lesson": "game/cribbage/lesson",
    "cribbage/lesson-show": "game/cribbage/lesson",
}


def with_belongings(key: str) -> list[str]:
    """A key, and then those that go wherever it goes: a Go Fish game has its tally."""
    if key.startswith(SHELF):
        return [key, *(prefix + key.removeprefix(SHELF) for prefix in (IMPORT, RESULTS, PRACTISED))]
    if not key.startswith(GAME):
        return [key]
    own = [other for other, game in _BESIDE_ONE_GAME.items() if game == key]
    return [key, *(prefix + key.removeprefix(GAME) for prefix in _BESIDE_EACH_GAME), *own]


def things_in(items: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """Group the items under their main keys, so that a game and its tally, say, count as one thing."""
    owners = {belonging: key for key in items for belonging in with_belongings(key)[1:]}
    things: dict[str, dict[str, str]] = {}
    for key, text in items.items():
        things.setdefault(owners.get(key, key), {})[key] = text
    return things
