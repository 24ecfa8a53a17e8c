"""The lessons that a card code can name, by their row in a table. Cards are printed, so rows are only ever added.

The table stands apart from the lessons, so that making or checking a code needs none of them.
"""

from typing import NamedTuple

from engine.bingo.cards.entries import Entry, checksum
from engine.bingo.cards.varieties import Words


class LessonCards(NamedTuple):
    """A lesson's key, the `list_mark` of its answers, and its `lesson_checksum`, which a clue changes too."""

    key: str
    mark: int
    checksum: int


LESSON_CARDS = (
    LessonCards("wild-animals", 495, 0xC5DAB2F5),
    LessonCards("farm", 169, 0x6469A7E1),
    LessonCards("sea", 408, 0x8469A4FD),
    LessonCards("fruit-and-vegetables", 55, 0xBA5FC6D4),
    LessonCards("things-that-go", 311, 0xF2934248),
    LessonCards("clothes", 487, 0xB284F4FC),
    LessonCards("capitals", 21, 0x86D82A8E),
    LessonCards("small", 300, 0x5FAF5A46),
    LessonCards("letter-sounds", 247, 0xFD19D113),
    LessonCards("rhymes", 473, 0xA814949B),
    LessonCards("dolch-pre-primer", 52, 0x2570D4A5),
    LessonCards("dolch-primer", 368, 0x1CDB9F71),
    LessonCards("dolch-first-grade", 273, 0x2213473D),
    LessonCards("dolch-second-grade", 107, 0x95429CBA),
    LessonCards("dolch-third-grade", 297, 0x75369B1E),
    LessonCards("dolch-nouns", 305, 0x4B6DD279),
    LessonCards("counting-10", 359, 0x39C0FC79),
    LessonCards("counting-20", 71, 0xB2B2CE1A),
    LessonCards("addition", 187, 0x2C1E2FAD),
    LessonCards("subtraction", 44, 0xBEBAED73),
    LessonCards("times", 192, 0xDC3435D9),
    LessonCards("division", 355, 0xDEE04FC8),
    LessonCards("fractions-of", 71, 0xA44914CB),
    LessonCards("equivalent-fractions", 482, 0xB7854FA5),
    LessonCards("mixed-numbers", 148, 0x4B524987),
    LessonCards("percentages", 275, 0xCB9A0213),
    LessonCards("powers-and-roots", 48, 0xD7AF8F5B),
    LessonCards("clocks", 243, 0x132D7CD4),
    LessonCards("telling-time", 312, 0xE3A00A65),
    LessonCards("spanish-animals", 191, 0xEB230CB3),
    LessonCards("spanish-food", 347, 0xE426E98D),
    LessonCards("spanish-home-and-school", 407, 0xD0EA8C09),
    LessonCards("spanish-numbers", 67, 0x65309024),
    LessonCards("french-animals", 191, 0xEA8C0CF1),
    LessonCards("french-food", 347, 0xDC1F14A2),
    LessonCards("french-home-and-school", 407, 0x92682A14),
    LessonCards("french-numbers", 67, 0x442CB8AD),
    LessonCards("german-animals", 191, 0x4E26AEEB),
    LessonCards("german-food", 347, 0x67D2BF40),
    LessonCards("german-home-and-school", 407, 0xCF7D1501),
    LessonCards("german-numbers", 67, 0x292382F7),
    LessonCards("capitals-europe", 122, 0x38476AB3),
    LessonCards("capitals-world", 289, 0xFAB8691C),
    LessonCards("capitals-us", 463, 0xBB20AB93),
    LessonCards("meeting", 382, 0x838A44B4),
    LessonCards("road-trip", 234, 0x12ABB523),
    LessonCards("getting-to-know-you", 161, 0xE222E9D5),
    LessonCards("baby-shower", 487, 0xB669F71E),
    LessonCards("winter-holidays", 47, 0xA2EF02BE),
    LessonCards("remember-when", 243, 0x3B42B999),
)


def lesson_checksum(words: Words) -> int:
    """Of the card, what it shows, the answers and the clues. Only those tell the Spanish animals from the French."""
    return checksum([Entry(f"{words.per_card} {words.show} {words.maths}"), *words.entries])


def row_of(words: Words) -> int | None:
    """The row of the lesson that has just this list and this card, if one has."""
    wanted = lesson_checksum(words)
    return next((row for row, each in enumerate(LESSON_CARDS) if each.checksum == wanted), None)
