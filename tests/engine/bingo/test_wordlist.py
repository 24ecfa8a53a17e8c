"""Reading and writing word lists."""

import csv
import io
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.bingo import Entry, read_word_list
from engine.bingo.cards.entries import read_entries
from engine.bingo.wordlist import as_csv
from engine.bingo.wordlist.writing import as_text

PETS = [("cat", None), ("dog", None), ("guinea pig", None)]
PAIRS = [("café", "a hot, black drink"), ("œuf", 'an "egg"'), ("thé", "tea; green or black"), ("lait", "milk")]
AWKWARD = ["C#", "2+2=?", "50%", "3.5", "-4", "1,000"]


def read(*arguments, **switches):
    return list(read_word_list(*arguments, **switches).entries)


def answers(*arguments, **switches):
    return [entry.answer for entry in read(*arguments, **switches)]


def saved(rows, separator=",", end="\r\n", quoting=csv.QUOTE_MINIMAL):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator=end, quoting=quoting).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nguinea pig",
        "\n\n cat \r\n\r\ndog\rguinea\u00a0pig\n\n",
        "cat\n\ndog\nguinea pig",
        "cat, dog, guinea pig",
        "cat,dog,guinea pig,\n",
        "cat; dog; guinea pig",
        "cat、dog、guinea pig",
        "cat\tdog\tguinea pig",
        "cat,\ndog,\nguinea pig",
        "cat,,\n,,\ndog,,\nguinea pig,,\n,,\n",
        "cat;\ndog;\nguinea pig;",
        "\tcat\t\n\tdog\t\n\tguinea pig\t",
        '"cat"\n"dog"\n"guinea\npig"',
        "• cat\n•dog\n• guinea pig",
        "- cat\n* dog\n– guinea pig",
        "1. cat\n2) dog\n(3) guinea pig",
        "1.cat\n2.dog\n3.guinea pig",
        "a) cat\nb) dog\nc) guinea pig",
        "1.\tcat\n2.\tdog\n3.\tguinea pig",
        "•\tcat\n•\tdog\n•\tguinea pig",
        "1. cat, 2. dog, 3. guinea pig",
        "Pets\n1. cat\n2. dog\n3. guinea pig",
        "Pets:\ncat\ndog\nguinea pig",
        "Pets:\ncat, dog, guinea pig",
        "Pet words\ncat, dog, guinea pig",
        "cat\n,,\ndog\n;;\nguinea pig",
        "Animals that we keep\n\ncat\ndog\nguinea pig",
        "Animal bingo\ncat\ndog\nguinea pig",
        "Week 3 spelling\ncat\ndog\nguinea pig",
        "```text\ncat\ndog\nguinea pig\n```",
        "A) cat\nB) dog\nC) guinea pig",
        "i. cat\nii. dog\niii. guinea pig",
        "1 - cat\n2 - dog\n3 - guinea pig",
        "1: cat\n2- dog\n3.- guinea pig",
        "1、cat\n2、dog\n3、guinea pig",
        "*cat\n*dog\n*guinea pig",
        "o\tcat\no\tdog\no\tguinea pig",
        "- [ ] cat\n- [x] dog\n- [ ] guinea pig",
        "**Pets**\n---\n1. **cat**\n2. **dog**\n3. **guinea pig**",
        "Here are some:\n\n1. cat\n2. dog\n3. guinea pig\n\nSay if you would like more!",
        "Large:\ncat\ndog\nSmall:\nguinea pig",
        "Pets: cat, dog, guinea pig",
        "Spelling List\ncat\ndog\nguinea pig",
        '"cat\ndog\nguinea pig"\n',
        "cat\ndog\n\u200f\nguinea pig\ncat\u200e",
        "Words\ncat\ndog\nguinea pig",
        "No.,Word\n1,cat\n2,dog\n3,guinea pig",
    ],
)
def test_answers_alone(text):
    assert read(text) == PETS


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_files_as_spreadsheets_save_them(separator, encoding, end):
    assert read(saved(PAIRS, separator, end).encode(encoding), "list.csv") == PAIRS


@pytest.mark.parametrize("filename", [None, "LIST.CSV"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "rows",
    [
        [("Answer", "Clue"), *PAIRS],
        [("word", "definition"), *PAIRS],
        [("French", "English"), *PAIRS],
        [("Breakfast",), *PAIRS],
        [("Breakfast", ""), ("", ""), ("Word", "Meaning"), *PAIRS],
        [("Breakfast",), ("Class 4",), (), ("Term", "Hint (optional)"), *PAIRS],
        [("Question", "Answer"), *((clue, answer) for answer, clue in PAIRS)],
        [("#", "Word", "Clue"), *((n, *pair) for n, pair in enumerate(PAIRS, 1))],
        [("Page", "Word", "Level", "Meaning"), *((7, answer, "A1", clue) for answer, clue in PAIRS)],
        [("", *pair, "", "") for pair in PAIRS],
        [row for pair in PAIRS for row in (pair, ("", ""))],
        [(f"{n}. {answer}", clue) for n, (answer, clue) in enumerate(PAIRS, 1)],
    ],
)
def test_what_stands_around_a_table(rows, separator, filename):
    assert read(saved(rows, separator), filename) == PAIRS


def test_every_cell_quoted_and_a_declared_separator():
    assert read(saved(PAIRS, quoting=csv.QUOTE_ALL)) == PAIRS
    assert read("sep=;\na, b;c\nd, e") == [("a, b", "c"), ("d, e", None)]


@pytest.mark.parametrize("filename", [None, "a.txt", "a.csv", "a.tsv"])
@pytest.mark.parametrize("typed", [AWKWARD, AWKWARD[::-1], ["1,000"], ["1,000", "2,500", "12,345,678"]])
def test_awkward_answers_stay_as_typed(typed, filename):
    assert read("\n".join(typed).encode(), filename) == [(answer, None) for answer in typed]


@pytest.mark.parametrize(
    "typed",
    [
        ["3,5", "2,25", "0,5"],
        ["5 - 3", "9 - 4", "7 - 1"],
        ["-ing", "-ed", "-ly"],
        ["3. Mai", "24. Dezember", "1. April"],
        ["+", "-", "*", "="],
        ['5"', '"To be" or not', '"open', "it's"],
        ["Washington, D.C.", "Paris", "Rome"],
        ["A", "a", "Co", "CO"],
        ["https://a.example", "https://b.example"],
        ["F = ma", "E = mc²", "y = 2x + 1", "x = \\frac{1}{2}"],
        ["1.", "2.", "3."],
        ["Adams", "J. Madison", "J. Monroe", "J. Tyler"],
        ["1,500 km", "2,5 kg", "3,250 m"],
        ["(1, 2)", "(3,4)", "go (went, gone)"],
        ["2**3**2", "x**2 + y**2", "x - 1", "y - 2"],
        ["שלום", "مرحبا", "می\u200cخواهم", "猫", "👩\u200d🚀", "<b>&"],
    ],
)
def test_lines_that_only_look_like_something_else(typed):
    assert answers("\n".join(typed)) == typed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (", ".join(AWKWARD), AWKWARD),
        ("1,500, 2,500, 10", ["1,500", "2,500", "10"]),
        ("cat,1,000,dog", ["cat", "1,000", "dog"]),
        ("(1, 2), go (went, gone), 3", ["(1, 2)", "go (went, gone)", "3"]),
        ("a, b, c, d\ne, f", list("abcdef")),
        ("Letters\na,b,c,d", list("abcd")),
        ("1,2,3", ["1", "2", "3"]),
        ("100,200,300,400,500", ["100", "200", "300", "400", "500"]),
        ('"a, b",c', ["a, b", "c"]),
        ("a, b, c,\nd, e, f", list("abcdef")),
    ],
)
def test_lines_of_commas(text, expected):
    assert read(text) == [(answer, None) for answer in expected]


@pytest.mark.parametrize(
    ("text", "filename", "expected"),
    [
        (
            "cat,purrs\ndog,barks\nowl,hoots\tloudly",
            "a.tsv",
            [("cat", "purrs"), ("dog", "barks"), ("owl", "hoots loudly")],
        ),
        ("word,Remarks\ncat,purrs", None, [("cat", "purrs")]),
        (
            "Week 3\ncat - purrs\nowl\ndog - barks\nhen - lays",
            None,
            [("cat", "purrs"), ("owl", None), ("dog", "barks"), ("hen", "lays")],
        ),
        ("猫 - cat\n🐕 - a dog\ngo (v.) - to move", None, [("猫", "cat"), ("🐕", "a dog"), ("go (v.)", "to move")]),
        ("1. **cat** - purrs\n2. **dog** - barks", None, [("cat", "purrs"), ("dog", "barks")]),
        ("| Word | Clue |\n|---|:-:|\n| cat | purrs |\n| dog | barks |", None, [("cat", "purrs"), ("dog", "barks")]),
        ("tea,green; black\nmilk,hot; cold", "a.csv", [("tea", "green; black"), ("milk", "hot; cold")]),
        ("Country\tCapital\nPeru\tLima", None, [("Peru", "Lima")]),
        ("Pet,Sound\ncat,mew\ndog,woof\nowl,hoot", None, [("cat", "mew"), ("dog", "woof"), ("owl", "hoot")]),
        (bytearray(b"cat\ndog,barks\nowl"), Path("a.csv"), [("cat", None), ("dog", "barks"), ("owl", None)]),
        ("cat\tpurrs", None, [("cat", "purrs")]),
        ("cat\ndog\tbarks\nowl", None, [("cat", None), ("dog", "barks"), ("owl", None)]),
        ("cat\ndog,barks\nowl", "a.csv", [("cat", None), ("dog", "barks"), ("owl", None)]),
        ("cat,purrs\n1,000\ndog,barks", None, [("cat", "purrs"), ("1,000", None), ("dog", "barks")]),
        ("1,000,ten cubed\n4,two squared", None, [("1,000", "ten cubed"), ("4", "two squared")]),
        ("3,9\n12,144", "squares.csv", [("3", "9"), ("12", "144")]),
        ("3,5;drei Komma fünf\n2,5;zwei Komma fünf", "a.csv", [("3,5", "drei Komma fünf"), ("2,5", "zwei Komma fünf")]),
        ("1\tone\n2\ttwo", None, [("1", "one"), ("2", "two")]),
        ("+\tplus\n-\tminus", None, [("+", "plus"), ("-", "minus")]),
        ("cat - purrs, softly\ndog – barks", None, [("cat", "purrs, softly"), ("dog", "barks")]),
        ("cat, small, furry\ndog, loud\nowl, wise", None, [("cat", "small, furry"), ("dog", "loud"), ("owl", "wise")]),
        ('="007",agent\n="042",answer', "a.csv", [("007", "agent"), ("042", "answer")]),
    ],
)
def test_clues(text, filename, expected):
    assert read(text, filename) == expected


def test_the_switches_overrule_each_guess():
    text = "word,clue\nParis, France"
    assert read(text) == [("Paris", "France")]
    assert read(text, header=False) == [("word", "clue"), ("Paris", "France")]
    assert read(text, swap=True) == [("France", "Paris")]
    assert answers(text, separator="none") == ["word,clue", "Paris, France"]
    assert answers(text, separator="list", header=False) == ["word", "clue", "Paris", "France"]
    assert answers("Pets\ncat", header=True, swap=True) == ["cat"]
    assert read_word_list(text)[2:4] == ("comma", True)


@pytest.mark.parametrize(
    ("data", "expected", "note"),
    [
        ("cat\ndog\ncat\nCAT", ["cat", "dog"], "kept once: “cat” and “CAT”"),
        ("café\ncafe\u0301", ["café"], "kept once"),
        ("Turkey\ta country\nturkey\ta bird\nTurkey\tagain", ["Turkey", "turkey"], "kept once: “Turkey”"),
        ("Word\ncat\ndog", ["cat", "dog"], "Line 1, “Word”, was left out"),
        ("cat\tpurrs\n\tbarks", ["cat"], "no answer: line 2"),
        ("cat\tpurrs\tx\ndog\tbarks\ty", ["cat", "dog"], "1 more column"),
        ('"open\n5"\ncat', ["open 5", "cat"], "open on line 1"),
        ("cat\ndog\nVerbs:\nrun", ["cat", "dog", "run"], "no part of the list: “Verbs:”"),
        ("cat\ndogs".encode("utf-16")[:-1], ["cat", "dog\ufffd"], "they are lost"),
    ],
)
def test_nothing_is_dropped_or_guessed_without_a_note(data, expected, note):
    found = read_word_list(data)
    assert [entry.answer for entry in found.entries] == expected
    assert [note in sentence for sentence in found.notes] == [True]


def test_a_plain_list_has_no_notes():
    assert read_word_list("\n".join(AWKWARD)).notes == ()
    assert read_word_list("cat\t\ndog\t\n").notes == ()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (" \n,,\n\t", "empty"),
        (b"PK\x03\x04" + bytes(2_000_000), "workbook.*paste"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "workbook.*paste"),
        (b"%PDF-1.7", "not plain text.*paste"),
        (b"{\\rtf1 cat}", "not plain text.*paste"),
        (random.Random(1).randbytes(500), "not plain text.*paste"),
        ("café\0\nthé\nlait".encode(), "not plain text"),
        ("Word\tClue", "no answers"),
        ("cat\n\ud800", "not plain text"),
        ("cat\n\n" + "x" * 201, "Line 3 is too long.*201.*200"),
        ("\n".join(map(str, range(1001))), "at most 1,000 entries"),
        ("a\n" * 500_000, "at most 100,000 rows"),
        ("é" * 600_000, "1 MB"),
        (b"a" * (2**20 + 1), "1 MB"),
        (None, "must be text"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        read_word_list(data)


def test_a_list_at_the_limits_is_read():
    assert len(read("".join(f"w{n},clue{',' * 500}\n" for n in range(1000)), "wide.csv")) == 1000
    assert len(read("".join(f"{n:x>200}\t{'y' * 200}\n" for n in range(1000)) + "\t\t\n" * 100_000)) == 1000


PIECES = st.sampled_from(
    [*"\"',;\t\n\r-=+@.)•1a ", "1,000", "word", "Answer", " - ", "1. ", "sep=", "é", "\ufeff", '="1"']
)
TEXTS = st.lists(PIECES, max_size=30).map("".join)


@settings(max_examples=400)
@given(TEXTS | st.text() | st.binary(), st.sampled_from([None, "a.csv"]), st.sampled_from([None, True]), st.booleans())
def test_any_input_is_refused_or_gives_valid_entries(data, filename, header, swap):
    try:
        entries = read_word_list(data, filename, header=header, swap=swap).entries
    except ValueError as refusal:
        assert type(refusal) is ValueError
        assert str(refusal).endswith(".")
    else:
        assert entries
        assert read_entries(entries) == entries


CELLS = st.lists(PIECES, min_size=1, max_size=4).map(
    lambda parts: " ".join("".join(parts).replace("\ufeff", "").split())
)


@settings(max_examples=300)
@given(st.dictionaries(CELLS.filter(bool), CELLS, min_size=1, max_size=6))
def test_what_is_written_reads_back_and_never_runs_as_a_formula(pairs):
    entries = [Entry(answer, clue or None) for answer, clue in pairs.items()]
    assert read(as_csv(entries).encode(), "list.csv") == entries
    assert read(as_text(entries)) == entries
    assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(as_csv(entries))) for cell in row)
