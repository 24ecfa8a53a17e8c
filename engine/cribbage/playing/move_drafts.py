"""Moves in the making: the cards picked up for a throw, and a count as far as it has got."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from engine.cards import PlayingCard
from engine.cribbage.claims import Claim, claim_move, read_claim, total_meant
from engine.cribbage.deal import throw_size
from engine.cribbage.picks import Pick
from engine.cribbage.scoring import BEST_HAND, HAND_SIZE, Kind
from engine.cribbage.view import CribbageView
from engine.forms import Setting
from engine.options import number, optional
from engine.storage.drafts import Draft
from engine.storage.store import Store

AT_THE_TABLE, IN_A_PUZZLE, _IN_PRACTICE = "cribbage/total", "cribbage/attempt", "cribbage/practice"
"""The names under which a count is stored until it is claimed."""
_TOTAL = Setting[int | None]("total", optional(number("The total", 0, BEST_HAND, default=0)))


class Selection:
    """The cards that have been picked up. One more than `most` puts the earliest back."""

    def __init__(self, most: int, on_select: Callable[[], object] = lambda: None) -> None:
        self.most, self._on_select = most, on_select
        self.cards: list[PlayingCard] = []

    @property
    def is_full(self) -> bool:
        """Whether as many are up as can be."""
        return len(self.cards) == self.most

    def select(self, card: PlayingCard) -> None:
        """Pick up a card."""
        self.cards = [*self._without(card), card][-self.most :]
        self._on_select()

    def unselect(self, card: PlayingCard) -> None:
        """Put a card back."""
        self.cards = self._without(card)

    def _without(self, card: PlayingCard) -> list[PlayingCard]:
        return [other for other in self.cards if other != card]


class ClaimDraft:
    """A count by hand, which goes to `submit`: a typed `total`, or the combinations that are `picks`.

    Both are stored in `form`. The cards that are `chosen` for the next combination are not.
    """

    def __init__(self, form: Draft, submit: Callable[[Claim], object]) -> None:
        self._form, self._submit = form, submit
        self.total, self._stored_picks = form.field(_TOTAL), form.field("picks")
        self.chosen = Selection(HAND_SIZE + 1)
        self._held_back_by: list[PlayingCard] = []
        self.picks: list[Pick] = []
        with suppress(ValueError):
            stored = read_claim(self._stored_picks.text)
            self.picks = [] if isinstance(stored, int) else list(stored)

    @property
    def typed(self) -> int | None:
        """The total as it was typed, if it makes sense."""
        return self._form[_TOTAL]

    @property
    def so_far(self) -> Claim | None:
        """The total that is meant, or else the combinations; None while there is neither."""
        if self.total.text.strip():
            return None if self.typed is None else total_meant(self.typed)
        return tuple(self.picks) or None

    @property
    def has_loose_cards(self) -> bool:
        """Whether a claim now would leave out cards that are chosen but not named."""
        return bool(self.chosen.cards) and not self.total.text.strip()

    @property
    def was_held_back(self) -> bool:
        """Whether the player has just tried to claim with these loose cards."""
        return self.has_loose_cards and self._held_back_by == self.chosen.cards

    def name(self, kind: Kind) -> None:
        """Add the chosen cards to the claim, as one combination."""
        if (pick := Pick(tuple(sorted(self.chosen.cards)), kind)) not in self.picks:
            self._set_picks([*self.picks, pick])
        self.chosen.cards = []
        self.total.fill("")

    def unpick(self, place: int) -> None:
        """Take a combination out of the claim."""
        self._set_picks(self.picks[:place] + self.picks[place + 1 :])

    def claim(self) -> None:
        """Hand in the claim, if there is one and no chosen card would be left out of it."""
        if self.has_loose_cards:
            self._held_back_by = self.chosen.cards
        elif (claim := self.so_far) is not None:
            self._submit(claim)

    def used(self) -> None:
        """The hand has been counted, so nothing of this need be stored."""
        self._form.used()

    def _set_picks(self, picks: list[Pick]) -> None:
        self.picks = picks
        self._stored_picks.fill(claim_move(picks).removeprefix("claim ") if picks else "")


def practice_draft(
    store: Store, cards: Iterable[PlayingCard], submit: Callable[[Claim], object], *, is_crib: bool
) -> ClaimDraft:
    """A count that is no part of a game. It is stored for these cards alone."""
    return ClaimDraft(Draft(store, _IN_PRACTICE, about=" ".join(map(str, [*cards, is_crib]))), submit)


class MoveDraft:
    """Whatever a player is to decide after `moves` moves of the game that `view` is of: a `throw`, or a `count`.

    The move goes to `submit`. The count is stored under `name`, for this decision alone.
    """

    def __init__(
        self,
        store: Store,
        name: str,
        view: CribbageView,
        moves: int,
        submit: Callable[[str], object],
        on_select: Callable[[], object] = lambda: None,
    ) -> None:
        self.moves, self.submit = moves, submit
        self.throw = Selection(throw_size(view.players), on_select)
        form = Draft(store, name, about=f"{view.fingerprint[:16]} {moves}")
        self.count = ClaimDraft(form, lambda claim: submit(claim_move(claim)))
