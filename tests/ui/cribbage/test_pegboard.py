from tests.ui.cribbage.playing import pegs
from tests.ui.driver import Driver, in_bin

BOARD = "#/cribbage/board"


def scores(tab):
    return [int(each.text) for each in tab.elements if "peg-score" in each.classes]


def pad(tab, track):
    return tab.find("id", f"track-{track}")[0].text


def win(tab, track):
    while not tab.find("data-outcome"):
        tab.play(f"peg {track} 12")
    return tab


def test_it_opens_ready_to_peg_keeps_the_screen_awake_and_comes_back_after_a_reload():
    tab = Driver(BOARD).play("peg 0 2").play("peg 1 8").play("peg 0 4")
    for each in (tab, tab.reload()):
        assert (scores(each), sorted(pegs(each, 0)), each.stays_awake) == ([6, 8], [2, 6], True)
    assert tab.announcement == "Player 1 pegs 4."


def test_any_other_score_takes_two_taps():
    for points in range(1, 30):
        tab = Driver(BOARD).press("more", 1).play(f"peg 1 {points}")
        assert (scores(tab), tab.dialog) == ([0, points], "")


def test_nineteen_is_refused_as_a_hand_and_the_dialog_stays():
    tab = Driver(BOARD).press("more", 0).type("kind", "hand").play("hand 0 19")
    assert "No hand can score 19" in tab.notice
    assert scores(tab.play("hand 0 20")) == [20, 0]


def test_count_it_for_me_calls_five_cards_and_pegs_them():
    tab = Driver(BOARD).press("count", 1).press("select", "2H").press("select", "4H")
    tab = tab.reload().press("count", 1)
    for card in ("6H", "8H", "10S"):
        tab.press("select", card)
    assert "“A flush is four.”Peg 4" in tab.dialog
    assert "No score" in tab.type("crib", "1").dialog
    tab.type("crib", "0").play("hand 1 2H 4H 6H 8H 10S")
    assert scores(tab) == [0, 4]
    assert "Pick 4 cards" in tab.press("count", 0).dialog
    assert "A flush is four" in tab.press("close").press("log").dialog


def test_the_crib_goes_round_and_undo_takes_back_any_step():
    tab = Driver(f"{BOARD}?players=A,B,C").play("deal 1").play("peg 2 3").play("deal 2")
    assert [pad(tab, track) for track in range(3)] == ["A", "B", "CCrib"]
    assert "deal 0" in tab.offered("data-move")
    tab = tab.reload().press("undo").press("undo")
    assert (scores(tab), pad(tab, 1)) == ([0, 0, 0], "BCrib")


def test_a_match_counts_each_game_once_and_a_win_can_be_taken_back():
    tab = win(Driver(f"{BOARD}?players=Ann,Bo"), 1)
    assert "Bo wins, 121 to 0. Ann is double-skunked." in tab.text
    assert (pad(tab, 1), tab.offered("data-move")) == ("Bo 1 game won", [])
    assert pad(tab.reload().press("undo"), 1) == "Bo"
    tab = win(tab.reload(), 1).press("again").reload()
    assert (scores(tab), pad(tab, 0), pad(tab, 1)) == ([0, 0], "AnnCrib 0 games won", "Bo 1 game won")
    assert pad(win(tab, 1), 1) == "Bo 2 games won"
    assert pad(tab.new_game().press("start"), 1) == "Bo"


def test_the_form_gives_names_a_third_track_and_a_game_to_61():
    tab = Driver(BOARD).press("new-game").type("name-0", "Ann").press("add-player").type("target", "61").press("start")
    assert (tab.table.players, tab.table.options["target"]) == (("Ann", "Player 2", "Player 3"), 61)
    assert "add-player" not in tab.new_game().offered("data-action")


def test_a_link_never_ends_a_game_under_way_without_asking():
    tab = Driver(BOARD).play("peg 0 2").follow(f"{BOARD}?players=C,D")
    assert tab.is_setting_up
    tab.press("start").press("confirm")
    assert (scores(tab), len(in_bin(tab.storage, "game/pegboard"))) == ([0, 0], 1)
    assert "Cribbage board: Player 1 and Player 2, after 1 move" in tab.new_game().press("open-bin").dialog


def test_a_wrong_link_or_a_damaged_save_is_explained_on_the_form():
    assert "121 or 61" in Driver(f"{BOARD}?target=100").errors["target"]
    tab = Driver(BOARD, {"game/pegboard": "{"})
    assert ("didn't open" in tab.text, tab.storage["game/pegboard"]) == (True, "{")


def test_another_tab_follows():
    tab = Driver(BOARD)
    tab.another_tab().play("peg 1 6")
    assert scores(tab.catch_up().play("peg 1 2")) == [0, 8]
