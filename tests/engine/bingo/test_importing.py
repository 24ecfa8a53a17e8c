"""Files of every kind: encodings, workbooks, Anki's exports, and the ways in which real lists were misread."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine.bingo import read_word_list
from engine.bingo.wordlist import as_csv
from engine.bingo.wordlist.decoding import ENCODINGS
from tests.engine.bingo.workbooks import workbook
from tools.build.files import ROOT

LISTS = Path(__file__).with_name("lists")
EXPECTED = json.loads((LISTS / "expected.json").read_bytes())
MENDS = {
    "html-in-cells.txt": ("Remove HTML", {"html": True}),
    "space-before-cjk-meaning.txt": ("choose Space", {"separator": "space"}),
    "unquoted-line-break-in-clue.txt": ("Join broken lines", {"wrapped": True}),
}
LONG_TEXT = f"<sst><si><t>{'x' * 100_000}</t></si></sst>"
USED_OFTEN = "<w><sheetData>" + '<row><c t="s"><v>0</v></c></row>' * 999 + "</sheetData></w>"
FARM = [("cow", "it moos"), ("pig", "it oinks"), ("hen", "it clucks"), ("duck", "it quacks")]


def read(*arguments, **switches):
    return list(read_word_list(*arguments, **switches).entries)


def farm(line, top=""):
    return top + "\n".join(line.format(*entry, n=number) for number, entry in enumerate(FARM, 1))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_kind_is_read_rightly_or_has_a_note_that_names_its_switch(name):
    data, case = (LISTS / name).read_bytes(), EXPECTED[name]
    words, switches = ("encoding", {"encoding": case["encoding"]}) if "encoding" in case else MENDS.get(name, ("", {}))
    assert words in " ".join(read_word_list(data, name).notes)
    assert read(data, name, **switches) == [tuple(entry) for entry in case["entries"]]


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
def test_a_clean_list_of_clues_has_no_note(text):
    assert read_word_list(text)[:2] == (tuple(FARM), ())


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
    ],
)
def test_a_clean_list_of_answers_has_no_note(typed):
    assert read_word_list("\n".join(typed))[:2] == (tuple((answer, None) for answer in typed), ())


@pytest.mark.parametrize(
    "text",
    [
        farm("{},{}", "EN,FR\n"),
        farm("{},{}", "english_word,english meaning\n"),
        farm("{},{},{n}0", "beast,noise,weight\n"),
        farm("{n}07,{},noun,{}", "id,word,pos,meaning\n"),
        farm("{},noun,{}"),
        farm("Farm,{},{}"),
        farm("{}\t-\t{}"),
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
    ("text", "note", "switches", "first"),
    [
        (farm("{}/{}"), "“/”", {"separator": "/"}, FARM[0]),
        (farm("{}-{}"), "“-”", {"separator": "-"}, FARM[0]),
        (farm("{}，{}"), "“，”", {"separator": "，"}, FARM[0]),
        (farm("{}    {}"), "Space", {"separator": "space"}, FARM[0]),
        ("Tier;Englisch\nKuh;cow\nHuhn;hen", "is a heading", {"header": True}, ("Kuh", "cow")),
        ("ice cream 冰淇淋\nlake n. 湖", "Space", {"separator": "space"}, ("ice cream", "冰淇淋")),
        ("ant,bee,cat\ndog,eel,fox", "Every cell", {"columns": "all"}, ("ant", None)),
        ("cow,it moos,farm\npig,it oinks\nhen,clucks", "other columns", {"columns": [0, 1]}, FARM[0]),
    ],
)
def test_a_doubt_names_the_switch_that_settles_it(text, note, switches, first):
    assert note in " ".join(read_word_list(text).notes)
    found = read_word_list(text, **switches)
    assert (found.entries[0], found.notes[bool(switches.get("header")) :]) == (first, ())


def test_a_card_is_read_without_its_top_and_its_free_square():
    card = "B\tI\tN\tG\tO\na\tb\tFREE\tc\td"
    assert read(card) == [(letter, None) for letter in "abcd"]
    assert read(card, separator="list")[0] == ("a", None)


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
        ({"span": (3, 4)}, "between 1 and 2"),
        ({"pick": 0}, "at least one"),
    ],
)
def test_a_bad_switch_is_named(switches, cause):
    with pytest.raises(ValueError, match=cause):
        read_word_list(b"cat\ndog", **switches)


def test_a_workbooks_cells_stay_whole():
    cells = ["a, b", "c - d", 'say "e"', "f\ng", "**h**", "i: j"]
    assert read(workbook({"List": [[cell] for cell in cells]})) == [(cell.replace("\n", " "), None) for cell in cells]


def test_a_format_that_the_library_does_not_show_is_noted():
    found = read_word_list(workbook({"List": [[(0.5, 0)], [(0.25, 1)]]}, formats=[9, 12]))
    assert [entry.answer for entry in found.entries] == ["50%", "0.25"]
    assert "fractions" in found.notes[0]


def test_the_first_sheet_that_shows_anything_is_read_unless_one_is_named():
    book = workbook({"Secret": [["x"]], "Cover": [], "Farm": FARM, "Sea": [["eel"]]}, hidden=["Secret"])
    found = read_word_list(book)
    assert list(found.entries) == FARM
    assert "3 sheets, and “Farm” was read" in found.notes[0]
    assert read_word_list(book, sheet="Sea")[:2] == ((("eel", None),), ())
    with pytest.raises(ValueError, match="“Cover”, “Farm” or “Sea”, not “Sky”"):
        read_word_list(book, sheet="Sky")


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"xl/strings.xml": " " * 11_000_000}, "limit of 10 MB"),
        ({"xl/strings.xml": LONG_TEXT, "xl/worksheets/sheet1.xml": USED_OFTEN}, "limit of 10 MB"),
        ({"xl/workbook.xml": "<document/>"}, "not an .xlsx workbook"),
        ({"xl/worksheets/sheet1.xml": "<worksheet>"}, "damaged"),
    ],
    ids=["packed", "one text in many cells", "a document", "damaged"],
)
def test_a_workbook_is_refused_with_its_cause(parts, cause):
    with pytest.raises(ValueError, match=cause):
        read_word_list(workbook({"List": FARM}, parts=parts))


def test_only_a_file_needs_the_libraries_and_numbers_need_no_reader():
    script = """
import sys
sys.modules.update(charset_normalizer=None, xlsx2csv=None)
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
