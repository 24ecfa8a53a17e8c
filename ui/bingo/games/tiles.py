"""A game as a tile: a few of its squares, its name, and a line about it."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from engine.bingo.cards.entries import BETWEEN_CLUES, Entry
from engine.bingo.cards.sets import count_in
from engine.bingo.library.game import BingoGame, PrintedSet
from engine.bingo.library.records import KeptGame
from engine.words import counted, listed
from ui.app.device import Device
from ui.bingo.entries.fitting import font_size
from ui.bingo.entries.presenter import Presenter
from ui.widgets.caching import cached_html
from ui.widgets.controls import name

_BALLS = {75: ("B 7", "N 42", "O 66"), 90: ("11", "22", "88"), 30: ("7", "14", "28")}
_TYPICAL = 4


def sample_of(game: BingoGame) -> tuple[Entry, ...]:
    """What a tile shows: a clue and its answer, or else three answers."""
    if game.card.balls or not game.entries:
        return tuple(map(Entry, _BALLS.get(game.card.balls, ())))
    answer, clue = game.entries[min(_TYPICAL, len(game.entries) - 1)]
    if clue and game.entries[0].clue:
        return (Entry(answer, clue.split(BETWEEN_CLUES)[0]),)
    return tuple(Entry(entry.answer) for entry in game.entries[:3])


def tile(key: str, title: str, game: BingoGame, about: Sequence[str], presenter: Presenter, controls: Node) -> Element:
    """`controls` are its buttons. Its squares stay blank until pictures and maths can be drawn."""
    presenter = presenter._replace(sets_maths=presenter.sets_maths and game.maths)
    face = _face(key, title, sample_of(game), tuple(about), presenter)
    return h.article(".game-tile", id=f"game-{key}", data_game=key, aria_labelledby=f"name-{key}")[face, controls]


@cached_html
def _face(key: str, title: str, sample: tuple[Entry, ...], about: tuple[str, ...], presenter: Presenter) -> Node:
    def square(text: str, kind: str) -> Element:
        return h.span(kind)[h.span(dir="auto", style=f"--fit:{font_size(text)}")[presenter.in_box(text)]]

    squares = [[clue and square(clue, ".called"), square(answer, ".square")] for answer, clue in sample]
    return [
        h.div(".game-sample", aria_hidden="true")[presenter.is_ready and squares],
        h.div(".game-words")[h.h3(id=f"name-{key}")[name(title)], [h.p[line] for line in about if line]],
    ]


def about_own(kept: KeptGame, device: Device, *, has_import: bool) -> list[str]:
    """What tells one of the teacher's games from the next."""
    game, cards = kept.game, kept.game.cards or kept.game.outdated_cards
    size = counted(len(game.entries), "answer") if not game.card.balls else f"{game.card.balls} balls"
    received = ""
    if kept.received is not None:
        differs = f", with different {listed(kept.received)}" if kept.received else ""
        received = f"Received {device.date_at(kept.made)}{differs}"
    to_do = ["an import to finish"] * has_import + [f"{counted(len(kept.unfinished), 'row')} to mend"] * bool(
        kept.unfinished
    )
    return [
        " · ".join([size, device.date_at(kept.changed), *to_do]),
        about_set(cards, game) if cards else "",
        received,
    ]


def about_set(cards: PrintedSet, game: BingoGame) -> str:
    """A set of a game's cards in a line."""
    named = sum(map(bool, cards.names))
    parts = [counted(count_in(cards.code), "card"), counted(named, "name") if named else ""]
    return f"{cards.code}: {', '.join(filter(None, parts))}" + ("" if game.fits(cards) else ", for an earlier version")
