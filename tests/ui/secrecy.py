"""Which cards a seat may know. It is worked out here from the whole log, so it doesn't trust `seen_by`."""

from engine.cards import ALL_CARDS
from engine.cribbage import events as cribbage
from engine.gofish import events as gofish


def cards_named(text):
    """The cards that some HTML or a sentence names, in words or in an attribute."""
    return {str(card) for card in ALL_CARDS if card.name in text or f'"{card}"' in text}


def shown_to(seat, event):
    match event:
        case cribbage.CutForDeal():
            return [card for _, card in event.cuts]
        case cribbage.Dealt() if seat is not None:
            return event.hands[seat]
        case cribbage.StarterCut() | cribbage.Played() | gofish.Drew(lucky=True):
            return [event.card]
        case cribbage.Shown() | gofish.Gave() | gofish.Booked():
            return event.cards
        case gofish.Dealt() if event.seat == seat:
            return event.cards
        case gofish.Drew() if event.seat == seat:
            return [event.card]
    return []


def known_by_deal(table, seat, told=None):
    """For each shuffle among the first `told` events, or all, the cards that are public or the seat's own."""
    deals = [set()]
    for event in table.log[:told]:
        if isinstance(event, cribbage.CutForDeal | cribbage.Dealt):
            deals.append(set())
        deals[-1].update(map(str, shown_to(seat, event)))
    if table.game == "cribbage" and told in (None, len(table.log)) and (counting := table.view(None).counting):
        deals[-1].update(map(str, counting.cards))
    return deals


def people_at(table):
    return [seat for seat, level in enumerate(table.bots) if level is None]


def viewer_at(table, holder):
    """Whose cards the screen may show: those of the only person, or else of whoever lifted the cover."""
    people = people_at(table)
    return people[0] if len(people) == 1 else holder if holder in people else None
