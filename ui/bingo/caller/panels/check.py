"""Checking a card by its number, and asking who has won."""

import htpy as h
from htpy import Node

from engine.bingo.caller.scene import CheckedCard
from engine.bingo.cards.sets import CardSet
from engine.bingo.winning.patterns import Pattern
from engine.bingo.winning.tracking import Tracker
from ui.app.actions import Press, action, entering
from ui.app.language import Language
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.bingo.caller.panels.code import CodeEntry
from ui.bingo.caller.panels.winners import way_back, way_on, winners
from ui.bingo.numbering import card_number, number_field
from ui.bingo.verdict import GAP, Ruling, filled, whose
from ui.widgets import forms
from ui.widgets.controls import button, icon, name, pressed

_MOST_WINNERS_SHOWN = 40


class Check:
    """The winners stay hidden until they are asked for, since the room may see this screen.

    With a display, the room sees a check only when the host shows it. In a programme, a win is recorded.
    """

    def __init__(self, page: Page, game: CallerGame, get_cards: Press, recap: Press) -> None:
        self._page, self._game, self._get_cards, self._recap = page, game, get_cards, recap
        self._form, self._code = game.draft("check"), CodeEntry(page, game, self._cards_changed, game.language)
        self._field = self._form.field("card")
        self._names_winners, self._number = False, 0
        self._cards_changed()
        game.shown_card = self._card_on_display

    def draw(self) -> Dialog:
        """The number, the verdict and the card."""
        cards, language = self._game.cards_out, self._game.language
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
        if not (card := self._card()):
            return Dialog(title, [asking, self._recorded(), about], language=language, makes_nothing=True)
        ruling = self._ruling(card)
        said = [asking, ruling.in_words(), self._display_button(), self._recorded() or self._after(ruling), about]
        body = h.div(".caller-check")[h.div(".stack")[said], ruling.card()]
        return Dialog(title, body, wide=True, language=language, makes_nothing=not self._game.evening)

    def _which_set(self, cards: CardSet) -> Node:
        language, code = self._game.language, h.b(data_code=cards.code)[cards.code]
        sentence = language.ngettext(
            "Checking {count} card with the code {code}.",
            "Checking {count:,} cards with the code {code}.",
            len(cards),
            code=GAP,
        )
        if self._game.is_dealt:
            sentence = language.gettext("Checking the cards with the code {code}.", code=GAP)
        other = language.gettext("The card has another code")
        return [
            h.p(".soft.caller-set")[filled(sentence, code)],
            None if self._game.evening else forms.folded(f"other-than-{cards.code}", other, self._code.draw()),
        ]

    def _display_button(self) -> Node:
        label = [icon("display"), self._game.language.gettext("Show the room")]
        shows = button(label, self.show_the_room, aria_pressed=pressed(self._is_shown), id="show-the-room")
        return h.div(".row")[shows] if self._game.displays.is_open else None

    def _recorded(self) -> Node:
        if not ((evening := self._game.evening) and evening.wins):
            return way_back(self._game, evening) if evening else None
        return [winners(self._game, evening), h.div(".row")[way_on(self._page, self._game, evening, "primary")]]

    def _after(self, ruling: Ruling) -> Node:
        view, language = self._game.view, self._game.language
        if not ruling.won_on or self._game.evening:
            return None
        harder = view.next_pattern
        play_on = harder and button(_play_on(harder, language), action(self.play_on, harder.key))
        recap = button(language.gettext("Recap"), self._recap) if view.variety.entries else None
        return h.div(".row")[play_on, recap, button(language.gettext("Play again"), self._game.again)]

    def _standing(self, tracker: Tracker) -> Node:
        language, (won, one_away) = (
            self._game.language,
            tracker.standing(self._game.view.pattern, self._game.view.calls),
        )
        close = (
            bool(one_away)
            and h.p(".soft")[
                language.ngettext(
                    "Needing one more call: {close:,} of {count} card.",
                    "Needing one more call: {close:,} of {count:,} cards.",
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
                aria_label=language.gettext("Check: {whose}", whose=whose(n, self._pupils.get(n, ""), language)),
            )
            for n in won[:_MOST_WINNERS_SHOWN]
        ]
        more = len(won) - len(buttons)
        named = h.div(".row", data_winners=len(won), role="status")[
            h.b[language.gettext("Winners:") if won else language.gettext("Nobody has won yet.")],
            buttons,
            language.gettext("and {count:,} more", count=more) if more else None,
        ]
        return [named, close]

    def check(self, cards: CardSet, winner: int = 0) -> None:
        """Check the card that was typed, or a winner that was tapped."""
        language = self._game.language
        if self._number and not (winner or self._field.text):
            return  # Enter was pressed twice.
        self._field.fill(winner or self._field.text)
        self._number, refusal = card_number(self._field, cards, language), self._field.error
        self._field.fill("")  # The next starts afresh.
        self._field.error = refusal
        self._form.used()
        self._is_shown = False
        if card := self._card():
            ruling = self._ruling(card)
            if ruling.won_on and (evening := self._game.evening):
                evening.record(card.number, ruling.won_on, self._page.device.date_at(self._page.device.seconds()))
            self._page.announce(ruling.spoken())
            if not self._game.displays.is_open:
                self._sound()

    def show_the_room(self) -> None:
        """Put the check on the display, or take it off. Its sound would have given it away, so that comes only now."""
        self._is_shown = not self._is_shown
        if self._is_shown:
            self._sound()

    def name_winners(self) -> None:
        """Show the numbers of the cards that have won."""
        self._names_winners = True

    def play_on(self, pattern: str) -> None:
        """Go on to the next pattern with the same calls."""
        self._page.close()
        self._game.play(f"pattern {pattern}")

    def _card(self) -> CheckedCard | None:
        number, cards, evening = self._number, self._game.cards_out, self._game.evening
        if not (cards and 0 < number <= len(cards)):
            return None
        named = {win.card: win.name for win in evening.wins} if evening else {}
        return CheckedCard(number, named.get(number) or self._pupils.get(number, ""), cards.squares(number))

    def _card_on_display(self) -> CheckedCard | None:
        return self._card() if self._is_shown and self.draw in self._page.dialogs else None

    def _ruling(self, card: CheckedCard) -> Ruling:
        return Ruling(card, self._game.view, self._game.presenter())

    def _sound(self) -> None:
        if card := self._card():
            self._page.sound("win" if self._ruling(card).won_on else "miss")

    def _cards_changed(self) -> None:
        self._number, self._field.error, self._is_shown = 0, "", False
        self._pupils = {number: pupil for number, pupil in enumerate(self._game.names, 1) if pupil}


def _play_on(pattern: Pattern, language: Language) -> str:
    words = language.gettext(pattern.name)
    return language.gettext("Play on for {pattern}", pattern=words if language.catalog else words.lower())
