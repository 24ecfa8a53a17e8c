"""Checking a card by its number, and asking who has won."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from engine.bingo.caller import CallerView
from engine.bingo.checking import Verdict, check_card
from engine.words import counted
from ui.caller.handout import handout, square
from ui.caller.numbering import card_number, number_field
from ui.caller.panels.cards import WithCode
from ui.widgets.controls import button, confetti

_MOST_NAMED = 8
_MOST_WINNERS_SHOWN = 40


class Check(WithCode):
    """The winners stay hidden until they are asked for, since the room can see this screen."""

    title = "Check a card"

    def opened(self) -> None:
        """Start with no card."""
        self._number = 0
        self._names_winners = False
        self.form.values["card"] = ""

    @property
    def wide(self) -> bool:  # type: ignore[override]
        """Room for the card beside the verdict."""
        return bool(self._number)

    def render(self) -> Node:
        """The number, the verdict and the card."""
        view = self.desk.view
        if not view.cards:
            return [
                h.p["No cards are in play yet. Type the code that is printed on them, or make new ones."],
                self.code_field(focus=True),
                h.div(".row")[button("Make cards", "open", "cards")],
            ]
        asking = h.div(".field-row", data_enter="check")[
            number_field(self.form, "Card number"), button("Check", "check", kind="primary")
        ]
        if not 0 < self._number <= len(self.desk.tracker(view).cards):
            return [asking, self._standing(view)]
        squares, verdict = self._verdict(view)
        drawn = [square(view.variety, ball, class_=_state(place, verdict)) for place, ball in enumerate(squares)]
        return h.div(".caller-check")[
            h.div(".stack")[asking, self._ruling(view, verdict), self._standing(view)],
            h.div(".handout-box", role="img", aria_label=f"Card {self._number}")[handout(view.variety, drawn)],
        ]

    def _verdict(self, view: CallerView) -> tuple[tuple[int | None, ...], Verdict]:
        squares = self.desk.tracker(view).cards.squares(self._number)
        return squares, check_card(squares, view.pattern, view.calls)

    def _sentences(self, view: CallerView, verdict: Verdict) -> tuple[str, Node]:
        label = view.variety.label
        if verdict.won_on:
            late = len(view.calls) - verdict.won_on
            when = f" on call {verdict.won_on}" + (f" ({counted(late, 'call')} ago)." if late else ".")
            last = h.bdi[label(view.calls[verdict.won_on - 1])]
            return f"Bingo! Card {self._number} wins.", [f"{view.pattern.name}, completed by ", last, when]
        lacks = [h.bdi[label(ball)] for ball in verdict.lacks]
        needs = [[", " * bool(place), each] for place, each in enumerate(lacks)]
        return f"Card {self._number} hasn't won yet.", [
            f"It needs {len(lacks)} more",
            [": ", needs] if len(lacks) <= _MOST_NAMED else None,
            ".",
        ]

    def _ruling(self, view: CallerView, verdict: Verdict) -> Node:
        headline, detail = self._sentences(view, verdict)
        harder = verdict.won_on and view.next_pattern
        return [
            h.div(".caller-verdict", id=f"verdict-{self._number}", data_verdict="won" if verdict.won_on else "not-yet")[
                h.h3[headline], h.p[detail], confetti() if verdict.won_on else None
            ],
            h.div(".row")[
                button(f"Play on for {harder.name.lower()}", "play-on", harder.key) if harder else None,
                button("New game", "open", "new"),
            ]
            if verdict.won_on
            else None,
        ]

    def _standing(self, view: CallerView) -> Node:
        tracker = self.desk.tracker(view)
        winners, one_away = tracker.standing(view.pattern, view.calls)
        close = h.p(".soft")[f"One away: {len(one_away):,} of {counted(len(tracker.cards), 'card')}."]
        if not self._names_winners:
            return h.div(".row")[close, button("Who has won?", "name-winners", kind="quiet")]
        more = len(winners) - _MOST_WINNERS_SHOWN
        return [
            h.div(".row", data_winners=len(winners), role="status")[
                h.b["Winners:" if winners else "Nobody has won yet."],
                [button(n, "check", n, aria_label=f"Check card {n}") for n in winners[:_MOST_WINNERS_SHOWN]],
                f"and {more:,} more" if more > 0 else None,
            ],
            close,
        ]

    def on_check(self, number: str) -> None:
        """Check the card that was typed, or a winner that was tapped."""
        view = self.desk.view
        self.form.values["card"] = number or self.form["card"]
        self._number = card_number(self.form, self.desk.tracker(view).cards)
        if self._number:
            verdict = self._verdict(view)[1]
            headline, detail = self._sentences(view, verdict)
            self.page.announce(f"{headline} {Markup(h.fragment[detail]).striptags()}")
            self.page.sound("win" if verdict.won_on else "miss")

    def on_name_winners(self, _: str) -> None:
        """Show the numbers of the cards that have won."""
        self._names_winners = True

    def on_play_on(self, key: str) -> None:
        """Go on to the next pattern with the same calls."""
        self.page.dialog = None
        self.screen.play(f"pattern {key}")


def _state(place: int, verdict: Verdict) -> str:
    return " ".join(
        name for name, squares in (("called", verdict.covered), ("shape", verdict.shape)) if place in squares
    )
