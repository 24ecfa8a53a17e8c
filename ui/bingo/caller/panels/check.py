"""Checking a card by its number, and asking who has won."""

import htpy as h
from htpy import Node

from engine.bingo.caller.game import CallerView
from engine.bingo.cards.sets import CardSet
from engine.bingo.winning.checking import Verdict, check_card
from engine.bingo.winning.patterns import Pattern
from engine.bingo.winning.tracking import Tracker
from engine.words import isolated
from ui.app.actions import Press, action, entering
from ui.app.language import Language
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.bingo.caller.panels.code import CodeEntry
from ui.bingo.handout import handout, square
from ui.bingo.numbering import card_number, number_field
from ui.widgets import forms
from ui.widgets.controls import button, confetti, name

_GAP = "\0"
"""Keeps the place in a translated sentence of a part that is not plain text."""
_MOST_NAMED = 8
_MOST_WINNERS_SHOWN = 40


class Check:
    """The winners stay hidden until they are asked for, since the room can see this screen."""

    def __init__(self, page: Page, game: CallerGame, get_cards: Press, recap: Press) -> None:
        self._page, self._game, self._get_cards, self._recap = page, game, get_cards, recap
        self._form, self._code = game.draft("check"), CodeEntry(page, game, self._cards_changed, game.language)
        self._field = self._form.field("card")
        self._names_winners, self._number = False, 0
        self._cards_changed()

    def draw(self) -> Dialog:
        """The number, the verdict and the card."""
        view, cards, language = self._game.view, self._game.cards_out, self._game.language
        title = language.gettext("Check a card")
        if not cards:
            sentence = language.gettext("No cards are in play yet. Type the code that is on them, or make new ones.")
            make = h.div(".row")[button(language.gettext("Get cards"), self._get_cards)]
            return Dialog(title, [h.p[sentence], self._code.draw(focus=True), make], language=language)
        check = action(self.check, cards).spelled("")
        asking = h.div(".field-row", **entering(check))[
            number_field(self._field, language.gettext("Card number")),
            button(language.gettext("Check"), check, "primary"),
        ]
        about = [self._standing(tracker) if (tracker := self._game.tracker) else None, self._which_set(cards)]
        if not 0 < self._number <= len(cards):
            return Dialog(title, [asking, about], language=language, makes_nothing=True)
        squares = cards.squares(self._number)
        verdict = check_card(squares, view.pattern, view.calls)
        presenter = self._game.presenter()
        drawn = [square(presenter, view.variety, ball, class_=_state(at, verdict)) for at, ball in enumerate(squares)]
        body = h.div(".caller-check")[
            h.div(".stack")[asking, self._ruling(view, verdict), about],
            h.div(".handout-box", role="img", aria_label=self._whose(self._number))[
                handout(view.variety, drawn, language)
            ],
        ]
        return Dialog(title, body, wide=True, language=language, makes_nothing=True)

    def _which_set(self, cards: CardSet) -> Node:
        language, code = self._game.language, h.b(data_code=cards.code)[cards.code]
        sentence = language.ngettext(
            "Checking {count} card with the code {code}.",
            "Checking {count:,} cards with the code {code}.",
            len(cards),
            code=_GAP,
        )
        if self._game.is_dealt:
            sentence = language.gettext("Checking the cards with the code {code}.", code=_GAP)
        other = language.gettext("The card has another code")
        return [
            h.p(".soft.caller-set")[_filled(sentence, code)],
            forms.folded(f"other-than-{cards.code}", other, self._code.draw()),
        ]

    def _ruling(self, view: CallerView, verdict: Verdict) -> Node:
        won, harder, language = bool(verdict.won_on), view.next_pattern, self._game.language
        headline, sentence, labels = _wording(self._whose(self._number), view, verdict, language)
        drawn = map(self._game.presenter().in_line, labels)
        named = [[", " * bool(n), name(label)] for n, label in enumerate(drawn)]
        ruling = h.div(".caller-verdict", id=f"verdict-{self._number}", data_verdict="won" if won else "not-yet")[
            h.h3[headline], h.p[_filled(sentence, named)], won and confetti()
        ]
        if not won:
            return ruling
        play_on = harder and button(_play_on(harder, language), action(self.play_on, harder.key))
        recap = button(language.gettext("Recap"), self._recap) if view.variety.entries else None
        return [ruling, h.div(".row")[play_on, recap, button(language.gettext("Play again"), self._game.again)]]

    def _standing(self, tracker: Tracker) -> Node:
        language, (winners, one_away) = (
            self._game.language,
            tracker.standing(self._game.view.pattern, self._game.view.calls),
        )
        close = (
            bool(one_away)
            and h.p(".soft")[
                language.ngettext(
                    "One away: {close:,} of {count} card.",
                    "One away: {close:,} of {count:,} cards.",
                    len(tracker.cards),
                    close=len(one_away),
                )
            ]
        )
        if not self._names_winners:
            return h.div(".row")[close, button(language.gettext("Who has won?"), self.name_winners, "quiet")]
        buttons = [
            button(
                name(self._pupils.get(n, str(n))),
                action(self.check, tracker.cards, n).spelled(str(n)),
                aria_label=language.gettext("Check: {whose}", whose=self._whose(n)),
            )
            for n in winners[:_MOST_WINNERS_SHOWN]
        ]
        more = len(winners) - len(buttons)
        named = h.div(".row", data_winners=len(winners), role="status")[
            h.b[language.gettext("Winners:") if winners else language.gettext("Nobody has won yet.")],
            buttons,
            language.gettext("and {count:,} more", count=more) if more else None,
        ]
        return [named, close]

    def check(self, cards: CardSet, winner: int = 0) -> None:
        """Check the card that was typed, or a winner that was tapped."""
        view, language = self._game.view, self._game.language
        if self._number and not (winner or self._field.text):
            return  # Enter was pressed twice.
        self._field.fill(winner or self._field.text)
        self._number, refusal = card_number(self._field, cards, language), self._field.error
        self._field.fill("")  # The next starts afresh.
        self._field.error = refusal
        self._form.used()
        if self._number:
            verdict = check_card(cards.squares(self._number), view.pattern, view.calls)
            headline, sentence, labels = _wording(self._whose(self._number), view, verdict, language)
            said = ", ".join(map(isolated, map(self._game.presenter().spoken, labels)))
            self._page.announce(f"{headline} {sentence.replace(_GAP, said)}")
            self._page.sound("win" if verdict.won_on else "miss")

    def name_winners(self) -> None:
        """Show the numbers of the cards that have won."""
        self._names_winners = True

    def play_on(self, pattern: str) -> None:
        """Go on to the next pattern with the same calls."""
        self._page.close()
        self._game.play(f"pattern {pattern}")

    def _whose(self, number: int) -> str:
        if pupil := self._pupils.get(number):
            return self._game.language.gettext("{pupil} (card {number})", pupil=isolated(pupil), number=number)
        return self._game.language.gettext("Card {number}", number=number)

    def _cards_changed(self) -> None:
        self._number, self._field.error = 0, ""
        self._pupils = {number: pupil for number, pupil in enumerate(self._game.names, 1) if pupil}


def _wording(whose: str, view: CallerView, verdict: Verdict, language: Language) -> tuple[str, str, list[str]]:
    """A verdict's headline and its sentence, and the labels that go in the sentence's gap."""
    label = view.variety.label
    if verdict.won_on:
        late = len(view.calls) - verdict.won_on
        ago = language.ngettext("({count} call ago)", "({count} calls ago)", late)
        sentence = language.gettext(
            "{pattern}, completed by {ball} on call {turn}.",
            pattern=language.gettext(view.pattern.name),
            ball=_GAP,
            turn=f"{verdict.won_on} {ago}" if late else verdict.won_on,
        )
        return language.gettext("Bingo! {whose} wins.", whose=whose), sentence, [label(view.calls[verdict.won_on - 1])]
    headline, count = language.gettext("{whose} hasn't won yet.", whose=whose), len(verdict.lacks)
    if count > _MOST_NAMED:
        return headline, language.gettext("It needs {count} more.", count=count), []
    sentence = language.ngettext(
        "It needs {count} more: {balls}.", "It needs {count} more: {balls}.", count, balls=_GAP
    )
    return headline, sentence, list(map(label, verdict.lacks))


def _play_on(pattern: Pattern, language: Language) -> str:
    words = language.gettext(pattern.name)
    return language.gettext("Play on for {pattern}", pattern=words if language.catalog else words.lower())


def _filled(sentence: str, part: Node) -> Node:
    before, _, after = sentence.partition(_GAP)
    return [before, part, after]


def _state(place: int, verdict: Verdict) -> str:
    states = {"called": verdict.covered, "shape": verdict.shape}
    return " ".join(state for state, squares in states.items() if place in squares)
