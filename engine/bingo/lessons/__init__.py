"""Games that are ready to play, by subject. In none of them does a clue have two right answers.

>>> LESSONS["capitals-europe"].variety().call(1)
'Albania'
"""

from engine.bingo.cards.sets import CardSet, lesson_in
from engine.bingo.lessons import gatherings, geography, languages, picture_sets, reading, sums
from engine.bingo.lessons.lesson import Lesson
from engine.bingo.library.game import BingoGame

SUBJECTS: dict[str, tuple[Lesson, ...]] = {
    "Pictures": picture_sets.LESSONS,
    "Reading": reading.LESSONS,
    "Maths": sums.LESSONS,
    "Languages": languages.LESSONS,
    "Geography": geography.LESSONS,
    "Grown-ups": gatherings.LESSONS,
}
LESSONS = {lesson.key: lesson for lessons in SUBJECTS.values() for lesson in lessons}

_NUMBERS = (
    Lesson("75", "75-ball bingo", "Five columns under B I N G O.", (), title_for_class="", balls=75),
    Lesson("90", "90-ball bingo", "One line, two lines, then a full house.", (), title_for_class="", balls=90),
    Lesson("30", "30-ball bingo", "A short game: fill a card of nine.", (), title_for_class="", balls=30),
)
READY_MADE = {"Numbers": _NUMBERS, **SUBJECTS}
"""All that My games offers."""


def ready_made(key: str) -> Lesson | None:
    """The lesson or the game of numbers that has this key."""
    return next((each for lessons in READY_MADE.values() for each in lessons if each.key == key), None)


def game_with_cards(code: str) -> BingoGame:
    """The lesson that a code names, with those cards in play; or `ValueError`."""
    if not (key := lesson_in(code)):
        raise ValueError("That code is not for a ready-made game.")
    game = LESSONS[key].game()
    return game.with_cards(CardSet.from_code(code, game.variety))
