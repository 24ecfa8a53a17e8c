"""All that the class sees and hears follows the game's language."""

import re
from string import Formatter

import pytest

from engine.bingo import CardSet, Words
from engine.bingo.lessons import LESSONS
from tests.ui.caller.practising import fill_card, tap
from tests.ui.caller.teaching import (
    FRUIT,
    PETS,
    answers,
    box,
    by_hand,
    edit,
    make_cards,
    my_games,
    play,
    start,
)
from tests.ui.caller.test_caller import call, caller, panel
from tests.ui.driver import Driver, Network, SmallStorage
from tools import translations
from tools.links import CALLER, CARD, PRACTICE, cards_link, link_to

CODES = list(translations.SOURCES)
CARDS = CardSet.create(30, "demo")
CLUES = CardSet.of(Words([(str(n), f"{n}+0") for n in range(8)], 3), 2, "demo")


def forms_of(message):
    return list(message) if isinstance(message, tuple | list) else [message]


def names_in(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(scope="module")
def messages():
    return {message.id for message in translations.messages() if message.id}


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_and_every_translation_is_used(messages, code):
    catalog = [message for message in translations.read(translations.SOURCES[code]) if message.id]
    assert {"Next ball", "Four corners", ("{count} card", "{count:,} cards")} <= messages
    assert {message.id for message in catalog} == messages, "Run python -m tools.translations"
    assert [message.id for message in catalog if message.fuzzy or not all(forms_of(message.string))] == []
    for message in catalog:
        *singular, translated = map(names_in, forms_of(message.string))
        assert translated == names_in(forms_of(message.id)[-1]), message.id
        assert all(names <= translated for names in singular), message.id


@pytest.mark.parametrize(
    ("tag", "language", "button"),
    [
        ("es-MX", "es", "Otra bola"),
        ("fr_CA", "fr", "Boule suivante"),
        ("DE", "de", "Nächste Kugel"),
        ("en-GB", "en", "Next ball"),
        ("it-IT", "en", "Next ball"),
        ("../es", "en", "Next ball"),
    ],
)
def test_a_region_counts_as_its_language_and_the_voice_keeps_it(tag, language, button):
    voices = [(each, each, True) for each in "es-ES es-MX fr-FR fr-CA de-DE en-US en-GB it-IT ../es".split()]
    tab = call(Driver(link_to(CALLER, language=tag, speak="1"), voices=voices))
    assert (tab.language, tab.find("id", "next")[0].text) == (language, button)
    assert tab.device.voices_used == ["de-DE" if tag == "DE" else tag.replace("_", "-")]


def test_a_list_is_marked_with_its_own_language_even_where_the_buttons_are_english():
    tab = call(Driver(cards_link(CALLER, CLUES) + "&language=it-IT"))
    assert [each.text for each in tab.find("lang", "it-IT")] == [tab.find("data-call")[0]["data-call"]]


def test_an_english_game_sends_for_no_translations():
    assert call(caller(balls="90", language="en-GB")).device.fetched == set()
    assert caller(language="fr").device.fetched == {"bingo-languages"}


def test_a_language_is_chosen_by_name_in_an_english_panel():
    voices = [("Paulina", "es-MX", True), ("Alice", "it-IT", True), ("Kate", "en-GB", True)]
    tab = panel(Driver(f"#{CALLER}?speak=1", voices=voices), "voice")
    assert [each.text for each in tab.find("name", "language")[0].inside] == [
        *("English", "Spanish", "French", "German"),
        *("English (United Kingdom)", "Italian (Italy)", "Spanish (Mexico)"),
    ]
    tab.type("language", "es")
    assert [each.text for each in tab.find("name", "voice")[0].inside] == ["Automatic", "Paulina"]
    assert (tab.language, tab.find("class", "dialog")[0]["lang"]) == ("es", "en")
    assert "Mis juegos" in tab.reload().text
    assert "no voice for German" in tab.type("language", "de").dialog
    assert "stay in English" in tab.type("language", "it-IT").dialog


def test_the_links_of_pupils_and_of_the_printer_carry_the_language():
    tab = caller(cards=CARDS.code, language="fr").press("open-cards")
    paper = Driver(tab.find("target", "_blank")[0]["href"])
    assert "Carton 30" in paper.text
    assert (paper.language, paper.find("lang", "fr")[0].text.count("Libre")) == ("en", 30)


def words_in(tab):
    """Each piece of text that is seen or read out, but for the parts that are marked as English."""
    pieces = set()
    for each in tab.elements:
        marked = each if "lang" in each else each.closest("lang")
        if not (marked and marked["lang"] == "en" and tab.language != "en"):
            pieces |= {each.get(name) or "" for name in ("title", "aria-label", "placeholder", "data-empty")}
            pieces |= set() if each["tag"] == "textarea" else set(each.own_words)
    return {piece for piece in (*pieces, tab.announcement) if re.search("[a-z]{2}", piece)}


def all_that_is_projected_between_calls(code):
    def opened(*storage, **facts):
        return Driver(link_to(CALLER, language=code, title="1"), *storage, **facts)

    yield (tab := opened()).press("open-menu")
    yield tab.press("open-pattern")
    yield tab.press("use-drawing")
    yield tab.press("close").press("call").press("open-pattern")
    yield tab.press("close").press("open-menu").press("again")
    yield tab.press("confirm").press("open-menu").press("full-screen")
    yield tab.press("open-check").press("use-code")
    yield tab.type("code", CLUES.code).press("use-code")
    yield tab.press("open-cards").press("make").press("enlarge")
    yield tab.press("close").press("open-share").press("enlarge")

    earlier = make_cards(tab := play("12345678", "2", language=code.replace("en", "")))
    edit(tab, "2").type("answer-0", "9")
    yield my_games(tab).go("The caller")
    play("23456789", "3", tab, language=code.replace("en", "")).press("call").press("open-check")
    yield tab.type("code", earlier).press("use-code")

    yield (frame := opened(framed=True, in_safari=True)).press("call")
    yield frame.press("open-menu").press("full-screen")
    yield frame.press("copy")
    yield opened(SmallStorage(), framed=True).press("call").press("open-history")
    yield opened(SmallStorage()).press("call")
    yield opened(network=Network(slow=["bingo-panels"])).press("open-check")
    yield opened(network=Network(broken=["bingo-panels"])).press("open-check")


def all_that_the_class_sees(code):
    def opened(link):
        return Driver(f"{link}&language={code}&title=1")

    top = ",".join(map(str, CARDS.squares(7)[:5]))
    tab = opened(link_to(CALLER, cards=CARDS.code, speak="1", seed="demo"))
    yield tab
    yield tab.press("open-history")
    yield tab.press("close").press("auto").press("speed", 7)
    yield tab.press("open-history").play("undo")
    tab = opened(link_to(CALLER, cards=CARDS.code, manual="1", calls=f"{top},75"))
    yield tab
    for number in ("0", "8", "7"):
        yield (tab if tab.dialog else tab.press("open-check")).type("card", number).press("check")
    yield tab.press("name-winners")
    yield tab.press("play-on")
    yield call(opened(cards_link(CALLER, CLUES)), 8)
    yield call(opened(cards_link(CALLER, CLUES) + "&listen=1"))
    yield opened(cards_link(CALLER, CLUES) + "&manual=1")
    yield from all_that_is_projected_between_calls(code)
    tab = opened(f"#{CARD}?cards=")
    yield tab.press("start")
    yield tab.type("cards", "AC").press("start")
    yield tab.type("cards", CARDS.code).press("start")
    yield tab.type("card", "7").press("start").press("clear")
    yield tab.press("close").press("open-pattern")
    yield tab.press("close").press("another")
    tab.press("start").press("mark").device.clock = "2027-01-04T09:00:00"
    yield tab.catch_up()
    yield tab.press("start-afresh")
    yield opened(f"#{CARD}?cards={CLUES.code}")
    yield from all_that_is_practised_or_gone_over(code)


def all_that_is_practised_or_gone_over(code):
    options, answers = f"&language={code}&title=1&seed=1", {clue: answer for answer, clue in CLUES.variety.entries}
    yield (tab := Driver(cards_link(PRACTICE, CLUES) + options))
    for _ in range(5):
        yield tap(tab, answers, right=False)
    fill_card(tab, answers)
    yield tab
    yield (tab := call(Driver(cards_link(CALLER, CLUES) + options + "&deal=1"), 8).key("h"))
    yield tab.press("open-check").type("card", "1").press("check")
    yield tab.press("open-recap")
    yield tab.press("close").press("open-share").press("enlarge")
    yield tab.press("enlarge").type("with", "practice").press("enlarge")


def test_no_english_is_left_on_a_screen_that_the_class_sees():
    for english, spanish in zip(all_that_the_class_sees("en"), all_that_the_class_sees("es"), strict=True):
        assert len(words_in(spanish)) > 5
        assert words_in(english) & words_in(spanish) <= {"Bingo", "OK"}


def test_a_refused_call_is_explained_in_the_language_of_the_game():
    tab = caller(language="es", manual="1", balls="90", calls="52")
    assert tab.type("ball", "52").press("call").notice == "52 ya ha salido."
    assert "número" in tab.type("ball", "91").press("call").notice
    tab = caller(language="es", words="a,b,c,d,e,f,g,h", size="3", calls="1,2,3,4,5,6,7,8").key(" ")
    assert tab.notice == tab.find("data-outcome")[0].text


@pytest.mark.parametrize("key", [key for key, lesson in LESSONS.items() if lesson.language != "en"])
def test_a_lessons_title_is_in_its_language_on_the_stage_and_on_the_cards(key):
    tab = my_games().type("subject", "languages").press("play", key)
    title = tab.press("open-cards").press("make").value("title")
    assert tab.title.startswith(title)
    assert not set(re.findall(r"\w{4,}", title.lower())) & set(re.findall(r"\w+", LESSONS[key].title.lower()))


def test_spanish_has_one_word_for_a_call():
    assert "llamada" not in translations.SOURCES["es"].read_text(encoding="utf-8")


SOUP = [f"{spanish}\t{english}" for spanish, english in [("la sopa", "soup"), *zip(FRUIT, PETS, strict=True)]]


def heard(tab):
    """The voices that say a clue, and then its answer."""
    tab.press("call").press("reveal")
    return tab.device.voices_used[-2:]


def test_each_side_is_spoken_in_its_own_voice_also_when_they_are_swapped_or_embedded():
    tab = play(SOUP, "Food", language="es", calling="by-ear")
    assert (heard(tab), tab.language) == (["Kate", "Mónica"], "es")
    assert heard(Driver(box(tab.press("open-share").type("with", "page"), "embed-link"))) == ["Kate", "Mónica"]
    start(edit(tab, "Food").press("swap")).press("again", "changed").press("confirm")
    assert (heard(tab), tab.language, answers(tab)[0]) == (["Mónica", "Kate"], "es", "soup")
    make_cards(tab)
    card = Driver(box(tab.press("open-cards"), "card-link") + "&card=1")
    assert (card.language, card.find("class", "handout-squares")[0]["lang"]) == ("es", "en")


def test_an_answer_with_no_clue_is_called_in_the_answers_voice():
    tab = play([*SOUP, "el pan"], tab=by_hand(), language="es", calling="spoken")
    assert tab.play("call 11").play("call 1").device.voices_used == ["Mónica", "Kate"]


def test_each_language_keeps_the_voice_that_was_chosen_for_it():
    voices = [(name, tag, True) for name, tag in zip("ABCD", ["en-GB", "en-US", "es-ES", "es-MX"], strict=True)]
    tab = play(SOUP, "Food", Driver(f"#{CALLER}", voices=voices), language="es", calling="spoken")
    panel(tab, "voice").type("voice", "B").type("second-voice", "D").press("close")
    assert heard(tab.reload()) == ["B", "D"]
    assert play(PETS, "Pets", tab, language="es", calling="spoken").press("call").device.voices_used == ["D"]
