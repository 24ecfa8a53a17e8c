"""Checks each sentence of the lesson's coach against what the game itself does. An unknown sentence fails."""

import re
from collections import Counter
from functools import cached_property
from itertools import combinations

from engine.cards import ALL_CARDS
from engine.cribbage import CribbageHand, Kind
from engine.cribbage.calls import play_call
from engine.cribbage.events import Scored
from engine.cribbage.scoring import count_of, total

LEARNER, PIP = 0, 1
ADVICE = {
    "Keep the four cards that score most together.",
    "Tap the other two, to throw them to the crib.",
    "Keep your best four, and be glad to throw a 5 or a pair.",
    "Keep your best four, and try not to throw a 5 or a pair.",
    *("Throw!", "Can you see it?", "Can you see one?", "Play one that fits.", "Play any card."),
    *("Count your hand, with the starter as a fifth card.", "Tap it."),
    "Players call that “nineteen”, which no hand can make.",
}


def held_in(cards):
    """The points of four cards alone: their part of a show whose starter joins no run or flush."""
    apart = (each for each in ALL_CARDS if all(abs(each.rank - card.rank) > 1 for card in cards))
    starter = next(each for each in apart if each.suit != cards[0].suit)
    scores = CribbageHand(starter, cards).breakdown()
    return total(score for score in scores if starter not in score.cards and score.kind is not Kind.NOBS)


class Facts:
    """A lesson at one moment: with the cards `chosen` to throw, the scores `found` so far, or a hand being `shown`."""

    def __init__(self, table, chosen=(), found=(), shown=None):
        self.table, self.view, self.chosen, self.found, self.shown = table, table.view(LEARNER), chosen, found, shown

    def check(self, text):
        """Return how often each kind of claim was made."""
        made = Counter()
        for sentence in re.split(r"(?<=[.!?]) ", text):
            if sentence not in ADVICE:
                matches = [(claim, match) for claim in CLAIMS if (match := re.fullmatch(claim, sentence))]
                assert matches, f"nothing checks {sentence!r}"
                [(claim, match)] = matches
                assert CLAIMS[claim](self, *match.groups()), f"{sentence!r} is false of {self.view}, {self.chosen}"
                made[claim] += 1
        return made

    @property
    def kept(self):
        return held_in([card for card in self.view.hand if card not in self.chosen])

    @property
    def most(self):
        return max(map(held_in, combinations(self.view.hand, 4)))

    @cached_property
    def pegs(self):
        """By card, the scores that playing it does peg."""
        pegs = {}
        for card in self.view.playable:
            events = self.table.at(len(self.table.history)).play(LEARNER, f"play {card}")
            pegs[card] = [score for event in events if type(event) is Scored for score in event.reasons]
        return pegs

    @property
    def known_pegs(self):
        """The same, but for a go that depends on Pip's hidden cards."""
        view = self.view
        hidden = [card for card in ALL_CARDS if card not in view.seen and card.value >= view.least_held[PIP]]

        def pip_may_follow(card):
            return view.held[PIP] and any(view.count + card.value + other.value <= 31 for other in hidden)

        return {
            card: [score for score in scores if score.kind is not Kind.GO or not pip_may_follow(card)]
            for card, scores in self.pegs.items()
        }

    @property
    def scoring(self):
        return sum(map(bool, self.known_pegs.values()))

    def pegs_most(self, name, call):
        [scores] = [scores for card, scores in self.known_pegs.items() if card.name == name]
        return play_call(scores) == call and total(scores) == max(map(total, self.known_pegs.values()))

    def can_avoid(self, count):
        counts = {self.view.count + card.value for card in self.view.playable}
        return self.view.held[PIP] and int(count) + 10 in (15, 31) and {int(count)} < counts

    @property
    def left(self):
        return [score for score in self.view.counting.hand.breakdown() if score not in self.found]

    def has_left(self, number, more, kind, size=None):
        left = [score for score in self.left if score.kind == kind]
        is_more = any(score.kind == kind for score in self.found)
        fits = size is None or {len(score.cards) for score in left} == {int(size)}
        return len(left) == int(number) and bool(more) == is_more and fits

    def has_shown(self, seat, points, is_crib=None):
        shown = self.shown
        worth = CribbageHand(shown.starter, shown.cards, shown.is_crib).tally()
        return shown.seat == seat and worth == int(points or 0) and is_crib in (None, shown.is_crib)


CLAIMS = {
    r"The four that you keep hold (\d+) points?\.": lambda f, points: f.kept == int(points),
    r"You could keep (\d+): try another two\.": lambda f, points: f.kept < f.most == int(points),
    r"No four hold more\.": lambda f: f.kept == f.most,
    r"You deal, so the crib is yours\.": lambda f: f.view.dealer == LEARNER,
    r"Pip deals, so this crib is Pip's\.": lambda f: f.view.dealer == PIP,
    r"The count is (\d+)\.": lambda f, count: count_of(play.card for play in f.view.pile) == int(count),
    r"Play the (.+), and peg (.+)\.": Facts.pegs_most,
    r"The count is (\d+), and one of your cards scores\.": lambda f, count: (
        (f.view.count, f.scoring) == (int(count), 1)
    ),
    r"The count is (\d+), and (\d) of your cards score\.": lambda f, *said: (
        (f.view.count, f.scoring) == tuple(map(int, said))
    ),
    r"You lead\.": lambda f: not f.view.pile,
    r"A card under 5 is safest: no one card can turn it into 15\.": lambda f: (
        f.view.held[PIP] and len(f.view.hand) > 1 and any(card.value < 5 for card in f.view.hand)
    ),
    r"The count is (\d+) and can't pass 31, so a dim card must wait\.": lambda f, count: (
        f.view.count == int(count) and any(int(count) + card.value > 31 for card in f.view.hand) and not f.scoring
    ),
    r"The count is (\d+), and no card of yours makes 15, 31, a pair or a run\.": lambda f, count: (
        f.view.count == int(count) and not f.scoring
    ),
    r"Play any card, but beware of (\d+): a ten would then score for Pip\.": Facts.can_avoid,
    r"Play your last card\.": lambda f: len(f.view.hand) == 1 and not f.scoring,
    r"Find (\d+) (more )?(fifteen|pair)s?\.": Facts.has_left,
    r"Find (\d+) (more )?(run)s? of (\d) cards\.": Facts.has_left,
    r"Four cards of one suit in your hand are a flush, and the starter can be a fifth\.": lambda f: (
        f.has_left(1, "", Kind.FLUSH) and not f.view.counting.is_crib
    ),
    r"A crib is a flush only if the starter is of its suit too\.": lambda f: (
        f.has_left(1, "", Kind.FLUSH, 5) and f.view.counting.is_crib
    ),
    r"Tap all (\d)\.": lambda f, size: f.has_left(1, "", Kind.FLUSH, size),
    r"The jack of the starter's suit scores 1, “for his nobs”\.": lambda f: f.has_left(1, "", Kind.NOBS),
    r"That is all: (\d+) points?\.": lambda f, points: not f.left and f.view.counting.hand.tally() == int(points),
    r"Nothing scores\.": lambda f: f.view.counting.hand.tally() == 0,
    r"The four cards that were thrown are an extra hand for the dealer: you\.": lambda f: f.view.counting.is_crib,
    r"You peg (?:(\d+) points?|nothing)\.": lambda f, points: f.has_shown(LEARNER, points),
    r"That is a whole deal\.": lambda f: f.shown.is_crib,
    r"Now it is Pip's turn to deal\.": lambda f: f.view.dealer == PIP and not f.view.winners,
    r"Pip dealt, so Pip counts the crib: (\d+) points?\.": lambda f, points: f.has_shown(PIP, points, True),
    r"Pip counts (\d+) points?, with the starter\.": lambda f, points: f.has_shown(PIP, points, False),
    r"Tap a call to see its cards\.": lambda f: f.shown.reasons,
}
