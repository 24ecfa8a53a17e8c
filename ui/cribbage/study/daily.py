"""The daily deal: an invitation, then the game at the usual table, then the result beside a challenger's."""

import htpy as h
from htpy import Element, Node

from engine import Table
from engine.client.client import Client
from engine.cribbage.daily import PLAYER, TARGET, Challenge
from engine.cribbage.links import daily_link
from engine.cribbage.review import given_away
from engine.cribbage.study.challenges import DAILY_OPTIONS, accept, challenge_in, challenge_link
from engine.cribbage.study.daily_deal import DailyDeal
from engine.cribbage.study.days import Day, date_in_words, last_week, read_date, streak
from engine.cribbage.study.judging import Judging
from engine.cribbage.view import CribbageView
from engine.links import Link
from ui.app.actions import action, entering
from ui.app.page import Page
from ui.app.screen import Drawing, Screen
from ui.cribbage.how_to_play import help_tool
from ui.cribbage.study import rivals
from ui.cribbage.study.placeholders import Notice, progress
from ui.cribbage.study.tiles import given_away_tiles
from ui.cribbage.table.table import Contest, CribbageTable
from ui.play.sitting import Sitting
from ui.widgets import forms
from ui.widgets.controls import button, icon, name, pressed
from ui.widgets.layout import mute_tool

TITLE = "Daily deal"
_HOW_TO_REPLY = ": copy the link, and paste it into a message. They will then see both games too."
_PROOF = (
    "It carries your name and the moves, and no score. Your friend plays the same cards first, and then sees both "
    "games. Their device replays yours to work out its result."
)


def daily_screen(page: Page, link: Link) -> Screen:
    """The deal of the link's date, or of today. A challenge is replayed before anything is made of it."""
    page.name_unknown_option(link, DAILY_OPTIONS)
    today, challenge = page.device.today(), challenge_in(link.query)
    try:
        date = accept(page.store, challenge).date if challenge else read_date(link.query.get("date", today))
    except ValueError as error:
        heading = "This challenge didn't open" if challenge else "No deal for that date"
        return Notice(TITLE, heading, f"{error} Ask for the whole link again." if challenge else str(error))
    deal = DailyDeal(page.store, date)
    screen = DailyScreen(page, link, deal, today)
    if not deal.is_open(today):
        return Notice(TITLE, "Not yet", f"The deal of {date_in_words(date, today)} opens on that day.")
    return screen


class DailyScreen:
    """One date's deal, at whichever stage the store has it."""

    def __init__(self, page: Page, link: Link, deal: DailyDeal, today: str) -> None:
        self._page, self._link, self._deal, self._today = page, link, deal, today
        self._sitting = Sitting(page, "cribbage", deal.slot, lambda _: deal.settings(), self._make_table, self._take_up)
        self._saved = self._sitting.saved
        self._take_up()

    def _take_up(self) -> None:
        self._saved.catch_up()
        self._deal.load(self._saved.table)
        if self._deal.is_at_the_table:
            self._sitting.resume()

    def _make_table(self, client: Client[CribbageView]) -> CribbageTable:
        if not self._link.query:  # So that a reload after midnight comes back to this game.
            self._page.device.replace_link(str(daily_link(self._deal.date)))
        return CribbageTable(self._page, client, self._sitting.leave, Contest(self._add_to_past_games, self.result))

    def _add_to_past_games(self, finished: Table) -> None:
        self._deal.add_to_past_games(finished, self._page.device.now())

    def _stored_elsewhere(self) -> None:
        if self._sitting.table:
            self._saved.catch_up()
        elif not self._deal.own:
            self._take_up()

    # Actions

    def start(self) -> None:
        """Begin, unless another tab has."""
        self._take_up()
        self._deal.start(self._saved)

    def result(self) -> None:
        """Leave the table for the result."""
        if finished := self._saved.table:
            self._deal.leave_slot(finished, self._page.device.now())
        self._sitting.leave()
        self._take_up()

    # Drawing

    def draw(self) -> Drawing:
        """The table, or the sheet before or after it."""
        if drawing := self._sitting.draw():
            tools = [drawing.tools, help_tool(self._page, TARGET), mute_tool(self._page)]
            return drawing._replace(title=TITLE, tools=tools, on_stored_elsewhere=self._stored_elsewhere)
        own, judging = self._deal.own, self._deal.under_way
        if not own:
            sheets: Node = self._invitation()
        elif judging:
            sheets = h.section(".sheet")[progress(judging, "Going over every move…")]
        else:
            sheets = self._result(own)
        body = h.div(".column.stack")[self._calendar(), sheets]
        timer = judging.timer() if judging else None
        return Drawing(body, TITLE, timer=timer, on_stored_elsewhere=self._stored_elsewhere)

    def _calendar(self) -> Element:
        title, run = date_in_words(self._deal.date, self._today), streak(self._deal.played_dates, self._today)
        return h.section(".crib-calendar.stack", data_surface="felt")[
            h.div(".row")[h.h2(".grow")[title], h.b[f"{run} days in a row"] if run > 1 else None],
            h.nav(".crib-week", aria_label="The last seven days")[map(self._day, last_week(self._today))],
        ]

    def _day(self, day: Day) -> Element:
        """The link to a day's deal, with a tick if it has been played."""
        link, is_played = daily_link(None if day.date == self._today else day.date), day.date in self._deal.played_dates
        mark: Node = [icon("check"), h.span(".visually-hidden")["played"]] if is_played else h.b[day.number]
        return h.a(href=str(link), aria_current=day.date == self._deal.date and "date", class_={"played": is_played})[
            h.small[day.weekday], mark
        ]

    def _invitation(self) -> Element:
        problem, rival = self._saved.problem, self._deal.rival
        return h.section(".sheet.stack", **entering(self.start))[
            h.p(".error", role="alert")[problem] if problem else None,
            _dare(rival) if rival else None,
            h.p[
                f"One game to {TARGET} against the expert, with no hints. Everyone gets the same cards. "
                "Your result is the points that you give away against the best moves, so luck doesn't count."
            ],
            forms.text(self._deal.name, "Your name"),
            button("Play", self.start, "primary big", id="start"),
        ]

    def _result(self, own: Judging) -> Node:
        given, rival = given_away(own.judged, PLAYER), self._deal.rival
        link = self._page.device.site_url + str(challenge_link(Challenge.of(self._deal.date, own.table)))
        label = "Copy my result to send back" if rival else "Challenge a friend"
        return [
            h.section("#result.sheet.stack", data_outcome=True)[
                h.h2["You gave away ", rivals.result_of(own)],
                given_away_tiles(given, own.deals),
                h.p["Now send your result back to ", name(rival.table.names[PLAYER]), _HOW_TO_REPLY] if rival else None,
                button([icon("copy"), label], action(self._page.copy, link).spelled(""), "primary"),
                forms.folded("challenge", "The link", h.code(".crib-link")[link], h.p(".hint")[_PROOF]),
            ],
            h.section(".sheet.stack")[
                self._challengers() if len(self._deal.challenges) > 1 else None,
                rivals.who_did_better(own, rival) if rival else h.h2["Deal by deal"],
                rivals.side_by_side([own, rival] if rival else [own]),
            ],
        ]

    def _challengers(self) -> Element:
        deal = self._deal

        def tab(place: int, challenge: Challenge) -> Element:
            press = action(deal.compare, challenge).spelled(str(place))
            return button(name(challenge.name), press, aria_pressed=pressed(challenge == deal.challenge))

        tabs = [tab(place, challenge) for place, challenge in enumerate(deal.challenges)]
        return h.div(".row.crib-tabs", role="group", aria_label="Challenger")[tabs]


def _dare(rival: Judging) -> Node:
    """A challenger's result, with none of the cards."""
    heading = h.h2[name(rival.table.names[PLAYER]), " challenges you"]
    if not rival.done:
        return [heading, progress(rival, "Replaying their game…")]
    words = f"They gave away {rivals.result_of(rival)}, checked here by replaying their moves. Can you give away fewer?"
    reply = h.p["At the end you get a link. Send it back, and they will see your result beside theirs."]
    return [heading, h.p[h.b[words]], reply, rivals.doubt_about(rival)]
