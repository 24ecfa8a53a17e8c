"""The ways in which real lists are laid out and saved, and the other readings that are offered."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine.bingo import read_word_list
from engine.bingo.wordlist import as_csv
from engine.bingo.wordlist.files.encodings import ENCODINGS
from tests.work import calls_made_by
from tools.build.files import ROOT

LISTS = Path(__file__).with_name("lists")
EXPECTED = json.loads((LISTS / "expected.json").read_bytes())
FARM = [("cow", "it moos"), ("pig", "it oinks"), ("hen", "it clucks"), ("duck", "it quacks")]
ANIMALS = [(answer, None) for answer, _ in FARM]
TERMS = [
    ("orbit", "the path of a planet."),
    ("comet", "ice with a long tail."),
    ("moon", "it goes round a planet."),
    ("star", "it shines all by itself."),
    ("crater", "a hole left by a rock."),
    ("eclipse", "one body hides another one."),
]


def read(*arguments, **switches):
    return list(read_word_list(*arguments, **switches).entries)


def others(*arguments, **switches):
    return [list(other.entries) for other in read_word_list(*arguments, **switches).others]


def farm(line, top="", entries=FARM, between="\n"):
    return top + between.join(line.format(*entry, n=number) for number, entry in enumerate(entries, 1))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_kind_is_the_first_reading_or_if_it_is_ambiguous_another(name):
    data, case = (LISTS / name).read_bytes(), EXPECTED[name]
    meant = [tuple(entry) for entry in case["entries"]]
    assert meant == read(data, name) or (case.get("ambiguous") and meant in others(data, name))


@pytest.mark.parametrize("name", EXPECTED)
def test_other_readings_are_few_and_all_differ(name):
    found = read_word_list((LISTS / name).read_bytes(), name)
    assert len({found.entries, *(other.entries for other in found.others)}) == 1 + len(found.others) <= 5
    assert not any(other.others for other in found.others)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "žlutý červený řeka kůň příliš děvče štěně hříbě"),
        ("cp1251", "школа книга ручка стол окно дверь учитель доска"),
        ("cp1252", "Bär Käse Fuß Tür Löffel Gemüse Mädchen Straße"),
        ("cp1252", "élève forêt garçon école fenêtre cœur hôpital Noël"),
        ("cp1252", "it’s don’t I’m we’re they’ll can’t o’clock she’d"),
        ("cp1252", "3×4 12÷6 20°C ½ £5 €2 5×5 10÷2"),
        ("cp1253", "γάτα σκύλος σπίτι νερό βιβλίο ήλιος θάλασσα δέντρο"),
        ("cp1254", "öğretmen kuş ağaç çiçek güneş ışık balık yağmur"),
        ("cp1255", "חתול כלב בית מים ספר שמש ילד שולחן"),
        ("cp1256", "كتاب مدرسة قلم بيت شمس ماء ولد شجرة"),
        ("cp874", "แมว หมา บ้าน น้ำ หนังสือ โรงเรียน ต้นไม้ อาหาร"),
        ("cp932", "ねこ いぬ 学校 先生 水 さかな とり うま"),
        ("cp949", "고양이 학교 선생님 사과 바다 나무 하늘 친구"),
        ("cp950", "學校 老師 學生 電腦 天氣 朋友 時間 中國"),
        ("gbk", "学校 老师 学生 电脑 天气 朋友 时间 中国"),
        ("utf-16-le", "cat dog owl hen pig cow fox ant"),
    ],
)
def test_a_file_in_a_national_encoding_is_read_rightly_with_no_warning(encoding, words):
    entries = list(zip(words.split(), "first second third fourth fifth sixth seventh eighth".split(), strict=True))
    assert read_word_list(farm("{};{}\r", entries=entries).encode(encoding), "list.csv")[:2] == (tuple(entries), ())


def test_the_runners_up_among_the_encodings_are_other_readings():
    data = "niño,boy\nárbol,tree\nlápiz,pencil\nratón,mouse".encode("cp1252")
    assert [reading[0][0] for reading in (read(data), others(data)[0])] == ["niño", "nińo"]
    assert not others(data, encoding="cp1252")
    assert not others(data.decode("cp1252").encode())


@pytest.mark.parametrize("text", ["£1\n€2\n$3", "°C\n°F", "½\n¼\n3×4", "€1,one euro\n€2,two", "é", "“a”\n“b”", "+\n-"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_short_list_of_signs_is_not_taken_for_another_encoding(text, encoding):
    assert read(text.encode(encoding)) == read(text)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_of_the_menu_can_be_named(encoding):
    word = next(
        word for word in ("猫", "кот", "γάτα", "חתול", "قط", "แมว", "고양이", "é") if word.encode(encoding, "ignore")
    )
    word = word.encode(encoding, "ignore").decode(encoding)
    assert read_word_list(f"{word}\ncat".encode(encoding), encoding=encoding)[:2] == (((word, None), ("cat", None)), ())


@pytest.mark.parametrize(
    "text",
    [
        *(farm(f"{{}}{mark}{{}}") for mark in ("\t", ",", ", ", ";", " - ", "- ", " -", "    ", "---", " ~~ ", " → ")),
        farm("{}: {}"),
        farm("{}:{}"),
        farm("{} : {}"),
        farm("{}：{}"),
        farm("{} = {}"),
        farm("{}={}"),
        farm("{}|{}"),
        farm("{} -> {}"),
        farm("{} :: {}"),
        farm("{}—{}"),
        farm("{}\u00a0-\u00a0{}"),
        farm("- **{}**: {}"),
        farm("{n}. {}: {}"),
        farm("{},\t{}"),
        farm("{} -\t{}"),
        farm("{};\t{}").replace("\t", "", 1),
        farm("{};{}", "#separator:Semicolon\n#tags:farm\n#deck:Farm\n"),
        farm("{}|{}", "#separator:Pipe\n"),
        farm('{} "{}"', "#separator:space\n"),
        farm("{1}\t{0}", "#separator:tab\n#columns:Question\tAnswer\n"),
        farm('"a#{n};"\t<b>{}</b>\t{}&nbsp;[sound:a.mp3]\tx', "#html:true\n#guid column:1\n#tags column:4\n"),
        farm("Farm,{},{}", "#separator:comma,,\n#deck column:1,,\n"),
    ],
)
def test_a_clean_list_of_clues_has_no_note_and_no_other_reading(text):
    found = read_word_list(text)
    assert (list(found.entries), found.notes, found.others) == (FARM, (), ())


@pytest.mark.parametrize(
    "typed",
    [
        ["10:30", "11:15", "1:2", "3:4"],
        ["3 + 4 = 7", "2 + 2 = 4", "2+2=?"],
        ["y - x", "2x - 3x", "9 - 2x"],
        ["3/4 - 1/4", "10 - 2 - 3", "9 - 4"],
        ["well-known", "ice-cream", "he/she", "x-ray"],
        ["don't", "can't", "I'm here"],
        ["#ff0000", "#summer", "#fun"],
        ["<b>", "<br>", "</p>", "&nbsp"],
        ["Star Wars: A New Hope", "Jaws", "Up", "Frozen", "Cars"],
        ["🐸 frog", "[image 3fa9c1d2] Gran", "🐈"],
        ["доброе утро", "добрый день", "кот"],
        ["ice cream", "hot dog", "apple pie"],
        ["July 4, 1776", "July 14, 1789", "June 6, 1944"],
        ["1st", "2nd", "3rd", "4th", "5th"],
        ["A", "a", "B", "b", "C", "c", "D", "d", "E", "e"],
        ["the bell rings early", "a pencil snaps", "someone sneezes", "the projector freezes", "a chair tips over"],
        ['"Any questions?"', "The mic fails", '"Next slide"', "A dog barks"],
    ],
)
def test_a_clean_list_of_answers_has_no_note_and_no_other_reading(typed):
    found = read_word_list("\n".join(typed))
    assert (list(found.entries), found.notes, found.others) == ([(answer, None) for answer in typed], (), ())


@pytest.mark.parametrize("lead", ["", "{n}. "])
@pytest.mark.parametrize("mark", [": ", " : ", " - ", " – "])
@pytest.mark.parametrize("answer", ["frog", "Frog", "tree frog", "лягушка"])
def test_one_clue_among_plain_answers_is_offered_as_another_reading(answer, mark, lead):
    plain = [(word, None) for word in "cat dog owl bee ant cow pig hen".split()]
    whole = [*plain[:3], (f"{answer}{mark}It hops", None), *plain[3:]]
    text = farm(lead + "{}", entries=whole)
    assert read(text) == whole
    assert others(text) == [[*plain[:3], (answer, "It hops"), *plain[3:]]]
    assert not others(text, separator="none")


@pytest.mark.parametrize(
    "text",
    [
        farm("{},{}", "EN,FR\n"),
        farm("{},{}", "english_word,english meaning\n"),
        farm("{},{},{n}0", "beast,noise,weight\n"),
        farm("{n}07,{},noun,{}", "id,word,pos,meaning\n"),
        farm("{},noun,{}"),
        farm("Farm,{},{}"),
        farm("{}\t+\t{}"),
        farm("{},{}", "kelime,anlamı\n"),
        farm("{},/{}/,{}".replace("/{}/", "/a{n}/")),
        farm("{}\t{}", "Word\tClue\nLarge\n").replace("hen", "\nSmall\nhen"),
        farm("{}\t{}", "=== Round 1 ===\n").replace("hen", "=== Round 2 ===\nhen"),
        farm("{};{}", "# From the book, page 3, second half\n// checked\n\n## Farm\n"),
        farm("{},{}\nWord,Clue", "Word,Clue\n"),
        farm("- {}: {}").replace("- hen", "\n**Birds**\n- hen"),
        farm("{},{}", "Week 1\n").replace("hen", "Week 2\nhen"),
        farm("{}: {}", "Animals of the farm\n\n"),
    ],
)
def test_what_stands_around_the_entries_is_left_out_with_a_note(text):
    found = read_word_list(text, "list.csv")
    assert list(found.entries) == FARM
    assert "eft out" in found.notes[0]


def test_a_word_over_another_script_is_a_header_but_a_language_among_languages_is_not():
    assert read("beast,sign\ncat,猫\ndog,狗\nox,牛\nhen,鸡")[0] == ("cat", "猫")
    assert read("Deutsch;German\nEnglisch;English\nRussisch;Russian")[0] == ("Deutsch", "German")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (farm("{}\n{}", entries=TERMS), TERMS),
        (farm("{}\n{}", "Space\n", TERMS), TERMS),
        (farm("{}\n{}\n"), FARM),
        (farm("{}\n\n{}\n", entries=TERMS), TERMS),
        (farm("## {}\n\n{}\n", "# Space\n\n", TERMS), TERMS),
        (farm("{n}. {}\n   - {}", entries=TERMS), TERMS),
        (farm("Word: {}\nClue: {}", entries=TERMS), TERMS),
        (farm("## {}\n{}", entries=TERMS).replace(" of a ", "\nof a "), TERMS),
        (farm("{} - {}", between=", "), FARM),
        (farm("{}: {}", between="; "), FARM),
        (farm("{},{}", between=";"), FARM),
        ("cat=gato dog=perro hen=gallina", [("cat", "gato"), ("dog", "perro"), ("hen", "gallina")]),
        (farm("{} / {}"), FARM),
        (farm("{}@{}"), FARM),
        (farm("{}，{}"), FARM),
        ("cow - it moos\npig: it oinks\nhen = it clucks\nduck\tit quacks", FARM),
        (
            "apple- red, round\nlime - green, sour\nplum– blue",
            [("apple", "red, round"), ("lime", "green, sour"), ("plum", "blue")],
        ),
        ("ice cream 冰淇淋\nlake n. 湖\nhill山", [("ice cream", "冰淇淋"), ("lake", "n. 湖"), ("hill", "山")]),
        (farm("{n}{}"), ANIMALS),
        (farm("{};{n}", "animal;weight\n"), ANIMALS),
        (
            "# of legs,how many\n#tag,a label\ncat,a pet",
            [("# of legs", "how many"), ("#tag", "a label"), ("cat", "a pet")],
        ),
        ("1. Mai\n2. Mai\n3. Mai\n4. Mai", [(f"{n}. Mai", None) for n in range(1, 5)]),
        ("1. a\t4. d\n2. b\t5. e\n3. c\t6. f", [(letter, None) for letter in "adbecf"]),
        ("1.\tan\t4.\tdo\n2.\tbe\t5.\tgo\n3.\tby\t6.\tif", [(word, None) for word in "an do be go by if".split()]),
        ("20 - 28 − 8\n9 - 17 − 8", [("20", "28 − 8"), ("9", "17 − 8")]),
        ("2 1/4: 9/4\n1 1/2: 3/2", [("2 1/4", "9/4"), ("1 1/2", "3/2")]),
        ("a - 🍎\nb - 🍌", [("a", "🍎"), ("b", "🍌")]),
        ("4 = 9 - 5\n29 = 30 - 1", [("4", "9 - 5"), ("29", "30 - 1")]),
        (farm("{} - {}", "hot - cold\nquestion - answer\n"), [("hot", "cold"), ("question", "answer"), *FARM]),
        (farm("{}", "Look\tCover\tWrite\n"), ANIMALS),
        (
            "".join(f"w{n}\n" for n in range(130)) + "fish\tpez",
            [*((f"w{n}", None) for n in range(130)), ("fish", "pez")],
        ),
        ("a b c d e f g h i", [(letter, None) for letter in "abcdefghi"]),
        ("B\tI\tN\tG\tO\na\tb\tFREE\tc\td\ne\tf\tg\th\ti", [(letter, None) for letter in "abcdefghi"]),
    ],
)
def test_a_layout_that_shows_itself_is_the_first_reading(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    ("text", "meant", "switches"),
    [
        (farm("{}-{}"), FARM, {"separator": "-"}),
        (farm("{} ({})"), FARM, {"separator": "brackets"}),
        (farm("{}.....{}"), FARM, {"separator": "dots"}),
        (farm("{}\n{}", entries=FARM * 2), FARM, {"lines": 2}),
        (farm("{}\t{}").replace("it oinks", "it\noinks"), FARM, {"wrapped": True}),
        (farm("<b>{}</b>\t{}"), FARM, {"html": True}),
        (farm("{},{}", "bête,cri\n"), FARM, {"header": True}),
        (farm("{},{}", "owl,\n"), [("owl", None), *FARM], {"header": False}),
        (farm("{n}: {}"), [(str(n), answer) for n, (answer, _) in enumerate(FARM, 1)], {"separator": "colon"}),
        (farm("{},x{n},{}"), FARM, {"columns": [0, 2]}),
        ("I = 1\nV = 5\nX = 10", [("I", "1"), ("V", "5"), ("X", "10")], {"separator": "="}),
        ("13:00 - 1 pm\n14:00 - 2 pm", [("13:00", "1 pm"), ("14:00", "2 pm")], {"separator": "dash"}),
        ("Smith, Emma\nSmith, Leo", [("Smith, Emma", None), ("Smith, Leo", None)], {"separator": "none"}),
        (farm("{} - {}", "question - pregunta\n"), [("question", "pregunta"), *FARM], {"header": False}),
        ("a,b,c\nd,e,f", [(letter, None) for letter in "abcdef"], {"columns": "all"}),
        ("a b c d\ne f g h", [(letter, None) for letter in "abcdefgh"], {"ending": "space"}),
    ],
)
def test_a_doubt_is_another_reading_and_a_switch_settles_it(text, meant, switches):
    assert meant in others(text)
    assert read(text, **switches) == meant


def test_capitals_that_count_up_may_be_initials():
    assert others("A. Adams\nB. Brown\nC. Clark")[0][0] == ("A. Adams", None)


def test_a_cloze_note_is_an_answer_with_its_gapped_sentence():
    notes = (
        "{{c1::Paris::city}} is in {{c2::France}}, not Spain.\textra\nBees make {{c1::<b>honey</b>}}.\t\ncow\tit moos"
    )
    assert read("#html:true\n" + notes) == [
        ("Paris", "___ is in France, not Spain."),
        ("France", "Paris is in ___, not Spain."),
        ("honey", "Bees make ___."),
        ("cow", "it moos"),
    ]


def test_raised_and_lowered_digits_stay_so_in_html():
    assert read("10<sup>-3</sup>\tCO<sub>2</sub>\n19<sup>th</sup>", html=True) == [("10⁻³", "CO₂"), ("19th", None)]


def test_a_very_wide_row_among_many_costs_no_quadratic_work():
    def work(size):
        rows = [f"w{n},clue {n}" for n in range(size)]
        text = "\n".join([*rows[:5], ",".join(f"c{n}" for n in range(size)), *rows[5:]])
        assert read(text, span=(1, 1)) == [("w0", "clue 0")]
        return calls_made_by(lambda: read(text, span=(1, 1)))

    assert work(4000) < 2.5 * work(2000)


def test_an_answer_may_have_several_clues():
    sums = "12,3 × 4\n12,2 × 6\n6,2 × 3\n12,3 × 4"
    assert read(sums) == [("12", "3 × 4"), ("6", "2 × 3")]
    assert read(sums, join_clues=True) == [("12", "3 × 4 | 2 × 6"), ("6", "2 × 3")]
    assert read("12: 3 × 4\n6: 2 × 3") == read(sums)
    assert read("12 - 3 × 4 | 2 × 6\n6 - 2 × 3") == read(sums, join_clues=True)


def test_a_range_or_a_pick_of_a_long_list():
    words = [f"w{number}" for number in range(1, 3001)]
    text = "\n".join(words)
    assert [answer for answer, _ in read(text, span=(2991, 4000))] == words[2990:]
    picked = [answer for answer, _ in read(text, pick=30, seed="a")]
    assert picked == [word for word in words if word in picked]
    assert len(picked) == 30
    assert read(text, pick=30, seed="a") == read(text, pick=30, seed="a") != read(text, pick=30, seed="b")


@pytest.mark.parametrize(
    ("switches", "cause"),
    [
        ({"encoding": "klingon"}, "no encoding called “klingon”"),
        ({"encoding": "zlib"}, "no encoding called"),
        ({"columns": [-1]}, "columns must be"),
        ({"columns": [7]}, "no answers"),
        ({"separator": 3}, "must be text"),
        ({"lines": 4}, "lines of an entry must be"),
        ({"span": (3, 4)}, "between 1 and 2"),
        ({"pick": 0}, "at least one"),
    ],
)
def test_a_bad_switch_is_named(switches, cause):
    with pytest.raises(ValueError, match=cause):
        read_word_list(b"cat\ndog", **switches)


def test_only_a_file_needs_the_libraries_and_numbers_need_no_reader():
    script = """
import sys
sys.modules.update(chardet=None, mammoth=None, openpyxl=None, xlfmt=None)
from engine.bingo import CardSet
from engine.bingo.caller.links import linked_game
linked_game({"cards": CardSet.create(1).code})
assert "engine.bingo.wordlist" not in sys.modules
from engine.bingo import read_word_list
assert len(read_word_list("cat, dog").entries) == 2
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_the_reader_needs_no_variety():
    script = "import sys, engine.bingo.wordlist.alternatives; assert 'engine.bingo.cards.varieties' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_an_accent_is_one_letter_however_it_was_saved():
    assert read("the\u0301\ncafe\u0301") == read("thé\ncafé")


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("12: 3 × 4, 2 × 6", "3 × 4 | 2 × 6"),
        ("12: 3x4; (1 + 1) * 6 | 24/2\n10: 2 × 5", "3x4 | (1 + 1) * 6 | 24/2"),
        ("12: 15 - 3, 14 - 2\n5: 9 - 4\n3: 9 - 6", "15 - 3 | 14 - 2"),
        ("12\t1,5 × 8, 2 × 6\n12\t2 × 6", "1,5 × 8 | 2 × 6"),
        ("12\t3, 6, 9", "3, 6, 9"),
        ("12\tx + y = 13, x - y = 11", "x + y = 13, x - y = 11"),
        ("12\tthe larger of 3 × 4, 2 × 5", "the larger of 3 × 4, 2 × 5"),
    ],
)
def test_a_list_of_sums_is_several_clues_and_other_commas_stay(text, clue):
    assert read(text, join_clues=True)[0] == ("12", clue)


def test_sums_are_set_apart_only_on_request_and_never_in_our_own_file():
    entries = read_word_list("12: 3 × 4, 2 × 6").entries
    assert entries == (("12", "3 × 4, 2 × 6"),)
    assert read_word_list(as_csv(entries), join_clues=True).entries == entries
