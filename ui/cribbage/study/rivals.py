"""Daily deals side by side, a deal at a time: the player's own, and a challenger's if there is one."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from engine.cribbage.daily import PLAYER, met_an_expert
from engine.cribbage.events import Dealt, Played, Scored
from engine.cribbage.packing import pack_game
from engine.cribbage.review import given_away
from engine.words import counted
from ui.cribbage.history import review_link
from ui.cribbage.pips import pips
from ui.cribbage.study.judging import Judging
from ui.cribbage.study.verdicts import cost, move_of, tick
from ui.widgets.controls import name


def deals_in(game: Judging) -> int:
    """How many deals a game lasted."""
    return int(game.table.view(None).deal)


def result_of(game: Judging) -> str:
    """The figure that the daily deal is played for."""
    return f"{given_away(game.judged, PLAYER).total:.1f} points in {counted(deals_in(game), 'deal')}"


def doubt_about(game: Judging) -> Node:
    """A caution, if a challenger's opponent can't have been the expert."""
    words = "The opponent's moves in this link are too weak to be the expert's."
    return None if met_an_expert(game.judged, deals_in(game)) else h.p(".error")[words]


def who_did_better(own: Judging, rival: Judging) -> Node:
    """Games may end after different deals, so only those that both reached are compared."""
    deals = min(deals_in(own), deals_in(rival))
    ours, theirs = (
        given_away((each for each in game.judged if each.view.deal <= deals), PLAYER).total for game in (own, rival)
    )
    friend = name(rival.table.names[PLAYER])
    heading: Node = ["You beat " if ours < theirs else "You lose to " if theirs < ours else "Level with ", friend]
    detail = f"Over the {counted(deals, 'deal')} that you both played, you gave away {ours:.1f} against {theirs:.1f}."
    return [h.h2[heading], h.p[detail], doubt_about(rival)]


def side_by_side(games: Sequence[Judging]) -> Element:
    """A column for each game."""
    longest = max(games, key=deals_in).table
    heads = [h.th(scope="col")[name(game.table.names[PLAYER]), h.small[result_of(game)]] for game in games]
    reviews = [h.td[h.a(".button", href=str(review_link(pack_game(game.table), PLAYER)))["Review"]] for game in games]

    def deal(dealt: Dealt) -> Element:
        crib = "own crib" if dealt.dealer == PLAYER else "the expert's crib"
        title = h.th(scope="rowgroup", colspan=len(games))[f"Deal {dealt.number}, {crib} ", pips(dealt.hands[PLAYER])]
        return h.tbody[h.tr[title], h.tr[[h.td[_moves(game, dealt.number)] for game in games]]]

    deals = [deal(event) for event in longest.log if isinstance(event, Dealt)]
    return h.table(".crib-rivals")[h.thead[h.tr[heads]], deals, h.tfoot[h.tr[reviews]]]


def _moves(game: Judging, number: int) -> Node:
    """One deal of one game: the throw, the cards as they were played, the slips among them, and the score."""
    if number > deals_in(game):
        return h.span(".soft")["The game was over."]
    deal, played, scores = 0, [], game.table.restarted().view(None).scores
    for event in game.table.log:
        deal = event.number if isinstance(event, Dealt) else deal
        if deal == number and isinstance(event, Played) and event.seat == PLAYER:
            played.append(event.card)
        elif deal <= number and isinstance(event, Scored):
            scores = event.after
    throw, *plays = [each for each in game.judged if each.seat == PLAYER and each.view.deal == number]
    worse = [each for each in plays if each.is_mistake]
    return [
        h.p[h.span["Threw ", move_of(throw.made)], cost(throw)],
        h.p[h.span["Played ", pips(played)], None if worse else tick()] if played else None,
        [h.p[h.span[move_of(each.made), " · best ", move_of(each.best)], cost(each)] for each in worse],
        h.p(".soft")["Score {}–{}".format(*scores)],
    ]
