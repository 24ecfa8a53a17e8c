"""The results that pupils have handed in for one game, and what they add up to."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from engine.bingo import lessons
from engine.bingo.cards.entries import checksum
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.practised import answers_now, note_practice, practised_lists
from engine.bingo.library.records import KeptGame
from engine.bingo.practice.results import Result, codes_in
from engine.storage.keys import RESULTS
from engine.storage.store import Store


class Tally(NamedTuple):
    """In how many results an answer was `missed`, and in how many it was on the card."""

    answer: str
    missed: int
    met: int


class LeftOut(NamedTuple):
    """A result that doesn't count, known by its `line` in the pasted text and by the `words` before it."""

    line: int
    words: str
    list_checksum: int | None = None


class Pasted(NamedTuple):
    """The results in some pasted text."""

    counted: dict[Result, str]
    """Each with the words before it."""
    repeats: list[LeftOut]
    for_other_lists: list[LeftOut]
    damaged: list[LeftOut]


class ClassResults:
    """The results of a game as they are stored now. Only the results are kept, and none of the text around them."""

    def __init__(self, store: Store, kept: KeptGame) -> None:
        self._store, self._kept = store, kept
        lists = practised_lists(store, kept).items()
        self._lists = {key: answers_now(entries, kept.game.entries) for key, entries in lists}
        stored = store.load(
            RESULTS + kept.id, lambda record: list(map(Result.read, record["codes"])), "list of results"
        )
        self.results = list(filter(self._is_for_this_game, stored or ()))

    def sort_out(self, text: str, counted_before: Mapping[Result, str]) -> Pasted:
        """Find the results in some text.

        One that was `counted_before` the text's last edit, after the same words, is no repeat of itself.
        """
        pasted, kept = Pasted({}, [], [], []), set(self.results)
        for code, line, words in codes_in(text):
            try:
                result = Result.read(code)
            except ValueError:
                pasted.damaged.append(LeftOut(line, words))
                continue
            if not self._is_for_this_game(result):
                pasted.for_other_lists.append(LeftOut(line, words, result.list_checksum))
            elif result in pasted.counted or (result in kept and counted_before.get(result) != words):
                pasted.repeats.append(LeftOut(line, words))
            else:
                pasted.counted[result] = words
        return pasted

    def add(self, results: list[Result]) -> None:
        """Keep those of some results that aren't kept yet."""
        note_practice(self._store, self._kept)
        self.results = list(dict.fromkeys(self.results + results))
        self._store.save(RESULTS + self._kept.id, {"codes": [result.code for result in self.results]})

    def tallies(self) -> list[Tally]:
        """Each answer that anybody missed, the most missed first. Of two that tie, the one that fewer met is first."""
        missed, met = Counter[str](), Counter[str]()
        for result in self.results:
            answers = self._lists[result.list_checksum]
            missed.update(dict.fromkeys((answers[ball - 1] for ball in sorted(result.missed)), 1))
            met.update({answers[ball - 1] for ball in result.met})
        tallies = (Tally(answer, count, met[answer]) for answer, count in missed.items())
        return sorted(tallies, key=lambda tally: (-tally.missed, tally.met))

    def _is_for_this_game(self, result: Result) -> bool:
        length = len(self._lists.get(result.list_checksum, ()))
        return bool(result.met) and all(1 <= ball <= length for ball in result.met)


def hardest(tallies: list[Tally]) -> list[str]:
    """The answers that were missed at least half as often as the first."""
    return [each.answer for each in tallies if 2 * each.missed >= tallies[0].missed]


def names_of_lists(games: MyGames, results: list[LeftOut]) -> dict[str, list[LeftOut]]:
    """Results for other lists, by the name of the game here that has their list. If none has, the name is empty."""
    names: dict[int | None, str] = {}
    if results:  # This reads every game.
        names |= {checksum(lesson.entries): lesson.title for lesson in lessons.LESSONS.values()}
        names |= {checksum(kept.game.entries): kept.game.name for kept in games.games(games.listings())}
    by_name: dict[str, list[LeftOut]] = {}
    for result in results:
        by_name.setdefault(names.get(result.list_checksum, ""), []).append(result)
    return by_name
