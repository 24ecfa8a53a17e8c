"""Finding combinations among a few cards, by tapping them. It is how the lesson teaches every score."""

from collections.abc import Callable, Iterable, Sequence

from engine.cards import ALL_CARDS, PlayingCard
from engine.cribbage.playing.move_drafts import Selection
from engine.cribbage.scoring import Kind, Score, count_of


class Hunt(Selection):
    """The `scores` to find, one kind after another. With `just_one`, any of them will do.

    When the raised cards are a wanted combination, it is `found`, they go back, and `on_found` is called.
    """

    def __init__(
        self,
        scores: Sequence[Score],
        found: Iterable[Score] = (),
        on_found: Callable[[], object] = lambda: None,
        *,
        just_one: bool = False,
    ) -> None:
        super().__init__(most=len(ALL_CARDS))
        self.scores, self.found, self.just_one, self._on_found = scores, list(found), just_one, on_found

    @property
    def wanted(self) -> list[Score]:
        """Those of the kind that is being looked for; none once the hunt is over."""
        left = [] if self.just_one and self.found else [score for score in self.scores if score not in self.found]
        return [score for score in left if score.kind is left[0].kind]

    def select(self, card: PlayingCard) -> None:
        """Pick up a card."""
        super().select(card)
        self._look()

    def unselect(self, card: PlayingCard) -> None:
        """Put a card back, which may leave just the right ones."""
        super().unselect(card)
        self._look()

    def reveal(self) -> None:
        """Find the next one for the player."""
        self.found, self.cards = [*self.found, *self.wanted[:1]], []

    @property
    def remark(self) -> str:
        """What there is to say about the raised cards, which are not yet a wanted combination."""
        if not self.cards or not self.wanted:
            return ""
        kind, count = self.wanted[0].kind, count_of(self.cards)
        if any(score.kind is kind and set(score.cards) == set(self.cards) for score in self.found):
            return "You have counted those. Change a card."
        if kind is Kind.FIFTEEN and len(self.cards) > 1:
            addition = f"{' + '.join(str(card.value) for card in self.cards)} = {count}"
            if count == 15:
                return f"{addition}, yes! Now can you make it with {len(self.wanted[0].cards)} cards?"
            return f"{addition}: too many. Tap a card to put it back." if count > 15 else f"{addition} so far."
        if len(self.cards) >= len(self.wanted[0].cards) and kind is not Kind.FIFTEEN:
            return "Not those. Tap a card to put it back."
        return ""

    def _look(self) -> None:
        if score := next((score for score in self.wanted if set(score.cards) == set(self.cards)), None):
            self.found, self.cards = [*self.found, score], []
            self._on_found()
