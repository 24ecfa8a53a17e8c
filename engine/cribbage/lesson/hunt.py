"""Finding combinations among a few cards, by tapping them. It is how the lesson teaches every score."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.cards import PlayingCard
from engine.cribbage import Kind, Score
from engine.cribbage.scoring import count_of


@dataclass
class Hunt:
    """The `scores` to find, one kind after another. With `just_one`, any of them will do."""

    scores: Sequence[Score]
    found: list[Score]
    just_one: bool = False
    chosen: list[PlayingCard] = field(default_factory=list)

    @property
    def wanted(self) -> list[Score]:
        """Those of the kind that is being looked for; none once the hunt is over."""
        left = [] if self.just_one and self.found else [score for score in self.scores if score not in self.found]
        return [score for score in left if score.kind is left[0].kind]

    def tap(self, card: PlayingCard) -> None:
        """Pick a card up or put it back. If the raised cards are a wanted combination, it is found."""
        self.chosen = [each for each in self.chosen if each != card] if card in self.chosen else [*self.chosen, card]
        if score := self._raised(self.wanted):
            self.found, self.chosen = [*self.found, score], []

    def reveal(self) -> None:
        """Find the next one for the player."""
        self.found, self.chosen = [*self.found, *self.wanted[:1]], []

    @property
    def remark(self) -> str:
        """What there is to say about the raised cards, which are not yet a wanted combination."""
        if not self.chosen or not self.wanted:
            return ""
        kind, count = self.wanted[0].kind, count_of(self.chosen)
        if any(score.kind is kind and set(score.cards) == set(self.chosen) for score in self.found):
            return "You have counted those. Change a card."
        if kind is Kind.FIFTEEN and len(self.chosen) > 1:
            addition = f"{' + '.join(str(card.value) for card in self.chosen)} = {count}"
            if count == 15:
                return f"{addition}, yes! Now can you make it with {len(self.wanted[0].cards)} cards?"
            return f"{addition}: too many. Tap a card to put it back." if count > 15 else f"{addition} so far."
        if len(self.chosen) >= len(self.wanted[0].cards) and kind is not Kind.FIFTEEN:
            return "Not those. Tap a card to put it back."
        return ""

    def _raised(self, scores: Sequence[Score]) -> Score | None:
        return next((score for score in scores if set(score.cards) == set(self.chosen)), None)
