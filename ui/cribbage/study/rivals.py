"""Daily deals side by side, a deal at a time: the player's own, and a challenger's if there is one."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from engine.cribbage.daily import PLAYER, met_an_expert
from engine.cribbage.events import Dealt
from engine.cribbage.links import review_link
from engine.cribbage.packing import pack_game
from engine.cribbage.review import given_away
from engine.cribbage.study.judging import Judging
from engine.cribbage.study.rivals import compare, played_deal
from engine.words import counted
from ui.cribbage.pips import pips
from ui.cribbage.study.verdicts import cost, move_of, tick
from ui.widgets.controls import name


def result_of(game: Judging) -> str:
    """The figure that the daily deal is played for."""
    return f"{given_away(game.judged, PLAYER).total:.1f} points in {counted(game.deals, 'deal')}"


def doubt_about(game: Judging) -> Node:
    """A caution, if a challenger's opponent can't have been the expert."""
    words = "The opponent's moves in this link are too weak to be the expert's."
    return None if met_an_expert(game.judged, game.deals) else h.p(".error")[words]


def who_did_better(own: Judging, rival: Judging) -> Node:
    """Who won a challenge, and by what."""
    both = compare(own, rival)
    friend = name(rival.table.names[PLAYER])
    heading: Node = ["You beat " if both.is_won else "You lose to " if both.is_lost else "Level with ", friend]
    deals = counted(both.deals, "deal")
    detail = f"Over the {deals} that you both played, you gave away {both.ours:.1f} against {both.theirs:.1f}."
    return [h.h2[heading], h.p[detail], doubt_about(rival)]


def side_by_side(games: Sequence[Judging]) -> Element:
    """A column for each game. The first is the player's own."""
    longest = max(games, key=lambda game: game.deals).table
    heads = [_head(game, is_own=game is games[0] and len(games) > 1) for game in games]
    reviews = [h.td[h.a(".button", href=str(review_link(pack_game(game.table), PLAYER)))["Review"]] for game in games]

    def deal(dealt: Dealt) -> Element:
        crib = "own crib" if dealt.dealer == PLAYER else "the expert's crib"
        title = h.th(scope="rowgroup", colspan=len(games))[f"Deal {dealt.number}, {crib} ", pips(dealt.hands[PLAYER])]
        return h.tbody[h.tr[title], h.tr[[h.td[_moves(game, dealt.number)] for game in games]]]

    deals = [deal(event) for event in longest.log if isinstance(event, Dealt)]
    return h.table(".crib-rivals")[h.thead[h.tr[heads]], deals, h.tfoot[h.tr[reviews]]]


def _head(game: Judging, *, is_own: bool) -> Element:
    mark = [" ", h.mark["you"]] if is_own else None
    return h.th(scope="col")[name(game.table.names[PLAYER]), mark, h.small[result_of(game)]]


def _moves(game: Judging, number: int) -> Node:
    """One deal of one game: the throw, the cards as they were played, the slips among them, and the score."""
    if (deal := played_deal(game, number)) is None:
        return h.span(".soft")["The game was over."]
    return [
        h.p[h.span["Threw ", move_of(deal.throw.made)], cost(deal.throw)],
        h.p[h.span["Played ", pips(deal.played)], None if deal.misplays else tick()] if deal.played else None,
        [h.p[h.span[move_of(each.made), " · best ", move_of(each.best)], cost(each)] for each in deal.misplays],
        h.p(".soft")["Score {}–{}".format(*deal.scores)],
    ]
