"""Each list that a game had when it was set as practice, so that its results still count after an edit."""

from engine.bingo.cards.entries import Entry, checksum, read_entries
from engine.bingo.library.records import KeptGame
from engine.storage.keys import PRACTISED, SHELF
from engine.storage.store import Store
from engine.words import searchable


def practised_lists(store: Store, kept: KeptGame) -> dict[int, tuple[Entry, ...]]:
    """Each such list, and the one that the game has now, by its checksum."""
    noted = store.load(
        PRACTISED + kept.id, lambda record: list(map(read_entries, record["lists"])), "list for practice"
    )
    return {checksum(entries): entries for entries in (*(noted or ()), kept.game.entries)}


def answers_now(then: tuple[Entry, ...], now: tuple[Entry, ...]) -> list[str]:
    """What each answer of an earlier list is in the game now. One that can't be found there stays as it was.

    It may have been respelled and kept its clue, or have only got an accent or a capital, or have been swapped.
    """
    kept, before = dict(now), dict(then)
    new = [entry for entry in now if entry.answer not in before]
    by_clue, by_letters = {clue: answer for answer, clue in new if clue}, {searchable(each): each for each, _ in new}

    def found(answer: str, clue: str | None) -> str | None:
        return by_clue.get(clue or "") or by_letters.get(searchable(answer)) or by_clue.get(answer)

    return [answer if answer in kept else found(answer, clue) or answer for answer, clue in then]


def note_practice(store: Store, kept: KeptGame) -> None:
    """A game is being set as practice. Nothing is stored of one that isn't in My games."""
    if kept.game.entries and store.get(SHELF + kept.id) is not None:
        store.save(PRACTISED + kept.id, {"lists": list(practised_lists(store, kept).values())})
