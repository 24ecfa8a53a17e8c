"""What each thing in the store is called, for a person. docs/formats.md lists the keys."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from engine.errors import BadSave, quoted
from engine.saves import LONGEST_SAVE, read_document, read_save
from engine.seating import names_of
from engine.storage.bin import Thing
from engine.storage.keys import IMPORT
from engine.storage.records import RECORD_FORMAT
from engine.words import counted, isolated, listed

_MOST_NAMES = 4
_NAMED_AFTER = 3
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
_KINDS = {
    "preferences": "Look and sound",
    "setup": "{game}: players and options",
    "tally": "{game}: games won",
    "draft": "Something half typed",
    "calling": "Bingo caller: speed and voice",
    "slot": "Bingo caller: which links share a game",
    "paper": "Bingo cards: the design last printed",
    "nicknames": "Bingo caller: your own calls for 90 balls",
    "list": "The word list {name}",
    "shelf": "A bingo game",
    "results": "The results that were handed in for a bingo game",
    "practised": "The lists of a bingo game that you set as practice",
    "programme": "A programme of bingo games",
    "practice": "Bingo practice",
    "image": "One of your images for bingo",
    "bot": "A bot",
    "runs": "The results of a bot",
    "ladder": "{game}: the steps passed in the workshop",
    "my-card": "The last bingo card opened",
    "marks": "The marks on bingo card {last}",
    "cribbage/records": "Cribbage: statistics and games won",
    "history": "{game}: a finished game",
    "cribbage/last-kept": "Cribbage: which game was added to the past games last",
    "cribbage/challenges": "Cribbage: friends' challenges",
    "cribbage/lesson": "Cribbage: the place in the lesson",
    "cribbage/lesson-show": "Cribbage: the place in the lesson's show",
    "cribbage/daily-show": "Cribbage: the place in the daily deal's show",
    "cribbage/show": "Cribbage: the place in the show",
}


def label(thing: Thing, titles: Mapping[str, str]) -> str:
    """What a thing is, in a few words. `titles` has what each game is called."""
    key, text = thing.key, thing.parts[thing.key]
    kind, _, rest = key.partition("/")
    game = titles.get(rest.partition("/")[0], "A game")
    if kind == "game":
        return f"{game}: {_game(text)}"
    if key.startswith(IMPORT):
        return "The text of a list that you began to import"
    if kind in _DESCRIBED:
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            return _DESCRIBED[kind](read_document(text, "record", RECORD_FORMAT, LONGEST_SAVE))
    words = _KINDS.get(key) or _KINDS.get(kind, "Something that another version saved")
    return words.format(game=game, name=quoted(rest), last=rest.rpartition("/")[2])


def time_of(thing: Thing) -> str:
    """When a thing went to the bin, as "27 Dec 2026, 10:15", if that is known."""
    time = thing.time
    if not (time and 1 <= int(time[4:6]) <= len(_MONTHS)):
        return ""
    return f"{int(time[6:8])} {_MONTHS[int(time[4:6]) - 1]} {time[:4]}, {time[8:10]}:{time[10:12]}"


def _bingo_game(record: Mapping[str, Any]) -> str:
    choices, entries, sets = record["choices"], record["entries"], record["sets"]
    begins = re.sub(r"\[image \w+\] ?", "", ", ".join(entry[0] for entry in entries[:_NAMED_AFTER]))
    title = choices.get("title") or (f"{choices['balls']}-ball bingo" if "balls" in choices else f"{begins}…")
    parts = [entries and counted(len(entries), "answer"), sets and f"{counted(len(sets), 'set')} of cards"]
    return f"The bingo game {quoted(title)}" + (f", with {listed(filter(None, parts))}" if any(parts) else "")


def _programme(record: Mapping[str, Any]) -> str:
    title, wins = record["title"].strip(), sum(len(item["wins"]) for item in record["items"])
    parts = [counted(len(record["items"]), "game"), *[counted(wins, "win")] * bool(wins)]
    return f"The programme {quoted(title)}, with {listed(parts)}" if title else f"A programme with {listed(parts)}"


def _practice(record: Mapping[str, Any]) -> str:
    return f"Your practice of {quoted(record['title'])}"


def _image(record: Mapping[str, Any]) -> str:
    return f"The image {quoted(record['name'])}"


def _bot(record: Mapping[str, Any]) -> str:
    return f"The bot {quoted(record['name'])}, with {counted(len(record['source'].splitlines()), 'line')}"


def _past_game(record: Mapping[str, Any]) -> str:
    names = names_of(list(map(str, record["players"][:_MOST_NAMES])))
    scores = (f"{isolated(name)} {score:d}" for name, score in zip(names, record["scores"], strict=True))
    return f"A game of cribbage: {', '.join(scores)}"


def _game(text: str) -> str:
    try:
        save = read_save(text)
    except BadSave:
        return "a game that didn't open"
    if not 1 < len(save.players) <= _MOST_NAMES:
        return f"a game at move {len(save.moves):,}"
    return f"{listed(map(isolated, names_of(list(map(str, save.players)))))}, after {counted(len(save.moves), 'move')}"


_DESCRIBED: Mapping[str, Callable[[Mapping[str, Any]], str]] = {
    "shelf": _bingo_game,
    "programme": _programme,
    "practice": _practice,
    "image": _image,
    "bot": _bot,
    "history": _past_game,
}
