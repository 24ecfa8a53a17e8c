import pytest

from engine.arena import Arena
from engine.bot_files import load_bot
from engine.workshop import trial
from engine.workshop.bots import filename_for, likely_game, read_source
from engine.workshop.ladders import LADDERS
from engine.workshop.reports import Trial
from engine.workshop.runs import Rival, Run
from engine.workshop.watching import Replay

CHOOSE = "def choose(view, moves):\n    "


def played(source, game="gofish", rival="easy", rival_source="", games=4):
    level = "" if rival_source else rival
    run = Run("id", Rival(rival, rival, level, rival_source), Trial(game, source, level, rival_source, games, "s"))
    run.hear("\n".join(trial.Playing(run.trial.as_text()).reports()))
    return run


@pytest.mark.parametrize("game", LADDERS)
@pytest.mark.parametrize("games", [1, 7, 20])
def test_a_run_has_the_arenas_figure_even_for_a_bot_with_chance_and_a_memory(game, games):
    source = (
        f"import random\nturns = [random.randrange(9)]\n{CHOOSE}turns.append(1); return moves[sum(turns) % len(moves)]"
    )
    run = played(source, game, "steady", games=games)
    assert run.share == Arena(game, [load_bot(source, "bot.py"), "steady"]).run(games, "s")[0]
    assert (run.ending is not None, run.curve[run.total]) == (True, run.share)


@pytest.mark.parametrize("game", LADDERS)
def test_a_replay_shows_each_turn_as_the_bot_met_it(game):
    run = played(
        CHOOSE + "print(view.seat, view.hand, moves); return moves[-1]",
        game,
        rival_source=CHOOSE + "print('rival'); return moves[0]",
    )
    assert [recording.seat for recording in run.games] == [0, 1, 0, 1]
    for recording in run.games:
        replay = Replay(run, recording)
        assert len(replay.turns) == len(recording.printed) > 0
        for turn in replay.turns:
            assert (turn.printed, turn.move) == (f"{turn.view.seat} {turn.view.hand} {turn.moves}\n", turn.moves[-1])
        assert (replay.seat in replay.table.outcome().winners) == bool(recording.won)


def test_a_replay_tells_only_what_the_bot_could_know():
    run = played(LADDERS["gofish"].starter)
    story = [sentence for turn in Replay(run, run.games[0]).turns for sentence in turn.story]
    assert "Easy bot draws a card." in story
    assert not [each for each in story if each.startswith("Easy bot draws the") and "asked for" not in each]


def test_a_flood_of_printing_is_cut_short_and_changes_no_result(monkeypatch):
    monkeypatch.setattr(trial, "MOST_PRINTED_IN_A_RUN", 10_000)
    run = played(CHOOSE + "print('é' * 100_000); return moves[0]")
    printed = [text for recording in run.games for text in recording.printed]
    assert printed[0] == "é" * 1000 + "\n… and more, which was not kept."
    assert sum(text.count("é") for text in printed) == 5_000
    assert run.share == played(CHOOSE + "return moves[0]").share


def test_a_bot_can_do_what_a_script_does():
    source = """from __future__ import annotations
import dataclasses, sys
sys.stdout.reconfigure(line_buffering=True)
@dataclasses.dataclass
class Plan:
    move: str
def choose(view, moves):
    print(__file__, file=sys.stderr)
    return Plan(moves[0]).move
if __name__ == "__main__":
    raise SystemExit
"""
    assert played(source).games[0].printed[0] == "bot.py\n"


@pytest.mark.parametrize(
    ("source", "lines", "words", "quote"),
    [
        (CHOOSE + "if moves\n        pass", [2], "can't read this line", "SyntaxError: expected ':'"),
        (CHOOSE + "x = 1\n  y = 2", [3], "spaces at the start", "IndentationError"),
        ("x = 1\nimport nothing_of_the_kind", [2], "can't be imported", "nothing_of_the_kind"),
        ("def pick(moves):\n    return moves[99]\n" + CHOOSE + "return pick(moves)", [2, 4], "no item", "IndexError"),
        ("import random\n" + CHOOSE + "return random.choice([])", [3], "no item", "empty sequence"),
        ("from engine.cards import parse_cards\n" + CHOOSE + "parse_cards('X')", [3], "can't use", "not a card"),
        (CHOOSE + "return view.hands", [2], "before the dot", "'hands'"),
        (CHOOSE + "return choose(view, moves)", [2], "calls itself", "RecursionError"),
        (CHOOSE + "raise SystemExit", [2], "ends the program", "SystemExit"),
        (CHOOSE + "raise Exception('x' * 10**6)", [2], "raised an error", "xxx…"),
        ("def choose(view):\n    pass", [], "must take two things", "TypeError"),
        ("choose = 1", [], "needs a function called choose", ""),
        (CHOOSE + "pass", [2], "returned nothing", ""),
        (CHOOSE + "return view.asks()[0]", [2], "returned Ask(target=1, rank=", ""),
        (
            CHOOSE + "if view.stock < 40:\n        return 'ask 0 A'\n    return moves[0]",
            [3],
            "'ask 0 A', which is not a legal move",
            "",
        ),
    ],
)
def test_a_fault_has_its_line_and_plain_words(source, lines, words, quote):
    run = played(source)
    assert (run.ending, run.fault.lines, run.is_rivals_fault) == ("fault", lines, False)
    assert words in run.fault.words
    assert quote in run.fault.quote
    assert "arena" not in repr(run.fault)


def test_a_fault_comes_with_the_turn_that_caused_it():
    run = played(CHOOSE + "print(view.stock); return moves[0] if view.stock > 35 or not view.seat else 1 / 0")
    turn = Replay(run, run.unfinished).turns[-1]
    assert (turn.view.seat, turn.move, turn.printed) == (1, None, f"{turn.view.stock}\n")
    assert turn.view.stock <= 35


def test_a_stall_has_the_bots_line_and_what_it_printed_until_a_game_ends(monkeypatch):
    source = "import sys\n" + CHOOSE + "print('busy')\n    sys.break_in()\n    return moves[0]"
    run = Run("id", Rival("easy", "easy", "easy"), Trial("gofish", source, "easy", "", 2, "s"))
    playing, stalls = trial.Playing(run.trial.as_text()), []
    monkeypatch.setattr("sys.break_in", lambda: stalls.append(playing.stall()), raising=False)
    reports = list(playing.reports())
    run.hear(stalls[0])
    assert (run.trouble.lines, run.trouble.printed, run.ending, playing.stall()) == ([4], "busy\n", None, None)
    run.hear("\n".join(reports))
    assert (run.trouble, len(run.games)) == (None, 2)


@pytest.mark.parametrize("rival", ["1 / 0", CHOOSE + "1 / 0"])
def test_a_rivals_fault_is_the_rivals(rival):
    run = played(LADDERS["gofish"].starter, rival_source=rival)
    assert (run.is_rivals_fault, run.fault.words) == (True, "This divides by zero.")


def test_a_script_with_no_bot_in_it_still_shows_what_it_printed():
    assert played("print('Hello')").fault.printed == "Hello\n"


@pytest.mark.parametrize("saved", ["x = 'é'\ny", "\ufeffx = 'é'\r\ny", "x = 'é'\ry"])
def test_a_file_is_read_however_its_lines_end(saved):
    assert read_source("bot.py", saved.encode()) == "x = 'é'\ny"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        ("x = 1\n\nx = 'é'".encode("cp1252"), "saved as UTF-8"),
        ("x = 1".encode("utf-16"), "saved as UTF-8"),
        (b"PK\x03\x04\x00", "plain text"),
        (b"#" * 100_001, "at most 100,000 characters"),
        ("é".encode() * 200_000 + b"\xc3", "at most 100,000 characters"),
    ],
    ids=range(6),
)
def test_a_file_that_python_would_not_read_is_refused(data, cause):
    with pytest.raises(ValueError, match=f"“bot.py”.*{cause}"):
        read_source("bot.py", data)


@pytest.mark.parametrize("otherwise", LADDERS)
def test_a_files_game_is_told_from_its_text(otherwise):
    for game, ladder in LADDERS.items():
        assert {likely_game(step.answer, otherwise) for step in ladder.steps} == {game}
    assert likely_game("view.own_crib", otherwise) == "cribbage"
    assert likely_game("moves[0].startswith('discard')", otherwise) == "cribbage"
    assert likely_game("view.hand", otherwise) == otherwise


def test_no_file_is_named_after_a_module_or_a_path():
    names = ["random", "My Go Fish bot", "../..", "Zoë 2"]
    assert list(map(filename_for, names)) == ["random_bot.py", "my_go_fish_bot.py", "my_bot.py", "zoë_2_bot.py"]
