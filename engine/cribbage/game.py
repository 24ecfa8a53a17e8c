"""The rules of a game of cribbage: what may be done, what follows, and in what order it scores."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

from engine import chance
from engine.cards import ALL_CARDS, JACK, PlayingCard, parse_cards
from engine.cribbage import events, setup
from engine.cribbage.board import Board
from engine.cribbage.bots.levels import BOTS
from engine.cribbage.claims import NEWEST_EDITION, Claim, Verdict, check_count, claim_move, read_claim
from engine.cribbage.deal import Deal, throw_size
from engine.cribbage.hand import CribbageHand
from engine.cribbage.moves import Move, discard_move, play_move
from engine.cribbage.scoring import BEST_HAND, FULL_COUNT, Cards, Kind, Score, play_scores, total
from engine.cribbage.view import Counting, CribbageView, Phase
from engine.errors import IllegalMove, quoted
from engine.game import Game, Outcome
from engine.words import counted

_WANTED = {
    Phase.DISCARD: ("discard", "It is time to throw to the crib: “discard” and the cards."),
    Phase.PLAY: ("play", "It is time to play a card, as in “play 5H”."),
    Phase.SHOW: ("claim", "It is time to count, as in “claim 8”."),
}


class _GameWon(Exception):
    """The game ends the instant a side reaches the target, whatever was still to be scored."""


class Cribbage(Game[CribbageView, Move]):
    """Six-card cribbage for two, and five-card hands for three or for four in partnerships."""

    title = "Cribbage"
    seats = setup.SEATS
    options = setup.OPTIONS
    bots = BOTS
    newest_edition = NEWEST_EDITION

    def __init__(
        self,
        names: Sequence[str],
        seed: str,
        target: int = 121,
        dealer: int | str = setup.CUT,
        by_hand: Sequence[int] = (),
        muggins: bool = False,
    ) -> None:
        super().__init__(names, seed)
        self.players = len(names)
        self.by_hand = [setup.require_seat(seat, self.players, "by_hand") for seat in by_hand]
        self.muggins = muggins
        self.board = Board(self.players, target)
        self._shuffle_seed, seeds_dealer = setup.split_seed(seed, self.players)
        self.first_dealer = self._choose_dealer(seeds_dealer if dealer == setup.CUT else dealer)
        self._to_show: list[Counting] = []
        self._start_deal(1)

    # What may be done

    def to_act(self) -> tuple[int, ...]:
        """All who have yet to throw, or the one who is to play or to count."""
        return self._due

    def moves(self, seat: int) -> list[str]:
        """The throws, the plays or the totals. A claim may also pick out combinations: see `claim_move`."""
        if self.phase is Phase.DISCARD:
            return [discard_move(cards) for cards in combinations(self.deal.held[seat], throw_size(self.players))]
        if self.phase is Phase.PLAY:
            return [play_move(card) for card in self.deal.playable(seat)]
        return [claim_move(points) for points in range(BEST_HAND + 1)]

    def check(self, seat: int, text: str) -> Move:
        """The throw, play or claim that `text` means."""
        verb, _, rest = text.partition(" ")
        wanted, advice = _WANTED[self.phase]
        if verb.lower() != wanted:
            raise IllegalMove(f"{quoted(text)} is not a move now. {advice}")
        try:
            if self.phase is Phase.DISCARD:
                return self._check_throw(seat, rest)
            return self._check_play(seat, rest) if self.phase is Phase.PLAY else self._check_claim(rest)
        except ValueError as error:
            raise IllegalMove(str(error)) from None

    def _check_throw(self, seat: int, text: str) -> Move:
        cards = self._cards_held(seat, text, "Throw", throw_size(self.players))
        return Move(discard_move(cards), cards)

    def _check_play(self, seat: int, text: str) -> Move:
        (card,) = cards = self._cards_held(seat, text, "Play", 1)
        if (count := self.deal.count + card.value) > FULL_COUNT:
            raise ValueError(f"The {card.name} would make {count}, and the count can't pass {FULL_COUNT}.")
        return Move(play_move(card), cards)

    def _check_claim(self, text: str) -> Move:
        claim = read_claim(text)
        check_count(self._to_show[0].hand, claim)
        return Move.claiming(claim)

    def _cards_held(self, seat: int, text: str, verb: str, wanted: int) -> Cards:
        cards = parse_cards(text)
        if len(cards) != wanted:
            raise ValueError(f"{verb} {counted(wanted, 'card')}, not {len(cards)}.")
        for card in cards:
            if card not in self.deal.held[seat]:
                raise ValueError(f"The {card.name} is not in your hand.")
        return tuple(sorted(cards))

    # What follows

    def apply(self, seat: int, move: Move) -> None:
        """Make the move, and go on to the next choice or to the end of the game."""
        try:
            if self.phase is Phase.DISCARD:
                self._throw(seat, move.cards)
            elif self.phase is Phase.PLAY:
                self._play(seat, move.cards[0])
            else:
                self._count_next(move.claim)
                self._show()
        except _GameWon:
            self._wait(Phase.OVER)
            self.events.append(events.GameOver(self.board.winners, self.board.scores, self.board.skunks(), self.seed))

    def _wait(self, phase: Phase, *seats: int) -> None:
        self.phase = phase
        self._due = seats

    def _choose_dealer(self, option: int | str) -> int:
        if isinstance(option, int):
            return setup.require_seat(option, self.players, "dealer")
        cuts = list(setup.cuts_for_deal(self._shuffle_seed, self.players))
        self.events += cuts
        return next(cut.dealer for cut in cuts if cut.dealer is not None)

    def _start_deal(self, number: int) -> None:
        dealer = (self.first_dealer + number - 1) % self.players
        self.deal = Deal(self._shuffle_seed, number, dealer, self.players)
        hands = tuple(map(tuple, self.deal.held))
        self.events.append(events.Dealt(number, dealer, hands, len(hands[0]), len(self.deal.from_deck)))
        self._wait(Phase.DISCARD, *range(self.players))

    def _throw(self, seat: int, cards: Cards) -> None:
        self.deal.throw(seat, cards)
        self.events.append(events.Threw(seat, cards, len(cards)))
        self._wait(Phase.DISCARD, *(other for other in self._due if other != seat))
        if not self._due:
            self._cut_starter()

    def _cut_starter(self) -> None:
        starter, dealer = self.deal.cut(), self.deal.dealer
        self.events.append(events.StarterCut(starter))
        if starter.rank == JACK:
            self._score(dealer, Score(Kind.HEELS, 2, (starter,)))
        self._wait(Phase.PLAY, self.deal.after(dealer)[0])

    def _play(self, seat: int, card: PlayingCard) -> None:
        deal = self.deal
        deal.play(seat, card)
        self.events.append(events.Played(seat, card, deal.count))
        self._score(seat, *play_scores([play.card for play in deal.pile]))
        if deal.count < FULL_COUNT:
            if self._pass_turn(seat):
                return
            self._score(seat, Score(Kind.GO if any(deal.held) else Kind.LAST_CARD, 1, (card,)))
        self._end_count(seat)

    def _pass_turn(self, last: int) -> bool:
        """Give the turn to the next seat that can play, if any can. Those passed over say go, once."""
        deal = self.deal
        for seat in deal.after(last):
            if deal.playable(seat):
                self._wait(Phase.PLAY, seat)
                return True
            if deal.held[seat] and seat not in deal.gone:
                deal.say_go(seat)
                if seat != last:  # The last to play just takes the point.
                    self.events.append(events.Go(seat, deal.count))
        return False

    def _end_count(self, last: int) -> None:
        deal = self.deal
        deal.turn_down()
        if leaders := [seat for seat in deal.after(last) if deal.held[seat]]:
            self.events.append(events.NewCount(leaders[0]))
            self._wait(Phase.PLAY, leaders[0])
            return
        assert deal.starter is not None
        self._to_show = [Counting(seat, deal.played_by(seat), deal.starter, False) for seat in deal.after(deal.dealer)]
        self._to_show.append(Counting(deal.dealer, deal.crib, deal.starter, True))
        self._show()

    def _show(self) -> None:
        """Count hands until one is to be counted by hand; after the crib, deal again."""
        while self._to_show and self._to_show[0].seat not in self.by_hand:
            self._count_next(None)
        if self._to_show:
            self._wait(Phase.SHOW, self._to_show[0].seat)
        else:
            self._start_deal(self.deal.number + 1)

    def _count_next(self, claim: Claim | None) -> None:
        seat, cards, starter, is_crib = counting = self._to_show.pop(0)
        reasons, before = tuple(counting.hand.breakdown()), self.board.scores
        verdict, taken = (None, 0) if claim is None else self._judge(counting.hand, claim)
        points = total(reasons) if verdict is None else verdict.points
        self.board.peg(seat, points)
        taken = taken if self.muggins and not self.board.winners else 0
        after = self.board.scores
        self._record(events.Shown(seat, points, reasons, before, after, cards, starter, is_crib, verdict, claim, taken))
        self._score(self.deal.after(seat)[0], Score(Kind.MUGGINS, taken, ()))

    def _judge(self, hand: CribbageHand, claim: Claim) -> tuple[Verdict, int]:
        """The verdict on a claim, and what muggins would make of it. In edition 1 an overclaim cost nothing."""
        verdict = check_count(hand, claim, edition=self.edition)
        return verdict, verdict.worth - verdict.points if self.edition == 1 else verdict.forfeit

    def _score(self, seat: int, *reasons: Score) -> None:
        if points := total(reasons):
            before = self.board.scores
            self.board.peg(seat, points)
            self._record(events.Scored(seat, points, reasons, before, self.board.scores))

    def _record(self, event: events.Scored) -> None:
        self.events.append(event)
        if self.board.winners:
            raise _GameWon

    # What may be known

    @cached_property
    def _fingerprint(self) -> str:
        return chance.fingerprint(self.seed)

    def view(self, seat: int | None) -> CribbageView:
        """The table as `seat` sees it. The seed is shown once the game is over."""
        deal, board, over = self.deal, self.board, self.phase is Phase.OVER
        return CribbageView(
            seat=seat,
            phase=self.phase,
            to_act=self._due,
            target=board.target,
            scores=board.scores,
            back_pegs=board.back_pegs,
            deal=deal.number,
            dealer=deal.dealer,
            first_dealer=self.first_dealer,
            hand=() if seat is None else tuple(deal.held[seat]),
            thrown=() if seat is None else deal.thrown[seat],
            held=tuple(map(len, deal.held)),
            crib_size=len(deal.from_deck) + sum(map(len, deal.thrown)),
            starter=deal.starter,
            plays=tuple(deal.plays),
            pile=tuple(deal.pile),
            count=deal.count,
            gone=tuple(deal.gone),
            least_held=tuple(deal.least_held),
            counting=self._to_show[0] if self.phase is Phase.SHOW else None,
            winners=board.winners,
            skunks=board.skunks() if over else (0,) * self.players,
            fingerprint=self._fingerprint,
            seed=self.seed if over else None,
            edition=self.edition,
        )

    def outcome(self) -> Outcome | None:
        """The winning side, and each seat's score."""
        return Outcome(self.board.winners, self.board.scores) if self.board.winners else None

    @classmethod
    def next_start(cls, options: Mapping[str, Any], outcome: Outcome) -> Mapping[str, object]:
        """The loser deals: the lowest score, and of equals the next after this game's named dealer."""
        players, named = len(outcome.scores), options.get("dealer")
        first = named + 1 if isinstance(named, int) else 0
        return {"dealer": min(((first + step) % players for step in range(players)), key=outcome.scores.__getitem__)}

    @classmethod
    def new_seed(cls, players: int, options: Mapping[str, Any]) -> str:
        """A seed whose own cut picks the dealer who was named, so that the seed alone deals this game again."""
        while True:
            seed = chance.new_seed()
            if options["dealer"] not in range(players) or setup.cut_dealer(seed, players) == options["dealer"]:
                return seed

    def stock_take(self) -> list[PlayingCard]:
        """All the cards, wherever they lie."""
        deal = self.deal
        held = [card for hand in deal.held for card in hand]
        starter = [deal.starter] if deal.starter else []
        return sorted([*deal.deck, *held, *deal.crib, *starter, *(play.card for play in deal.plays)])

    def hidden_from(self, seat: int | None) -> list[PlayingCard]:
        """The cards of this deal about which `seat` has been told nothing."""
        deal, view = self.deal, self.view(seat)
        known = {*view.seen, *(view.counting.cards if view.counting else ())}
        if sum(play.card.value for play in deal.plays) > FULL_COUNT - 10:
            known.update(*deal.held)  # From here on, who can play says something of what they hold.
        return [card for card in ALL_CARDS if card not in known]
