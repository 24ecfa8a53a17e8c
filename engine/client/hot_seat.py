"""Who holds a screen that several people share."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass
class HotSeat:
    """`viewer` is the seat whose secrets may be shown; None shows a bystander's table.

    On a `shared` screen it is None from the end of one person's turn until the next has lifted the cover.
    """

    shared: bool
    viewer: int | None = None
    covered_for: int | None = None
    can_lift: bool = False
    """Not at first, so that the slow second tap of a small child can't show the next player's cards."""
    holder: int | None = None
    """Who last lifted the cover, and so needs none if only bots have played since."""
    open_seats: Collection[int] = ()
    """Those whose cards lie face up, and so need no cover."""

    def hand_over(self, due: Sequence[int], *, bot_is_due: bool, cards_are_down: bool) -> None:
        """Give the screen to one of the people whose turn it is, under a cover if it may have changed hands."""
        if self.viewer in due:
            return
        self.turn_away()
        if not due:
            return
        if not self.shared or self.holder in due or cards_are_down:
            self.viewer = self.holder if self.holder in due else due[0]
        elif due[0] in self.open_seats:
            self.viewer, self.holder = due[0], None
        elif not bot_is_due:
            self.covered_for, self.can_lift, self.holder = due[0], False, None

    def turn_away(self) -> None:
        """Hide the viewer's cards, if others can see the screen."""
        if self.shared:
            self.viewer = None

    def put_down(self) -> None:
        """The screen may now be in anyone's hands, so even the last holder gets a cover."""
        self.turn_away()
        self.holder, self.can_lift = None, False

    def allow_lifting(self) -> None:
        """The cover has been up for long enough."""
        self.can_lift = True

    def lift_cover(self) -> None:
        """The person that the cover waits for has the screen."""
        if self.can_lift:
            self.viewer = self.holder = self.covered_for
            self.covered_for = None
