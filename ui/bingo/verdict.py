"""The verdict on a checked card, and the card itself: for the host, and for the room."""

import htpy as h
from htpy import Element, Node

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.scene import CheckedCard
from engine.bingo.winning.checking import check_card
from engine.words import isolated
from ui.app.language import Language
from ui.bingo.entries.presenter import Presenter
from ui.bingo.handout import handout, square
from ui.widgets.controls import confetti, name

GAP = "\0"
"""Keeps the place in a translated sentence of a part that is not plain text."""
_MOST_NAMED = 8
_ROOMY_HEADLINE = 32
"""A headline with more letters is set smaller on a display, so that it takes the same room."""


class Ruling:
    """How a card stands after the calls so far."""

    def __init__(self, card: CheckedCard, view: CallerView, presenter: Presenter) -> None:
        self._card, self._view, self._presenter = card, view, presenter
        self._verdict = check_card(card.squares, view.pattern, view.calls)
        self._whose = whose(card.number, card.name, presenter.language)
        self.won_on = self._verdict.won_on
        """The call that made it a winner, if it is one."""

    def in_words(self) -> Element:
        """The verdict and its reason."""
        headline, sentence, labels = self._wording()
        named = [[", " * bool(n), name(self._presenter.in_line(label))] for n, label in enumerate(labels)]
        verdict = "won" if self.won_on else "not-yet"
        return h.div(".caller-verdict", id=f"verdict-{self._card.number}", data_verdict=verdict)[
            h.h3(style=f"--scale:{min(1, _ROOMY_HEADLINE / len(headline)) ** 0.5:.2f}")[headline],
            h.p[filled(sentence, named)],
            confetti() if self.won_on else None,
        ]

    def spoken(self) -> str:
        """The same, for a screen reader."""
        headline, sentence, labels = self._wording()
        return f"{headline} {sentence.replace(GAP, ', '.join(map(isolated, map(self._presenter.spoken, labels))))}"

    def card(self) -> Element:
        """The card, with what was called and the shape that it has or is nearest to."""
        variety, presenter, verdict = self._view.variety, self._presenter, self._verdict
        drawn = [
            square(
                presenter, variety, ball, class_={"called": place in verdict.covered, "shape": place in verdict.shape}
            )
            for place, ball in enumerate(self._card.squares)
        ]
        return h.div(".handout-box", role="img", aria_label=self._whose)[handout(variety, drawn, presenter.language)]

    def _wording(self) -> tuple[str, str, list[str]]:
        """A headline and its sentence, and the labels that go in the sentence's gap."""
        view, language, lacks, label = (
            self._view,
            self._presenter.language,
            self._verdict.lacks,
            self._view.variety.label,
        )
        if won_on := self.won_on:
            late = len(view.calls) - won_on
            ago = language.ngettext("({count} call ago)", "({count} calls ago)", late)
            sentence = language.gettext(
                "{pattern}, completed by {ball} on call {turn}.",
                pattern=language.gettext(view.pattern.name),
                ball=GAP,
                turn=f"{won_on} {ago}" if late else won_on,
            )
            return (
                language.gettext("Bingo! {whose} wins.", whose=self._whose),
                sentence,
                [label(view.calls[won_on - 1])],
            )
        headline, count = language.gettext("{whose} hasn't won yet.", whose=self._whose), len(lacks)
        if count > _MOST_NAMED:
            return headline, language.gettext("It needs {count} more.", count=count), []
        sentence = language.ngettext(
            "It needs {count} more: {balls}.", "It needs {count} more: {balls}.", count, balls=GAP
        )
        return headline, sentence, list(map(label, lacks))


def whose(number: int, holder: str, language: Language) -> str:
    """A card by its number, and by its holder's name if that is known."""
    if holder.strip():
        return language.gettext("{pupil} (card {number})", pupil=isolated(holder.strip()), number=number)
    return language.gettext("Card {number}", number=number)


def filled(sentence: str, part: Node) -> Node:
    """A sentence with `part` in its `GAP`."""
    before, _, after = sentence.partition(GAP)
    return [before, part, after]
