"""The daily deal: an invitation, then the game at the usual table, then the result beside a challenger's."""

from contextlib import suppress

import htpy as h
from htpy import Element, Node

from engine import BadSave, BadSetup, Table
from engine.client.client import PACE, Client
from engine.client.saved_game import SavedGame
from engine.cribbage.daily import PLAYER, TARGET, Challenge, daily_game
from engine.cribbage.links import DAILY, GAMES, PLAY, TRAIN
from engine.cribbage.playing.choices import STEP, WARN
from engine.cribbage.review import given_away
from engine.cribbage.view import CribbageView
from engine.forms import Owner
from engine.links import Link
from engine.storage.drafts import Draft
from engine.storage.keys import FINISHED, GAME, SETUP
from engine.storage.settings import Record, Settings
from ui.app.actions import action, entering
from ui.app.page import Page
from ui.app.screen import Drawing, Screen
from ui.cribbage import history
from ui.cribbage.how_to_play import help_tool
from ui.cribbage.navigation import screen_tools
from ui.cribbage.study import challenges, days, rivals
from ui.cribbage.study.chart import tiles
from ui.cribbage.study.days import day_of
from ui.cribbage.study.judging import Judging, note, opened
from ui.cribbage.study.notice import Notice
from ui.cribbage.table.table import Contest, CribbageTable
from ui.play.sitting import Sitting
from ui.widgets import forms
from ui.widgets.controls import button, icon, name, pressed
from ui.widgets.layout import mute_tool

TITLE = "Daily deal"


def daily_screen(page: Page, link: Link) -> Screen:
    """The deal of the link's date, or of today. A challenge is replayed before anything is made of it."""
    page.name_unknown_option(link, challenges.OPTIONS)
    today, challenge = page.device.now().partition("T")[0], challenges.challenge_in(link.query)
    try:
        date = days.read_day(challenge.date if challenge else link.query.get("date", today))
        if challenge:
            challenge = challenge._replace(date=date)
            challenge.replay()
            challenges.remember(page.store, challenge)
    except ValueError as error:
        heading = "This challenge didn't open" if challenge else "No deal for that date"
        return Notice(TITLE, heading, f"{error} Ask for the whole link again." if challenge else str(error))
    screen = Daily(page, link, date, today)
    if date > today and not screen.is_known:  # A friend to the east may be a day ahead.
        return Notice(TITLE, "Not yet", f"The deal of {day_of(date, today)} opens on that day.")
    return screen


class Daily:
    """One date's game. It has a slot of its own until its result is looked at, and is then among the kept games."""

    def __init__(self, page: Page, link: Link, date: str, today: str) -> None:
        self._page, self._link, self._date, self._today = page, link, date, today
        self._slot, self._mark = f"cribbage/daily/{date}", history.DAILY_MARK + date
        self._last_time = Record(page.store, SETUP + "cribbage")
        self._form = Draft(page.store, "cribbage/daily")
        self._name = self._form.field("name", self._usual_name())
        self._rival: Judging | None = None
        self._challenge: Challenge | None = None
        self._open()

    @property
    def is_known(self) -> bool:
        """Whether there is a game of this date here, the player's or a challenger's."""
        return bool(self._sitting.table or self._own or self._rival)

    def _usual_name(self) -> str:
        latest = next(history.newest_first(self._page.store), None)
        return next(iter(latest.people)) if latest else self._last_time.read().get("name-0", "Player 1")

    def _open(self) -> None:
        """Take the game up wherever the store has it."""
        page = self._page
        self._own: Judging | None = None
        self._sitting = Sitting(page, "cribbage", self._slot, self._settings_of, self._make_table, self._open)
        self._saved = self._sitting.saved
        self._played = days.played_days(page.store)
        key = history.key_with(page.store, self._mark)
        if self._saved.table:
            self._sitting.resume()
        elif key and (game := history.load(page.store, key)) and (table := opened(page, game)):
            self._own = Judging(table, lambda judging: note(page, key, judging.judged), [PLAYER])
        own = self._own and Challenge.of(self._date, self._own.table)
        self._challenges = [
            each for each in challenges.remembered(page.store) if each.date == self._date and each != own
        ]
        if self._challenge not in self._challenges:
            self._rival = None
            if self._challenges:
                self.compare(self._challenges[0])

    def _settings_of(self, saved: SavedGame) -> Settings:
        return Settings([PACE, STEP, WARN], {Owner.NEXT_GAME: self._last_time})

    def _make_table(self, client: Client[CribbageView]) -> CribbageTable:
        if not self._link.query:  # So that a reload after midnight comes back to this game.
            self._page.device.replace_link(str(Link(DAILY, {"date": self._date})))
        return CribbageTable(self._page, client, self._open, Contest(self._keep, self.result))

    def _keep(self, finished: Table) -> None:
        history.keep(self._page, finished, self._mark)

    def _stored_elsewhere(self) -> None:
        if self._sitting.table:
            self._saved.catch_up()
        elif not self._own:
            self._open()

    # Actions

    def start(self) -> None:
        """Begin, unless another tab has."""
        self._open()
        if self._sitting.table or self._own:
            return
        try:
            table = daily_game(self._date, self._name.text)
        except BadSetup as error:
            self._name.error = str(error)
            return
        self._form.used()
        self._saved.start(table)

    def result(self) -> None:
        """Leave the table. The kept game takes the place of the save."""
        if finished := self._saved.table:
            history.keep(self._page, finished, self._mark, also={GAME + self._slot: None, FINISHED + self._slot: None})
        self._open()

    def compare(self, challenge: Challenge) -> None:
        """Set a challenger's game beside the player's."""
        with suppress(BadSave):  # It was replayed before it was stored, so the record has been damaged since.
            self._rival, self._challenge = Judging(challenge.replay()), challenge

    # Drawing

    def draw(self) -> Drawing:
        """The table, or the sheet before or after it."""
        if drawing := self._sitting.draw():
            tools = [drawing.tools, help_tool(self._page, TARGET), mute_tool(self._page)]
            return drawing._replace(title=TITLE, tools=tools, on_stored_elsewhere=self._stored_elsewhere)
        judging = next((each for each in (self._own, self._rival) if each and not each.done), None)
        if not self._own:
            sheets: Node = self._invitation()
        elif judging:
            sheets = h.section(".sheet")[judging.progress("Going over every move…")]
        else:
            sheets = self._result(self._own)
        body = h.div(".column.stack")[self._calendar(), sheets]
        tools = screen_tools(PLAY, TRAIN, GAMES)
        timer = judging.timer() if judging else None
        return Drawing(body, TITLE, tools, timer=timer, on_stored_elsewhere=self._stored_elsewhere)

    def _calendar(self) -> Element:
        run = days.streak(self._played, self._today)
        return h.section(".crib-calendar.stack", data_surface="felt")[
            h.div(".row")[
                h.h2(".grow")[day_of(self._date, self._today)], h.b[f"{run} days in a row"] if run > 1 else None
            ],
            days.week(self._played, self._today, self._date),
        ]

    def _invitation(self) -> Element:
        problem = self._saved.problem
        return h.section(".sheet.stack", **entering(self.start))[
            h.p(".error", role="alert")[problem] if problem else None,
            _dare(self._rival) if self._rival else None,
            h.p[
                f"One game to {TARGET} against the expert, with no hints. Everyone gets the same cards. "
                "Your result is the points that you give away against the best moves, so luck doesn't count."
            ],
            forms.text(self._name, "Your name"),
            button("Play", self.start, "primary big", id="start"),
        ]

    def _result(self, own: Judging) -> Node:
        given, rival = given_away(own.judged, PLAYER), self._rival
        link = self._page.device.site_url + str(challenges.link_of(Challenge.of(self._date, own.table)))
        figures = {"Throws": given.throws, "Play": given.plays, "A deal": given.total / rivals.deals_in(own)}
        return [
            h.section("#result.sheet.stack", data_outcome=True)[
                h.h2["You gave away ", rivals.result_of(own)],
                tiles({label: f"{points:.1f}" for label, points in figures.items()}),
                button([icon("copy"), "Challenge a friend"], action(self._page.copy, link).spelled(""), "primary"),
                forms.folded("challenge", "The link", h.code(".crib-link")[link], h.p(".hint")[_PROOF]),
            ],
            h.section(".sheet.stack")[
                self._challengers() if len(self._challenges) > 1 else None,
                rivals.who_did_better(own, rival) if rival else h.h2["Deal by deal"],
                rivals.side_by_side([own, rival] if rival else [own]),
            ],
        ]

    def _challengers(self) -> Element:
        return h.div(".row.crib-tabs", role="group", aria_label="Challenger")[
            (
                button(name(each.name), action(self.compare, each).spelled(str(place)), aria_pressed=pressed(chosen))
                for place, each in enumerate(self._challenges)
                for chosen in [each == self._challenge]
            )
        ]


_PROOF = (
    "It carries your name and the moves, and no score. Your friend plays the same cards first, and then sees both "
    "games. Their device replays yours to work out its result."
)


def _dare(rival: Judging) -> Node:
    """A challenger's result, with none of the cards."""
    heading = h.h2[name(rival.table.names[PLAYER]), " challenges you"]
    if not rival.done:
        return [heading, rival.progress("Replaying their game…")]
    words = f"They gave away {rivals.result_of(rival)}, checked here by replaying their moves. Can you give away fewer?"
    return [heading, h.p[h.b[words]], rivals.doubt_about(rival)]
