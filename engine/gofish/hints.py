"""The expert's ask with its reason, which draws only on what was said aloud and on the player's own hand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.cards import RANK_NAMES
from engine.game import Event
from engine.gofish.bots.levels import sure_catches
from engine.gofish.bots.memory import remember
from engine.gofish.bots.odds import Odds
from engine.gofish.decks import PLAYING_CARDS, Naming
from engine.gofish.events import Asked, Drew, TurnPassed
from engine.gofish.view import Ask, GoFishView
from engine.table import Table
from engine.words import counted


class Hint(NamedTuple):
    """An ask, and why it is a good one."""

    ask: Ask
    reason: str


def hint(table: Table, seat: int) -> Hint:
    """What the expert would ask in this seat, and why."""
    ask = Ask.parse(table.suggest(seat, "expert"))
    return Hint(ask, explain(ask, table.view(seat), table.isolated_names))


def explain(ask: Ask, view: GoFishView, names: Sequence[str], deck: Naming = PLAYING_CARDS) -> str:
    """What speaks for an ask, in a few sentences."""
    return " ".join(_reasons(ask, view, names, deck))


def likeliest(view: GoFishView, rank: int | None = None) -> Ask:
    """The ask most likely to catch: of all that the seat may make, or of those for one rank."""
    odds = Odds(view, remember(view.history))
    return max((ask for ask in view.asks() if rank in (None, ask.rank)), key=lambda ask: odds.catch(*ask))


def _reasons(ask: Ask, view: GoFishView, names: Sequence[str], deck: Naming) -> Iterator[str]:
    assert view.seat is not None
    memory, target, ranks = remember(view.history), names[ask.target], deck.several[ask.rank]
    held, waiting = sum(card.rank == ask.rank for card in view.hand), sure_catches(view)
    if ask in waiting:
        shown, when = memory.hands[ask.target].shown[ask.rank], _when_asked(ask, view.history)
        yield f"{target} asked for {ranks} {when}, and still has {deck.some(ask.rank, shown)}."
        if held + shown >= view.rules.book_size:
            yield f"That makes your {view.rules.book_word}."
        return
    tenths = round(10 * Odds(view, memory).catch(*ask))
    chance = "a catch is unlikely" if tenths == 0 else f"about {counted(min(tenths, 9), 'chance')} in 10"
    yield f"{_room_for(ask, view.history, target, ranks)}: {chance}."
    if waiting:
        later = waiting[0]
        whose = "Their" if later.target == ask.target else f"{names[later.target]}'s"
        yield f"{whose} {deck.several[later.rank]} can wait until later."
    elif held == view.rules.book_size - 1 and not view.rules.pairs:
        yield "One more makes your book."
    elif memory.hands[view.seat].shown[ask.rank]:
        yield f"Everyone knows that you hold {ranks}, so asking gives nothing away."


def _when_asked(ask: Ask, history: Sequence[Event]) -> str:
    """When the target last asked for the rank: "two turns ago"."""
    turns = 0
    for event in reversed(history):
        if isinstance(event, Asked) and (event.seat, event.rank) == ask:
            break
        turns += isinstance(event, TurnPassed)
    return "last turn" if turns == 1 else f"{RANK_NAMES[turns] if turns <= 10 else turns} turns ago"


def _room_for(ask: Ask, history: Sequence[Event], target: str, ranks: str) -> str:
    """Why the target could have the rank: never asked for it, or has drawn since."""
    draws = 0
    for event in reversed(history):
        if isinstance(event, Asked) and (event.target, event.rank) == ask:
            return f"{target} has drawn {counted(draws, 'card') if draws else 'no card'} since being asked for {ranks}"
        draws += isinstance(event, Drew) and event.seat == ask.target and not event.lucky
    return f"Nobody has asked {target} for {ranks} yet"
