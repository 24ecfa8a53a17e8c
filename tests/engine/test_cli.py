import io
import os
import re
import signal
import socket
import subprocess
import sys

import pytest

from engine import Table, __version__
from engine.cli import main, serve

CLEAR = "\033[2J"


@pytest.fixture
def parlor(monkeypatch, capsys):
    """Runs the command with some answers, and returns its status and all that it printed."""

    def parlor(command, *answers):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{answer}\n" for answer in answers)))
        try:
            status = main(command.split())
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return parlor


def test_help_and_version(parlor):
    assert parlor("--version") == (0, f"parlor {__version__}\n")
    assert parlor("") == parlor("--help")
    assert re.findall(r"^    (\w+)", parlor("--help")[1], re.MULTILINE) == [
        "bingo",
        "gofish",
        "cribbage",
        "hanoi",
        "arena",
        "serve",
    ]


@pytest.mark.parametrize(
    ("hand", "total"),
    [("8S 7S 7C AD --starter 7H", 18), ("2h 4h 6h 8h --starter ts", 4), ("2H 4H 6H 8H --starter 10S --crib", 0)],
)
def test_one_hand_is_explained(parlor, hand, total):
    status, printed = parlor(f"cribbage score {hand}")
    assert status == 0
    assert f"] scores {total}\n" in printed
    assert sum(map(int, re.findall(r"^ +(\d+)  ", printed, re.MULTILINE))) == total


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("cribbage score 8S 7S 7C --starter 7H", "not 3"),
        ("cribbage score 8S 7S 7C 7H --starter 7H", "seven of hearts is there twice"),
        ("cribbage score 8S 7S 7C 1X --starter 7H", "“1X” is not a card"),
        ("gofish --players A", "2 to 6 players"),
        ("gofish --players A,B --rules slow", "quick, full or little"),
        ("bingo --players A --dollars=-5", "negative"),
        ("gofish --rules slow", "quick, full or little"),
        ("hanoi --disks 11", "from 3 to 10"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(parlor, command, cause):
    status, printed = parlor(command)
    assert status == 2
    assert cause in printed


def test_cribbage_deals_as_often_as_wanted_and_repeats_by_seed(parlor):
    _, printed = parlor("cribbage --seed s", "y", "what", "", "n")
    assert re.findall(r"^(\w+): \[", printed, re.MULTILINE) == ["Pone", "Dealer", "Crib"] * 3
    assert "Answer y or n." in printed
    assert parlor("--seed s cribbage", "y", "what", "", "n")[1] == printed
    assert parlor("cribbage --seed t", "y", "what", "", "n")[1] != printed


def test_an_evening_of_bingo(parlor):
    status, printed = parlor("bingo --seed s", 2, "A", "a", "B", 9, 2, 0, "", "x", "b", "n")
    assert status == 0
    for expected in ["Two players are called", "from 0 to 4", "House $51.00   Pot $1.00", "A takes $1.00", "$49.00  A"]:
        assert expected in printed
    marked, unmarked = zip(
        *(line.split("|   |") for line in printed.split("unmarked")[1].splitlines() if "|" in line), strict=True
    )
    assert "".join(marked).count("XX") >= 5
    assert "".join(unmarked).count("XX") == 1


def test_go_fish_clears_the_screen_between_people(parlor):
    table, answers, holder, hands = Table.start("gofish", ["A", "B", "C"], "s"), [], None, []
    while due := table.to_act():
        if due[0] != holder:
            answers += [""] if holder is None else ["", ""]
            hands.append(set())
        holder, move = due[0], table.suggest(due[0], "steady")
        _, target, rank = move.split()
        hands[-1] |= set(map(str, table.view(holder).hand))
        answers += ["nobody", table.names[int(target)], "Z", rank]
        table.play(holder, move)
    status, printed = parlor("gofish --players A,B,C --seed s", *answers)
    assert status == 0
    screens = printed.split(CLEAR)
    assert [set(" ".join(re.findall("Your hand: (.*)", screen)).split()) for screen in screens] == hands
    assert not any("draws the" in re.sub(".*asked for!", "", screen.split("Your hand")[0]) for screen in screens)
    assert table.log[-1].describe(table.names) in screens[-1]


def test_a_name_that_runs_right_to_left_can_be_typed_and_turns_no_line_round(parlor):
    _, printed = parlor("gofish --players A,مريم,bot:easy --seed s", "", "مريم")
    assert "Ask \u2068مريم\u2069 for which rank?" in printed


def test_bots_play_go_fish_by_themselves(parlor):
    status, printed = parlor("gofish --players bot:easy,bot:expert --rules full --seed s")
    assert (status, printed.count("lays down a book")) == (0, 13)


def test_the_little_game_of_go_fish_is_twelve_pairs(parlor):
    status, printed = parlor("gofish --players bot:easy,bot:expert --rules little --seed s")
    assert (status, printed.count("lays down a pair")) == (0, 12)


def test_hanoi_needs_no_code_of_its_own(parlor):
    _, printed = parlor("hanoi --disks 3", "hint", "ac", "move A C", "ab", "cb", "ac", "ba", "bc", "ac")
    assert "Try “move A C”" in printed
    assert "disk 2 is larger than disk 1" in printed
    assert "C: 3 2 1\nMoves: 7 (least possible: 7)\nWell done" in printed


@pytest.mark.parametrize("game", ["bingo", "gofish", "cribbage", "hanoi"])
def test_the_end_of_input_leaves_quietly(parlor, game):
    status, printed = parlor(game)
    assert (status, printed.splitlines()[-1]) == (0, "Goodbye.")


def test_ctrl_c_leaves_quietly_even_on_an_ascii_terminal():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-m", "engine", "hanoi"],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits "ignore".
        **pipes,
    ) as game:
        game.stdin.write("ünknown\n".encode())
        game.stdin.flush()
        while b"is not a move" not in (line := game.stdout.readline()):
            assert line
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (130, b"")


def test_serve_says_when_it_cannot(parlor, monkeypatch, tmp_path):
    monkeypatch.setattr(serve, "_IN_A_CHECKOUT", tmp_path)
    assert "make build" in parlor("serve")[1]
    (tmp_path / "index.html").touch()
    assert "from 0 to 65535" in parlor("serve --port 70000")[1]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Choose another with --port" in parlor(f"serve --port {taken.getsockname()[1]}")[1]


def test_help_names_the_choices(parlor):
    assert "quick, full or little; default: quick" in parlor("gofish --help")[1]


def test_a_puzzle_can_be_left(parlor):
    assert "Moved" not in parlor("hanoi", "quit", "ac")[1]


@pytest.fixture
def bot_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    return lambda source, encoding="utf-8": (tmp_path / "mybot.py").write_text(source, encoding, newline="\r\n")


def test_the_arena_shows_progress_and_shares(parlor, bot_file):
    bot_file("# Zoë's bot\ndef choose(view, moves):\n    return moves[0]\n", "utf-8-sig")
    status, printed = parlor("arena cribbage mybot.py steady --games 4 --target 61")
    assert (status, re.findall(r"Played (\d) of 4", printed)) == (0, ["2", "4"])
    assert re.findall(r"^  (\S+) +([\d.]+)%", printed, re.MULTILINE) == [("mybot.py", "0.0"), ("steady", "100.0")]


def test_the_seed_that_the_arena_names_repeats_the_fault(parlor, bot_file):
    bot_file(
        "import random\ndef choose(view, moves):\n    assert random.random() > 0.004, moves\n    return moves[0]\n"
    )
    status, printed = parlor("arena gofish easy mybot.py")
    fault, again = printed.partition("parlor: ")[2].split("To see it again, add: ")
    assert (status, fault[:30], 'File "mybot.py", line 3' in fault) == (2, "mybot.py raised AssertionError", True)
    assert "--seed arena-" in again
    assert parlor(f"arena gofish easy mybot.py {again}")[1].startswith(f"parlor: {fault}")


@pytest.mark.parametrize(
    ("source", "bots", "cause"),
    [
        ("def choose(view, moves): return 'pass'", "mybot.py easy", "mybot.py made the illegal move 'pass'"),
        ("def choose(view moves)", "mybot.py easy", "mybot.py didn't load: SyntaxError"),
        ("choose = 1", "mybot.py easy", "must define a function choose(view, moves)"),
        ("", "other.py easy", "no file or bot called “other.py”"),
        ("", "easy", "two bots or more"),
        ("", "easy easy --games 0", "The number of games"),
    ],
)
def test_the_arena_names_what_is_wrong(parlor, bot_file, source, bots, cause):
    bot_file(source)
    status, printed = parlor(f"arena cribbage {bots}")
    assert (status, cause in printed) == (2, True), printed


@pytest.mark.parametrize("by_hand", [[], [0]])
def test_a_whole_game_of_cribbage(parlor, by_hand):
    table = Table.start("cribbage", ["Ann", "bot:steady"], "s", target=61, by_hand=by_hand)
    while due := table.to_act():
        table.play(due[0], table.suggest(due[0], "steady"))
    answers = [move.partition(" ")[2].lower() for seat, move in table.history if seat == 0]
    command = "cribbage play --players Ann,bot:steady --seed s --target 61" + " --muggins" * len(by_hand)
    status, printed = parlor(command, "1X", "hint", *answers)
    assert (status, "“1X” is not a card" in printed, "Try " in printed) == (0, True, True)
    assert printed.endswith("Score: Ann {}, Steady bot {}\n".format(*table.outcome().scores))
    unseen = set(map(str, table.at(0).view(1).hand)) - set(map(str, table.at(0).view(0).hand))
    assert not unseen & set(printed.partition("Throw")[0].split())
