"""What each thing in the store is called, for a person. docs/formats.md lists the keys."""

from contextlib import suppress

from engine import BadSave
from engine.errors import quoted
from engine.saves import LONGEST_SAVE, read_document, read_save
from engine.seating import names_of
from engine.words import counted, listed
from ui.app.store import RECORD_FORMAT
from ui.pages.home import EXTRAS, TILES

_TITLES = {tile.game: tile.title for tile in (*TILES, *EXTRAS)}
_MOST_NAMES = 4
_KINDS = {
    "preferences": "Look and sound",
    "setup": "{game}: players and options",
    "tally": "{game}: games won",
    "draft": "Something half typed",
    "calling": "Bingo caller: speed and voice",
    "paper": "Bingo cards: the design last printed",
    "nicknames": "Bingo caller: your own calls for 90 balls",
    "list": "The word list {name}",
    "image": "One of your images for bingo",
    "my-card": "The last bingo card opened",
    "marks": "The marks on bingo card {last}",
    "cribbage/records": "Cribbage: statistics and games won",
    "history": "{game}: a finished game",
    "cribbage/last-kept": "Cribbage: which game was kept last",
    "cribbage/challenges": "Cribbage: friends' challenges",
    "cribbage/lesson": "Cribbage: the place in the lesson",
    "cribbage/lesson-show": "Cribbage: the place in the lesson's show",
    "cribbage/daily-show": "Cribbage: the place in the daily deal's show",
    "cribbage/show": "Cribbage: the place in the show",
}


def label(key: str, text: str) -> str:
    """What `text` is, given the key that it belongs under."""
    kind, _, rest = key.partition("/")
    game = _TITLES.get(rest.partition("/")[0], "A game")
    if kind == "game":
        return f"{game}: {_game(text)}"
    if kind == "shelf":
        return _bingo_game(text)
    words = _KINDS.get(key) or _KINDS.get(kind, "Something that another version saved")
    return words.format(game=game, name=quoted(rest), last=rest.rpartition("/")[2])


def _bingo_game(text: str) -> str:
    with suppress(ValueError, TypeError, LookupError):
        if title := read_document(text, "bingo game", RECORD_FORMAT, LONGEST_SAVE)["choices"]["title"]:
            return f"The bingo game {quoted(title)}"
    return "A bingo game from your shelf"


def _game(text: str) -> str:
    try:
        save = read_save(text)
    except BadSave:
        return "a game that didn't open"
    if not 1 < len(save.players) <= _MOST_NAMES:
        return f"a game at move {len(save.moves):,}"
    return f"{listed(names_of(list(map(str, save.players))))}, after {counted(len(save.moves), 'move')}"
