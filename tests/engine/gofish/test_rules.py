import pytest

from engine import BadSetup, IllegalMove
from engine.cards import KING, QUEEN, Deck, PlayingCard, parse_cards
from engine.gofish import GoFish, Player
from tests.engine.gofish.rigging import NAMES, dealt, position, story

both_rules = pytest.mark.parametrize("rules", ["quick", "full"])


def hands(game):
    return [str(player.hand) for player in game.players]


def test_a_player_keeps_the_hand_in_order_and_hands_over_a_whole_rank():
    player = Player("Ann", parse_cards("7S KD 7H"))
    player.add_card(PlayingCard.parse("2C"))
    assert str(player.hand) == "[2C, 7H, 7S, KD]"
    assert player.hand_over(7) == tuple(parse_cards("7H 7S"))
    assert player.hand_over(7) == ()
    assert repr(player) == "<Player Ann holding [2C, KD]>"


@pytest.mark.parametrize(("size", "ranks", "left"), [(4, [7], "[9C, 9D, 9H]"), (2, [7, 7, 9], "[9H]")])
def test_a_player_lays_down_whole_books_only(size, ranks, left):
    player = Player("Ann", parse_cards("7S 7H 7C 7D 9H 9C 9D"))
    assert player.lay_down_books(size) == player.books
    assert [book[0].rank for book in player.books] == ranks
    assert str(player.hand) == left


@pytest.mark.parametrize(("rules", "sizes"), [("quick", [5, 5, 5, 5, 5]), ("full", [7, 7, 5, 5, 5])])
def test_the_deal(rules, sizes):
    for seats, size in enumerate(sizes, 2):
        game = GoFish(NAMES[:seats], Deck(), rules=rules)
        assert [len(player.hand) for player in game.players] == [size] * seats
        assert (len(game.deck), game.turn, game.winners()) == (52 - size * seats, 0, [])


def test_a_game_shuffles_its_own_deck_and_seats_the_players_given():
    ann = Player("Ann")
    games = [GoFish([ann, "Bo"]), GoFish(["Ann", "Bo"])]
    assert games[0].players[0] is ann
    assert list(games[0].deck) != list(games[1].deck)


def test_a_book_in_the_deal_is_laid_down_at_once():
    game = dealt("2H 3H 4H 5H 6H", "9H 9D 9C 9S KD", stock="QH")
    assert story(game.events)[-1] == "B lays down a book of nines."
    assert (hands(game)[1], game.scores(), game.turn) == ("[KD]", (0, 1), 0)


@both_rules
def test_a_catch_takes_every_card_of_the_rank_and_goes_again(rules):
    game = position("7H 2C", "7S 7D KD", stock="QH 3D", rules=rules)
    assert story(game.take_turn(1, 7)) == ["A asks B for sevens.", "B gives A two sevens."]
    assert (hands(game), game.turn, len(game.deck)) == (["[2C, 7D, 7H, 7S]", "[KD]"], 0, 2)


@both_rules
def test_drawing_the_rank_asked_for_shows_it_and_goes_again(rules):
    game = position("7H", "KD", stock="7S 3D", rules=rules)
    drew = game.take_turn(1, 7)[-1]
    assert story([drew.seen_by(1)]) == ["A draws the seven of spades: just what was asked for!"]
    assert game.turn == 0


@pytest.mark.parametrize(("rules", "next_seat"), [("quick", 2), ("full", 1)])
def test_any_other_draw_is_secret_and_ends_the_turn(rules, next_seat):
    game = position("7H", "KD", "QD", stock="2S 3D", rules=rules)
    drew = game.take_turn(2, 7)[2]
    assert story(drew.seen_by(seat) for seat in (0, 2, None)) == [
        "A draws the two of spades.",
        *["A draws a card."] * 2,
    ]
    assert game.turn == next_seat


@both_rules
def test_a_draw_that_completes_another_book_still_ends_the_turn(rules):
    game = position("7H 2H 2D 2C", "KD", stock="2S 3D", rules=rules)
    assert story(game.take_turn(1, 7))[-2:] == ["A lays down a book of twos.", "It is B's turn."]


def test_quick_ends_with_the_last_card_of_the_stock_even_if_it_is_lucky():
    game = position("7H 7D 7C 2C", "KD", stock="7S")
    assert story(game.take_turn(1, 7))[-1] == "The pond is empty. A wins with 1 book."
    assert (game.is_over(), game.winners()) == (True, game.players[:1])


def test_quick_ends_when_the_target_is_emptied_and_a_tie_is_shared():
    game = position("7H 2C", "7S", stock="3D 4D")
    assert story(game.take_turn(1, 7))[-1] == "A hand is empty. A and B share the win with 0 books each."
    assert (game.winners(), len(game.deck)) == (game.players, 2)


def test_quick_counts_the_book_made_from_the_last_cards_of_a_hand():
    game = position("7H 7D 7C 2C", "7S", stock="3D 4D")
    game.take_turn(1, 7)
    assert (game.is_over(), game.scores()) == (True, (1, 0))


def test_quick_ends_when_a_book_empties_the_askers_hand():
    game = position("7H 7D 7C", "7S KD", stock="3D 4D")
    game.take_turn(1, 7)
    assert (game.is_over(), hands(game)) == (True, ["[]", "[KD]"])


def test_full_refills_each_empty_hand_and_the_asker_goes_again():
    game = position("7H 7D 7C", "7S", stock="3D 4D 5D", rules="full")
    refills = [event for event in game.take_turn(1, 7) if event.seen_by(None) != event]
    assert story(event.seen_by(0) for event in refills) == [
        "B has no cards left and draws a card.",
        "A has no cards left and draws the four of diamonds.",
    ]
    assert (hands(game), game.turn) == (["[4D]", "[3D]"], 0)


def test_full_gives_the_last_card_to_the_hand_that_emptied_first():
    game = position("7H 7D 7C", "7S", "3H 3C 3S", stock="3D", rules="full")
    assert story(game.take_turn(1, 7))[-2:] == ["A is out of cards.", "It is B's turn."]
    assert hands(game)[:2] == ["[]", "[3D]"]


def test_full_passes_the_turn_on_a_miss_with_no_stock_and_skips_those_who_are_out():
    game = position("7H", "", "KD", "7S", rules="full")
    assert story(game.take_turn(2, 7)) == ["A asks C for sevens.", "C has no sevens: go fish!", "It is C's turn."]


def test_full_ends_when_the_last_book_is_down():
    game = position("7H 7D", "7S 7C", rules="full")
    assert story(game.take_turn(1, 7))[-1] == "All the cards are down. A wins with 1 book."


def test_full_goes_on_for_as_long_as_players_repeat_a_miss():
    game = position("7H KH", "2D QD", "7S 2S", rules="full")
    for _ in range(50):
        for target, rank in [(1, KING), (2, QUEEN), (0, 2)]:
            game.take_turn(target, rank)
    assert (game.is_over(), game.turn) == (False, 0)


def test_pairs_are_laid_down_from_the_deal_a_catch_and_a_draw():
    game = dealt("2H 2D 2C 5H 6H", "9H 9D 9C 9S 5D", stock="KH QH 6D JH", pairs=True)
    assert (hands(game), game.scores()) == (["[2H, 5H, 6H]", "[5D]"], (1, 2))
    game.take_turn(1, 2)
    assert story(game.take_turn(0, 5))[-2:] == ["B lays down a pair of fives.", "A hand is empty. B wins with 3 pairs."]


@pytest.mark.parametrize(
    ("target", "rank", "reason"),
    [
        (0, 7, "can't ask yourself"),
        (1, 7, "B has no cards"),
        (2, 6, "You have no sixes"),
        (3, 7, "no seat “3”"),
        (-1, 7, "no seat “-1”"),
        (2, 14, "“14” is not a rank"),
    ],
)
def test_a_refused_ask_gives_its_reason_and_changes_nothing(target, rank, reason):
    game = position("7H", "", "7S", rules="full")
    before = hands(game), list(game.events)
    with pytest.raises(IllegalMove, match=reason):
        game.take_turn(target, rank)
    assert (hands(game), game.events) == before


def test_nobody_asks_after_the_end():
    with pytest.raises(IllegalMove, match="The game is over"):
        position("7H", "7S", stock="").take_turn(1, 7)


@pytest.mark.parametrize(
    ("players", "setup", "reason"),
    [
        ("A", {}, "for 2 to 6 players, not 1"),
        ("ABCDEFG", {}, "for 2 to 6 players, not 7"),
        ("AB", {"rules": "slow"}, "quick, full or little, not “slow”"),
        ("AB", {"deck": Deck([])}, "deck of 0 is too small"),
    ],
)
def test_a_game_that_cannot_start_says_why(players, setup, reason):
    with pytest.raises(BadSetup, match=reason):
        GoFish(players, **setup)
