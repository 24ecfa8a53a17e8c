"""Finding pictures in a text, and for a word."""

import json

import pytest

from engine.bingo import Entry
from engine.bingo.lessons import LESSONS
from engine.bingo.pictures.picture_set import LANGUAGES, bare
from tools.build.pictures import picture_tables

NOT_FOR_A_CLASS = "🖕🤬💩🔫🗡💣🏹🍺🍷🥃🚬💊💉🎰🏩🫦🔞⚰"


def test_every_picture_has_a_drawing_four_names_and_is_found_in_a_text(shipped):
    tables = {name: json.loads(table) for name, table in picture_tables().items()}
    drawings = [drawing for name, some in tables.items() if name.startswith("drawings") for drawing in some]
    assert len(set(drawings)) > 1500
    assert len(drawings) == len(tables["names.json"])
    for picture, names in tables["names.json"].items():
        assert len(names) == 4 and all(names)
        assert shipped.split(f"{picture} word") == ((picture,), "word")


@pytest.mark.parametrize(
    ("text", "pictures", "words"),
    [
        ("🐸", ["🐸"], ""),
        ("frog 🐸", ["🐸"], "frog"),
        ("🍎🍎 🍎 How many?", ["🍎"] * 3, "How many?"),
        ("☀ sun", ["☀"], "sun"),
        ("🐻‍❄️", ["🐻‍❄️"], ""),
        ("[image 0123abcd] Gran", ["[image 0123abcd]"], "Gran"),
        ("I ❤️ you", [], "I ❤️ you"),
        ("© 2020 ↔ ★", [], "© 2020 ↔ ★"),
        ("🇫🇷 France", [], "🇫🇷 France"),
        ("👍🏽", [], "👍🏽"),
    ],
)
def test_pictures_are_told_from_words(shipped, text, pictures, words):
    assert shipped.split(text) == (tuple(pictures), words)


def test_a_picture_is_said_by_its_word_or_else_by_its_name(shipped):
    assert [shipped.in_words("🐶", language) for language in ("en", "es", "de", "it")] == [
        "dog",
        "perro",
        "Hund",
        "dog",
    ]
    assert shipped.in_words("🐶 Rex") == "Rex"
    assert shipped.in_words("🍎 + 🍌") == "apple + banana"


def test_a_card_shows_the_picture_the_word_or_both(shipped):
    def shown(show):
        return [
            "".join(pictures) + words for pictures, words in shipped.on_cards(["🐸", "🦊 Reynard", "owl"], show, "fr")
        ]

    assert shown("typed") == ["🐸", "🦊Reynard", "owl"]
    assert shown("picture") == ["🐸", "🦊", "owl"]
    assert shown("word") == ["grenouille", "Reynard", "owl"]
    assert shown("both") == ["🐸grenouille", "🦊Reynard", "owl"]


@pytest.mark.parametrize(("answers", "show"), [(["🐶 dog", "🐶 puppy"], "picture"), (["🐶", "🐕", "dog"], "word")])
def test_two_squares_never_look_alike(shipped, answers, show):
    assert len(set(shipped.on_cards(answers, show))) == len(answers)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("frog", "🐸"),
        ("FROGS", "🐸"),
        ("elep", "🐘"),
        ("fire eng", "🚒"),
        ("la araña", "🕷"),
        ("arana", "🕷"),
        ("🦊", "🦊"),
    ],
)
def test_search(finder, query, first):
    assert finder.search(query)[0][0] == first


def test_a_search_may_find_nothing_or_all_that_is_offered(finder):
    assert finder.search("zzzz") == []
    assert len(finder.search("")) == 1_552


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("picture", NOT_FOR_A_CLASS)
def test_a_picture_that_is_not_for_a_class_is_never_offered_but_still_read(finder, shipped, picture, language):
    name = shipped.name(picture, language)
    for query in ("", "finger", picture, name, name[:3]):
        assert picture not in map(bare, finder.search(query, language))
    for entry in (Entry(name), Entry("zzzz", name)):
        assert picture not in finder.illustrated([entry], language)[0].answer
    assert shipped.split(f"{picture} {name}") == ((picture,), name)
    assert finder.illustrated([Entry(picture)], language) == (Entry(picture),)


@pytest.mark.parametrize(
    "query", ["weapon", "gun", "arme à feu", "alcohol", "Alkohol", "drunk", "drugs", "sexy", "mierda", "gambling"]
)
def test_a_word_that_is_not_for_a_class_finds_nothing(finder, query):
    assert finder.search(query) == []


def test_every_picture_of_a_ready_made_lesson_is_offered(finder, shipped):
    cells = [cell or "" for lesson in LESSONS.values() for entry in lesson.entries for cell in entry]
    used = {bare(picture) for cell in cells for picture in shipped.pieces(cell)[1::2]}
    assert len(used) > 100
    assert used - set(map(bare, finder.search(""))) == set()


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("en", "cat, Dogs, cherry, strawberries, the sun, red, leaves, bicycle", "🐱🐶🍒🍓☀🔴🍃🚲"),
        ("es", "el gato, manzanas, la casa, árbol", "🐱🍎🏠🌳"),
        ("fr", "le chat, l'éléphant, pain, chevaux", "🐱🐘🍞🐴"),
        ("de", "die Katze, Hunde, das Haus, Bananen", "🐱🐶🏠🍌"),
        ("en", "the, and, is, up, no, was, under, our, 12", "---------"),
        ("en", "pain, four, dog, cat", "-4🐶🐱"),
        ("en", "pain, four, chien, chat", "🍞-🐶🐱"),
    ],
)
def test_a_picture_is_suggested_for_each_word_that_has_one(finder, shipped, language, words, expected):
    entries = finder.illustrated([Entry(word) for word in words.split(", ")], language)
    assert "".join("".join(shipped.split(answer).pictures)[:1] or "-" for answer, _ in entries) == expected
    assert [shipped.split(answer).words for answer, _ in entries] == words.split(", ")


def test_suggestions_keep_what_was_chosen_use_the_clue_and_repeat_no_picture(finder):
    entries = [Entry("🐸 prince"), Entry("frog"), Entry("gatto", "cat")]
    kept, frog, cat = finder.illustrated(entries)
    assert (kept, cat) == (entries[0], ("🐱 gatto", "cat"))
    assert "🐸" not in frog.answer
