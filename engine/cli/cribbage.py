"""`parlor cribbage`: deal hands and see their scores, or have one hand explained."""

from argparse import Namespace
from itertools import count

from engine import Table
from engine.cards import PlayingCard, parse_cards
from engine.cli.arguments import Commands, Refusal
from engine.cli.cribbage_game import play
from engine.cli.prompts import agrees
from engine.cribbage import CribbageHand
from engine.cribbage.calls import name_of, show_call
from engine.cribbage.events import Shown
from engine.cribbage.scoring import HAND_SIZE


def register(commands: Commands) -> None:
    """Add `parlor cribbage`, with `play` and `score` under it."""
    parser = commands.add("cribbage", "Deal cribbage hands and see their scores, score one, or play a game.", _deal)
    more = Commands(parser, "[play | score]")
    more.add_game("cribbage", "Play a whole game, against the expert unless --players says.", play, name="play")
    score = more.add("score", "Explain one hand.", _score, seeded=False)
    score.add_argument("cards", nargs="+", metavar="CARD", help="four cards, such as 8S 7S 7C AD")
    score.add_argument("--starter", required=True, metavar="CARD", help="the card that was cut")
    score.add_argument("--crib", action="store_true", help="count it as the crib, whose flush needs all five")


def _deal(chosen: Namespace) -> None:
    for number in count(1):
        table = Table.start("cribbage", ["Pone", "Dealer"], chosen.seed and f"{chosen.seed} {number}", dealer=1)
        while not (shown := [event for event in table.log if isinstance(event, Shown)]):
            seat = table.to_act()[0]
            table.play(seat, table.suggest(seat, "steady"))
        print(f"\nDeal {number}")
        for event in shown:
            print(f"\n{'Crib' if event.is_crib else table.isolated_names[event.seat]}: ", end="")
            _explain(CribbageHand(event.starter, event.cards, event.is_crib))
        if not agrees("\nDeal again?"):
            return


def _score(chosen: Namespace) -> None:
    try:
        cards = parse_cards(" ".join(chosen.cards))
        hand = CribbageHand(PlayingCard.parse(chosen.starter), cards, chosen.crib)
    except ValueError as error:
        raise Refusal(str(error)) from None
    if len(cards) != HAND_SIZE:
        raise Refusal(f"A hand has {HAND_SIZE} cards besides the starter, not {len(cards)}.")
    _explain(hand)


def _explain(hand: CribbageHand) -> None:
    print(f"{hand} scores {hand.tally()}")
    for score in hand.breakdown():
        print(f"  {score.points:2}  {name_of(score):<20} {' '.join(map(str, score.cards))}")
    print(f"  {show_call(hand.breakdown()).capitalize()}.")
