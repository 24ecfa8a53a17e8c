"""The ready-made lessons. A clue's meaning is worked out here, apart from the code that wrote it."""

import json
import re
import unicodedata
from fractions import Fraction
from pathlib import Path

import pytest

from engine import Table
from engine.bingo import CardSet, Words, read_word_list
from engine.bingo.cards.lesson_codes import lesson_checksum
from engine.bingo.cards.sets import lesson_in, list_mark
from engine.bingo.lessons import LESSONS, SUBJECTS, game_with_cards
from engine.bingo.wordlist.writing import as_text

HOURS = "one two three four five six seven eight nine ten eleven twelve".split()
SOUND_ALIKE = (
    "to two too, right write, no know, for four, be bee, by buy, ate eight, there their, would wood, new knew, "
    "are our, red read, one won, see sea, here hear, blue blew, I eye, which witch, flower flour, bear bare"
).lower()


def calls(lesson):
    variety = lesson.variety()
    return [(clue, variety.label(ball)) for ball in variety.balls for clue in variety.clues(ball)]


def assert_one_right_answer(lesson, is_right):
    answers = [entry.answer for entry in lesson.entries]
    for clue, meant in calls(lesson):
        assert [answer for answer in answers if is_right(clue, answer)] == [meant], clue


def test_there_are_lessons_enough_each_with_a_name_of_its_own():
    assert len({lesson.title for lesson in LESSONS.values()}) == sum(map(len, SUBJECTS.values())) >= 30


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_plays_can_be_edited_and_no_two_calls_look_or_sound_alike(lesson, shipped):
    assert Table("caller", None, None, lesson.variety().options()).view(None).variety.entries == lesson.entries
    assert read_word_list(as_text(lesson.entries)).entries == lesson.entries
    alike = {word: words for words in SOUND_ALIKE.split(", ") for word in words.split()}
    seen = {clue.casefold(): answer for clue, answer in calls(lesson)}
    assert len(seen) == len(calls(lesson))
    if not re.match("counting|telling", lesson.key):  # These are questions about a picture.
        heard = [shipped.in_words(clue, lesson.language).casefold() for clue in seen]
        assert len({alike.get(words, words) for words in heard}) == len(heard)
    for text in (text for entry in lesson.entries for text in entry if text):
        words = "".join(shipped.pieces(text)[::2])
        assert "So" not in map(unicodedata.category, words), f"{text} has an emoji with no picture"


def test_the_code_on_a_lessons_printed_cards_opens_them_for_ever():
    """Each sample has a lesson, a code, and how its last card begins."""
    lines = Path(__file__).with_name("lesson-codes.jsonl").read_text(encoding="utf-8").splitlines()
    for key, code, begins in map(json.loads, lines):
        game = game_with_cards(code)
        cards = CardSet.from_code(code, game.variety)
        assert game.entries == LESSONS[key].entries
        assert [cards.variety.label(ball) for ball in cards.squares(30) if ball][:4] == begins
    assert len(lines) == len(LESSONS)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_new_cards_of_a_lesson_name_it_unless_they_have_a_seed(lesson):
    words = lesson.variety()
    row = f'LessonCards("{lesson.key}", {list_mark(words)}, 0x{lesson_checksum(words):08X})'
    assert lesson_in(CardSet.of(words, 30).resized(7).code) == lesson.key, f"lesson_codes.py needs {row}"
    assert lesson_in(CardSet.of(words, 30, "seed").code) == ""


def test_a_lessons_code_takes_other_clues_but_no_other_answers():
    farm = LESSONS["farm"].variety()
    code = CardSet.of(farm, 30).code
    assert CardSet.from_code(code, Words([(each, "a clue") for each in farm.answers], 3)).code == code
    with pytest.raises(ValueError, match="another word list"):
        CardSet.from_code(code, LESSONS["sea"].variety())


def worth(text):
    """The exact value of a sum, a fraction, a heap of things or a time, in hours."""
    if text.endswith("How many?"):
        return len(text.split()[0])
    if unicodedata.name(text[0]).startswith("CLOCK FACE"):
        hour, minutes = re.split("[ -]", unicodedata.name(text[0]).lower())[2:]
        return HOURS.index(hour) + 1 + Fraction(minutes == "thirty", 2)
    if words := re.fullmatch("(half past )?([a-z]+)( o'clock)?", text):
        return HOURS.index(words[2]) + 1 + Fraction(bool(words[1]), 2)
    if root := re.fullmatch(r"(sq|cb)rt\((\d+)\)", text):
        return next(n for n in range(99) if n ** (2 if root[1] == "sq" else 3) == int(root[2]))
    for typed, meant in {
        r"(\d) (\d)": r"\1+\2",
        ":(..)": r"+\1/60",
        "×|of": "*",
        "÷": "/",
        "−": "-",
        r"\^": "**",
        "%": "/100",
    }.items():
        text = re.sub(typed, meant, text)
    return eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", text))


SUMS = [
    *SUBJECTS["Maths"],
    *(LESSONS["times"].adjusted({"tables": tables}) for tables in (",".join(map(str, range(1, 26))), "7", "2,5,10")),
]


@pytest.mark.parametrize("lesson", SUMS, ids=lambda lesson: lesson.key)
def test_each_sum_has_exactly_one_right_answer(lesson):
    values = {text: worth(text) for call in calls(lesson) for text in call}
    assert_one_right_answer(lesson, lambda clue, answer: values[clue] == values[answer])


def test_each_picture_starts_with_exactly_one_of_the_sounds(shipped):
    assert_one_right_answer(LESSONS["letter-sounds"], lambda clue, answer: shipped.name(clue)[0] in answer.split())


def test_no_picture_of_a_sound_has_a_common_name_with_another_sound():
    doubtful = "🧊 cube, 🧃 drink, 🐇 bunny, 🍉 melon, 🎻 guitar, 🐐 sheep, 🦆 bird, 🥚 oval, 🫙 bottle, 👖 trousers"
    assert [clue for _, clue in LESSONS["letter-sounds"].entries if clue in doubtful] == []


def test_both_of_two_words_that_sound_alike_have_an_example():
    for key, lesson in LESSONS.items():
        clues = {answer.lower(): clue for answer, clue in lesson.entries if key.startswith("dolch")}
        for words in SOUND_ALIKE.split(", "):
            if len(together := clues.keys() & words.split()) > 1:
                assert all(clues[word] and clues[word].count(word) == 2 for word in together), together


def test_each_word_rhymes_with_exactly_one_picture():
    def ending(text):
        return re.search("[aeiou].*", text.split()[-1])[0]

    assert_one_right_answer(LESSONS["rhymes"], lambda clue, answer: ending(clue) == ending(answer))


def test_the_dolch_lists_are_whole():
    levels = [lesson.entries for key, lesson in LESSONS.items() if key.startswith("dolch")]
    assert list(map(len, levels)) == [40, 52, 41, 46, 41, 95]
    assert len({entry.answer for level in levels for entry in level}) == 220 + 95
