"""The lessons that a card code can name, by their row in a table. Cards are printed, so rows are only ever added.

The table stands apart from the lessons, so that making or checking a code needs none of them.
"""

from typing import NamedTuple

from engine.bingo.cards.entries import checksum
from engine.bingo.cards.varieties import Words


class LessonCards(NamedTuple):
    """A lesson's key, the `list_mark` of its answers, and its `lesson_checksum`, which a clue changes too."""

    key: str
    mark: int
    checksum: int


LESSON_CARDS = (
    LessonCards("wild-animals", 495, 0x55828B59),
    LessonCards("farm", 169, 0x307F42B0),
    LessonCards("sea", 408, 0x1DC650A5),
    LessonCards("fruit-and-vegetables", 55, 0x33DAE791),
    LessonCards("things-that-go", 311, 0x4E6963EF),
    LessonCards("clothes", 487, 0xBCC88CE7),
    LessonCards("capitals", 21, 0x6532A1B3),
    LessonCards("small", 300, 0xBC45D17B),
    LessonCards("letter-sounds", 247, 0xB2DF1DDD),
    LessonCards("rhymes", 473, 0xE3DA8817),
    LessonCards("dolch-pre-primer", 52, 0x335A17D8),
    LessonCards("dolch-primer", 368, 0x805DB564),
    LessonCards("dolch-first-grade", 273, 0xDE86107D),
    LessonCards("dolch-second-grade", 107, 0x0E37F363),
    LessonCards("dolch-third-grade", 297, 0x765442F9),
    LessonCards("dolch-nouns", 305, 0x64A0043C),
    LessonCards("counting-10", 359, 0xA2CA287A),
    LessonCards("counting-20", 71, 0x0DDE0728),
    LessonCards("addition", 187, 0x1D8A9FD4),
    LessonCards("subtraction", 44, 0x6D1FF3D6),
    LessonCards("times", 192, 0x4FB0CD2E),
    LessonCards("division", 355, 0xDDCC18F0),
    LessonCards("fractions-of", 71, 0x42A78282),
    LessonCards("equivalent-fractions", 482, 0xBA780BA7),
    LessonCards("mixed-numbers", 148, 0xE19CF881),
    LessonCards("percentages", 275, 0x9A82B773),
    LessonCards("powers-and-roots", 48, 0x9C01FEF1),
    LessonCards("clocks", 243, 0x8CDEE7BD),
    LessonCards("telling-time", 312, 0x70580979),
    LessonCards("spanish-animals", 191, 0x8D7B0C30),
    LessonCards("spanish-food", 347, 0x3EE11F24),
    LessonCards("spanish-home-and-school", 407, 0x2B006BE3),
    LessonCards("spanish-numbers", 67, 0xF151A0C2),
    LessonCards("french-animals", 191, 0x2190BBC7),
    LessonCards("french-food", 347, 0x5ADC68DB),
    LessonCards("french-home-and-school", 407, 0x6CE01D9A),
    LessonCards("french-numbers", 67, 0x4EDE6C36),
    LessonCards("german-animals", 191, 0xD4D939BC),
    LessonCards("german-food", 347, 0xFD2D2817),
    LessonCards("german-home-and-school", 407, 0xE1EF61BC),
    LessonCards("german-numbers", 67, 0x22A4A620),
    LessonCards("capitals-europe", 122, 0x0144C12A),
    LessonCards("capitals-world", 289, 0xBB1DFB8D),
    LessonCards("capitals-us", 463, 0x6A01D598),
    LessonCards("meeting", 382, 0x95F9722F),
    LessonCards("road-trip", 234, 0x9F359432),
    LessonCards("getting-to-know-you", 161, 0xAABBC598),
    LessonCards("baby-shower", 487, 0x66EAAC01),
    LessonCards("winter-holidays", 47, 0x84BB7C04),
    LessonCards("remember-when", 243, 0x64AFB51B),
)


def lesson_checksum(words: Words) -> int:
    """Of the card, the answers and the clues. The Spanish animals and the French differ only in their clues."""
    return checksum(words.entries, words.per_card)


def row_of(words: Words) -> int | None:
    """The row of the lesson that has just this list and this card, if one has."""
    wanted = lesson_checksum(words)
    return next((row for row, each in enumerate(LESSON_CARDS) if each.checksum == wanted), None)
