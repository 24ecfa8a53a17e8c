"""Add pictures reads a list as a whole, and would rather give a word no picture than a wrong one."""

import unicodedata

import pytest

from engine.bingo import Entry
from engine.bingo.lessons import LESSONS
from engine.bingo.pictures.picture_set import LANGUAGES, bare
from engine.bingo.pictures.topics import TOPICS

# Each word is followed by the picture that it should get, if any.
LISTS = {
    "en": """
        red🔴, orange🟠, yellow🟡, green🟢, blue🔵, purple🟣, pink🩷, grey
        RED🔴, ORANGE🟠, BLUE🔵
        red🔴, blue🔵, green🟢, black⚫, white⚪, peach, olive, lime, rose, chocolate
        apple🍎, orange🍊, banana🍌, pear🍐, peach🍑, lime🍋‍🟩, kiwi🥝, plum
        pear🍐, orange, red🔴
        cat🐱, orange🍊, bus🚌, hat👒
        run🏃, jump, saw, eat, watch, fly, ring, train, bear, swim🏊, cook🧑‍🍳
        watch, fly, ring, train, bear
        whisper, stumble, gallop, watch, duck
        went, saw, came, ate, rose, dove, flew
        watches, flies, runs🏃, eats, trains
        to watch, to fish, to run🏃, to hammer
        the, saw, was, said, they, blue🔵, can, fly, dog🐶
        hammer🔨, saw🪚, screwdriver🪛, drill, nail, wrench🔧
        a saw🪚, a watch⌚, a fly🪰
        watch⌚, ring💍, train🚂, bear🐻, apple🍎, house🏠, cat🐱, book📖
        fly🪰, ant🐜, bee🐝, cricket🦗, worm🪱
        head, hand✋, foot🦶, eye👁, nose👃, palm, calf, heart🫀, mouth👄
        ball⚽, bat, racket, goal, tennis🎾, cricket🏏
        bat🦇, owl🦉, fox🦊, mouse🐭, duck🦆, seal🦭, turkey🦃
        cat🐱, hat👒, bat🦇, mat, rat🐀
        keyboard⌨, mouse🖱, screen, printer🖨, window, cookie, bug, cloud, web
        piano🎹, drum🥁, triangle, guitar🎸, flute🪈
        circle⭕, triangle🔺, square🟦, diamond🔷, kite, oval
        France, Turkey, Spain, China
        heavy, light, big, short, sweet, hot🥵
        Rose, Leo, Ben, Olive, Mia
        Austin, Phoenix, Denver
        plus➕, minus➖, times, square, root
        bake, chop, fry, toast, boil
        past, present, future
        hates, cares, tubes, capes, stares
        foxes🦊, tomatoes🍅, knives🔪, buses🚌, glove🧤
    """,
    "es": """
        rojo🔴, naranja🟠, rosa🩷, verde🟢, café🟤, gris
        manzana🍎, naranja🍊, plátano🍌, limón🍋
        rosa🌹, tulipán🌷, girasol🌻, margarita
        moño, trenza, peine, pelo
        MOÑO, NIÑO👦, ÁRBOL🌳
        mono🐵, león🦁, ratón🐭, llama🦙
        arbol🌳, leon🦁, platano🍌, ARANA🕷
        leones🦁, delfines🐬, lápices✏, árboles🌳
        cabeza, mano✋, muñeca, pie🦶, brazo
        pelota, muñeca🪆, cometa🪁, tren🚂
        teclado⌨, ratón🖱, pantalla, ventana
        de, te, sobre, con, el, para
        mamá, papá, abuela👵, hermano
        lápiz✏, hoja📄, goma, libro📖
    """,
    "fr": """
        rouge🔴, orange🟠, rose🩷, marron🟤, vert🟢, argent
        pomme🍎, orange🍊, pêche🍑, avocat🥑, poire🍐
        médecin🧑‍⚕, avocat, boulanger, pompier🧑‍🚒
        mais, ou, et, dans, de, des
        maïs🌽, thé🍵, péché, pâté
        ELEPHANT🐘, ECOLE🏫, gateau🍰, oeuf🥚
        Ecole🏫, gâteau🍰, Etoile⭐
        père, fils, mère, frère
        clavier⌨, souris🖱, écran
        cahier, tableau, stylo🖊, feuille📄, règle📏
        lit, porte, montre, mange, est, suis, vais
        lit🛏, porte🚪, chaise🪑, table
        lion🦁, chat🐱, souris🐭
    """,
    "de": """
        rot🔴, orange🟠, grün🟢, weiß⚪, grau
        Apfel🍎, Orange🍊, Birne🍐, Kirsche🍒
        Küche, Bad, Tür🚪, Bett🛏
        Küche
        Küchen, Türen🚪
        KUCHE, BAD, TUR🚪
        Kuchen🍰, Käse🧀, Brot🍞
        Baer🐻, Loewe🦁, Kaese🧀
        Bar, Sage, Hütte🛖
        Äpfel🍎, Bäume🌳, Bücher📖, Kühe🐮, Mäuse🐭, Vögel🐦, Kinder🧒
        fliegen, reisen, essen, laufen🏃, grillen, laden
        Fliegen🪰, Bienen🐝, Ameisen🐜
        zehn🔟, elf, zwölf
        Tastatur⌨, Maus🖱, Bildschirm
        Arzt🧑‍⚕, Fischer, Schäfer, Bäcker
    """,
}


def pictures(finder, shipped, entries, language="en"):
    return [bare("".join(shipped.split(answer).pictures)) for answer, _ in finder.illustrated(entries, language)]


@pytest.mark.parametrize(
    ("language", "line"),
    [(language, line.strip()) for language in LISTS for line in LISTS[language].strip().split("\n")],
)
def test_each_word_gets_the_picture_that_its_list_means(finder, shipped, language, line):
    words = ["".join(each for each in item if each.isalpha() or each == " ") for item in line.split(", ")]
    for game_language in (language, "en"):
        found = pictures(finder, shipped, list(map(Entry, words)), game_language)
        assert ", ".join(map(str.__add__, words, found)) == line


def test_an_accent_counts_when_it_is_typed_apart_from_its_letter(finder, shipped):
    entries = [Entry(unicodedata.normalize("NFD", word)) for word in ("moño", "león")]
    assert pictures(finder, shipped, entries, "es") == ["", "🦁"]


def test_a_translation_settles_which_is_meant(finder, shipped):
    entries = [Entry("bat", "murciélago"), Entry("ball", "pelota"), Entry("racket", "raqueta"), Entry("fly", "volar")]
    assert pictures(finder, shipped, entries) == ["🦇", "⚽", "", ""]


def test_words_that_have_a_picture_already_still_say_what_the_list_is_about(finder, shipped):
    assert pictures(finder, shipped, [Entry("🔴 red"), Entry("🔵 blue"), Entry("orange")])[-1] == "🟠"


def test_sight_words_get_no_things_but_dolchs_nouns_do(finder, shipped):
    def pictured(key):
        entries = LESSONS[key].entries
        return {entry.answer for entry, each in zip(entries, pictures(finder, shipped, entries), strict=True) if each}

    levels = [key for key in LESSONS if key.startswith("dolch") and key != "dolch-nouns"]
    assert set().union(*map(pictured, levels)).isdisjoint({"saw", "fly", "pick", "light", "well", "can"})
    assert pictured("dolch-nouns") >= {"bear", "duck", "ring", "watch", "water", "window", "box", "chicken"}


def test_the_topics_name_only_pictures_that_are_offered(finder):
    words = [word for topic in TOPICS.values() for each in LANGUAGES for word in getattr(topic, each).split()]
    named = {word.partition("=")[2] for word in words} | {p for each in TOPICS.values() for p in each.pictures.split()}
    assert set(map(bare, named)) - set(map(bare, finder.search(""))) == {""}
