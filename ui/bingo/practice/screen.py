"""The practice screen: read or hear the call, and tap its square."""

import htpy as h
from htpy import Node

from engine.bingo.caller.links import CALLER_OPTIONS, GAMES, link_with
from engine.bingo.caller.settings import EMBED, Calling
from engine.bingo.cards.varieties import SeventyFive
from engine.bingo.library.game import BingoGame
from engine.bingo.practice.links import game_to_practise
from engine.bingo.practice.progress import Practice, Tap, voice_settings
from engine.client.timer import Timer
from engine.links import Link
from engine.storage.preferences import SOUND
from ui.app.actions import action, pressing
from ui.app.page import Page
from ui.app.screen import Dialog, Drawing, Screen, Strip
from ui.bingo.call import drawn_ball, hear_again, large, word_card
from ui.bingo.entries.reader import Reader
from ui.bingo.handout import handout, square
from ui.bingo.practice.ending import ending, result_box
from ui.widgets.controls import button, icon, pressed, tool
from ui.widgets.refusal import Refusal

_ENDING = "full"
"""The option that lets a reload, and nothing else, come back to the end of a card."""


def practice_screen(page: Page, link: Link) -> Screen:
    """The practice of the game in a link, or the reason why there is none."""
    page.name_unknown_option(link, (*CALLER_OPTIONS, _ENDING))
    try:
        game = game_to_practise(link.query)
    except ValueError as error:
        return Refusal("Practice", str(error), "Choose a game", Link(GAMES))
    return PracticeScreen(page, link, game)


class PracticeScreen:
    """It opens on a call, with no form. The next call comes at once, so that a quick pupil never waits."""

    def __init__(self, page: Page, link: Link, game: BingoGame) -> None:
        self._page, self._link, self._game, self._embedded = page, link, game, EMBED.read(link.query)
        self._practice = Practice(page.store, game, link.query.get("seed", ""), link.query.get(_ENDING, ""))
        self._reader = Reader(page, game.variety, game.spoken, voice_settings(page.store, link.query), link)
        self._last: tuple[Tap, int] | None = None
        """What came of the last tap, and its ball."""
        self._has_begun = self._has_asked_to_hear = False
        self._reader.presenter()  # So that the first drawing has its language and its pictures.

    def draw(self) -> Drawing:
        """The call beside the card; or, once that is full, how it went."""
        practice, language = self._practice, self._reader.language
        menu = tool("more", language.gettext("Menu"), self.open_menu)
        if practice.called:
            body: Node = h.div(".practice")[self._call(), self._status(), self._card(), self._embedded and menu]
        else:
            body = ending(self._page, practice, self._reader, self.practise_missed, self.new_card)
        can_begin = not self._has_begun and self._reader.presenter().is_ready
        return Drawing(
            body,
            self._game.title or language.gettext("Practice"),
            menu if practice.called else None,
            "night",
            bare=self._embedded,
            timer=Timer("first call", 0, self._begin) if can_begin else None,
            shortcuts={"r": self.say_again} if practice.called else {},
            on_stored_elsewhere=self._catch_up,
            strip=self._missing_voice(),
            language=language,
        )

    def _call(self) -> Node:
        practice, reader, ball = self._practice, self._reader, self._practice.called
        words, is_shown = practice.words(ball), practice.round.shows_answer
        key = f"call-{len(practice.round.waiting)}-{len(practice.round.misses)}"
        if self._is_by_ear and not is_shown:
            again = hear_again(action(self.say_again).spelled("stage"), reader.language)
            call = word_card(again, id=key, data_call=words if self._game.entries else ball, data_listening=True)
        elif self._game.entries:
            has_more = is_shown and reader.variety.has_clue(ball)
            answer = has_more and large(reader.presenter(), reader.variety.label(ball), "answer")
            call = word_card(large(reader.presenter(ball), words, "clue"), answer, id=key, data_call=words)
        else:
            call = drawn_ball(ball, lettered=isinstance(reader.variety, SeventyFive), id=key, data_call=ball)
        return h.div(".caller-call")[call]

    def _status(self) -> Node:
        round, language = self._practice.round, self._reader.language
        total, tap = len(round.balls), self._last[0].value if self._last else None
        done = total - len(round.waiting)
        progress = language.gettext("{done} of {total}", done=done, total=total)
        return h.div(".practice-status", data_tap=tap)[
            h.p("#status")[self._remark()],
            h.b(style=f"--done:{done / total:.3f}")[progress],
            button(icon("sound"), self.say_again, title=language.gettext("Say it again")),
        ]

    def _card(self) -> Node:
        practice, presenter = self._practice, self._reader.presenter()
        round, variety = practice.round, practice.variety

        def drawn(ball: int | None) -> Node:
            if not ball:
                return square(presenter, variety, None)
            is_called = ball == practice.called
            looks = {
                "shape called": is_called and round.shows_answer,
                "wrong": self._last == (Tap.WRONG, ball) and not (is_called or round.shows_answer),
            }
            press = {"aria_pressed": pressed(ball not in round.waiting), **pressing(action(self.mark, ball))}
            return square(presenter, variety, ball, h.button, class_=looks, **press)

        return h.div(".handout-box")[handout(variety, list(map(drawn, round.squares)), presenter.language)]

    def _remark(self) -> str:
        language, tap = self._reader.language, self._last[0] if self._last else None
        if self._practice.round.shows_answer:
            return language.gettext("Here it is. Tap the gold square.")
        if tap is Tap.WRONG:
            return language.gettext("Not that one. It will come back.")
        if tap is Tap.MARKED_ALREADY:
            return language.gettext("You have that one. Try another.")
        return language.gettext("Yes!") if tap else language.gettext("Tap the right square.")

    @property
    def _is_by_ear(self) -> bool:
        """A device with no voice shows the call, or nobody could play on it."""
        wish = self._reader.wish(self._reader.tag_of_call(self._practice.called))
        return self._game.calling is Calling.BY_EAR and not self._page.speech.is_mute(wish)

    @property
    def _speaks(self) -> bool:
        """Mute silences a game that can be played by eye."""
        calling = self._game.calling
        return calling is Calling.BY_EAR or (calling is Calling.SPOKEN and self._page.settings[SOUND])

    def _missing_voice(self) -> Strip | None:
        reader, ball = self._reader, self._practice.called
        is_wanted = ball and (self._speaks or self._has_asked_to_hear)
        return reader.missing_voice([reader.tag_of_call(ball)]) if is_wanted else None

    # Actions

    def mark(self, ball: int) -> None:
        """Try a square."""
        practice, before = self._practice, self._practice.round
        self._catch_up()
        if practice.round != before:  # The tap was meant for a call that another tab has dealt with.
            return
        self._last = (tap := practice.tap(ball)), ball
        self._note_ending()
        if tap is not Tap.MARKED_ALREADY:
            self._page.sound("miss" if tap is Tap.WRONG else "good" if practice.called else "win")
        self._tell(self._remark(), aloud=tap is not Tap.RIGHT)

    def say_again(self) -> None:
        """Say the call, even in a game that is only shown."""
        self._has_asked_to_hear, tag = True, self._reader.tag_of_call(self._practice.called)
        self._page.speech.hush()
        self._reader.say(self._spoken_call(), tag, may_repeat=False)

    def open_menu(self) -> None:
        """Offer a fresh start, as for the next pupil at a shared tablet; and the last result, if it wasn't copied."""

        def draw() -> Dialog:
            page, language, result = self._page, self._reader.language, self._practice.result
            fresh = button([icon("new"), language.gettext("New card")], self.new_card)
            is_on = page.settings[SOUND]
            label = language.gettext("Mute") if is_on else language.gettext("Unmute")
            mute = button([icon("sound" if is_on else "muted"), label], page.mute)
            last = result and result_box(page, result, language.gettext("The last result on this device"), language)
            return Dialog(language.gettext("Menu"), [h.div(".row")[fresh, mute], last], language=language)

        self._page.show(draw)

    def practise_missed(self) -> None:
        """Go on to a card of what was missed."""
        self._practice.practise_missed()
        self._begin()

    def new_card(self) -> None:
        """Go on to another card."""
        self._page.close_all()
        self._practice.new_card()
        self._begin()

    def _begin(self) -> None:
        self._has_begun, self._last = True, None
        self._note_ending()
        if self._practice.called:
            self._tell()

    def _note_ending(self) -> None:
        if self._link.query.get(_ENDING, "") != self._practice.ending:
            self._link = link_with(self._link.path, {**self._link.query, _ENDING: self._practice.ending})
            self._page.device.replace_link(str(self._link))

    def _tell(self, remark: str = "", *, aloud: bool = False) -> None:
        """Make known what came of a tap, and then the call. A child who can't read hears all that matters."""
        reader, ball = self._reader, self._practice.called
        call = self._spoken_call() if ball else reader.language.gettext("Full card!")
        self._page.announce(f"{remark} {call}".strip())
        if self._practice.round.shows_answer and reader.variety.has_clue(ball):
            self._page.announce(reader.presenter().spoken(reader.variety.label(ball)))
        if self._speaks:
            self._page.speech.hush()
            if aloud:
                reader.say(remark, reader.language.code, may_repeat=False)
            reader.say(call, reader.tag_of_call(ball) if ball else reader.language.code, may_repeat=bool(ball))

    def _spoken_call(self) -> str:
        ball = self._practice.called
        return self._reader.presenter(ball).spoken(self._practice.words(ball))

    def _catch_up(self) -> None:
        before = self._practice.round
        self._practice.catch_up()
        if self._practice.round != before:
            self._last = None
            self._note_ending()
