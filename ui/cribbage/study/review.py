"""The review: a finished game, stepped through on the board, where any decision can be tried again."""

from functools import cache

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine import BadSave, Table
from engine.cribbage import events
from engine.cribbage.links import review_link, training_link
from engine.cribbage.packing import pack_game
from engine.cribbage.playing.calling import Calling
from engine.cribbage.playing.characters import names_at
from engine.cribbage.playing.past_games import PastGames
from engine.cribbage.review import Decision
from engine.cribbage.study.puzzles import Attempt, Puzzle
from engine.cribbage.study.walkthrough import REVIEW_OPTIONS, Walkthrough, linked_game, linked_place
from engine.links import Link
from engine.words import counted
from ui.app.actions import Press, action
from ui.app.page import Page
from ui.app.screen import Drawing, Screen
from ui.cribbage.pips import pips
from ui.cribbage.show import called_hand, lit_hand
from ui.cribbage.study.placeholders import Notice, progress
from ui.cribbage.study.report import Report, cards_or_play, headline_so_far
from ui.cribbage.study.scene import Scene
from ui.cribbage.study.verdicts import verdict
from ui.widgets.controls import button, icon, name, name_with, owner, pressed, tool

TITLE = "Review"
_VERBS = {events.Threw: "throws", events.Played: "plays", events.Shown: "claims"}


def review_screen(page: Page, link: Link) -> Screen:
    """The review of the link's game, or else of the latest past game."""
    page.name_unknown_option(link, REVIEW_OPTIONS)
    try:
        table = linked_game(PastGames(page.store), link.query)
    except BadSave as error:
        return Notice(TITLE, "This game didn't open", f"{error} Ask for the whole link again.")
    if table is None:
        return Notice(TITLE, "No game to review yet", "Finish a game, and you can go over every move of it here.")
    return ReviewScreen(page, table, *linked_place(table, link.query, page.notify))


class ReviewScreen:
    """The board beside one seat's report. A phone shows one of the two at a time."""

    def __init__(self, page: Page, table: Table, seat: int, move: int | None) -> None:
        self._page, self._table, self._seat, self._code = page, table, seat, pack_game(table)
        self._walkthrough = walkthrough = Walkthrough(PastGames(page.store), table, seat, self._announce_ready)
        # These are the same at every step, and are first drawn only when the moves in them have been judged.
        self._report = cache(lambda seat: Report(table, seat, list(walkthrough.decisions.values()), self.go_to))
        self._cards_or_play = cache(lambda seat: Markup(cards_or_play(table, seat, walkthrough.decisions.values())))
        self._at_board = move is not None
        self._stand_at(walkthrough.place_of(move or 0))

    def _announce_ready(self) -> None:
        self._page.announce("The review is ready.")

    def _stand_at(self, place: int) -> None:
        self._place, self._step = place, self._walkthrough.steps[place]
        self._attempt: Attempt | None = None
        event = self._step.event
        self._calling = Calling(event.hand, event.verdict).finish() if isinstance(event, events.Shown) else None

    # Actions

    def step_to(self, place: int) -> None:
        """Show one step on the board. The address follows, so that a reload comes back to it."""
        self._stand_at(place)
        self._at_board = True
        self._follow()

    def go_to(self, move: int) -> None:
        """Show one move on the board."""
        self.step_to(self._walkthrough.place_of(move))

    def summary(self) -> None:
        """Turn from the board to the report."""
        self._at_board = False

    def review_seat(self, seat: int) -> None:
        """Turn to another player's game."""
        self._seat, self._attempt = seat, None
        self._follow()

    def try_again(self) -> None:
        """Take up the cards of whoever made this decision."""
        puzzle = Puzzle.before(self._table, self._step.number)
        self.review_seat(puzzle.seat)
        self._attempt = Attempt(self._page.store, puzzle)

    def _follow(self) -> None:
        move = self._step.number if self._at_board else None
        self._page.device.replace_link(str(review_link(self._code, self._seat, move)))

    def _stepping(self, place: int | None, spelled: str) -> Press | None:
        """A press whose name in the page stays the same from step to step."""
        if place is None or not 0 <= place < len(self._walkthrough.steps):
            return None
        return action(self.step_to, place).spelled(spelled)

    # Drawing

    def draw(self) -> Drawing:
        """The board and the report, which fills in as the moves are judged."""
        address = self._page.device.site_url + str(review_link(self._code, self._seat))
        tools = tool("copy", "Copy link", action(self._page.copy, address).spelled(""))
        timer = judging.timer() if (judging := self._walkthrough.under_way) else None
        last = len(self._walkthrough.steps) - 1
        places = {"ArrowLeft": self._place - 1, "ArrowRight": self._place + 1, "Home": 0, "End": last}
        keys = {key: press for key, place in places.items() if (press := self._stepping(place, key))}
        scene = self._trying(self._attempt) if self._attempt else self._looking()
        body = h.div(".crib-study", data_showing="board" if self._at_board else "summary")[scene, self._panel()]
        return Drawing(body, TITLE, tools, "felt", timer=timer, shortcuts=keys)

    def _panel(self) -> Element:
        seat, judging = self._seat, self._walkthrough.under_way
        if judging and not self._walkthrough.is_judged(seat):
            top = headline_so_far(self._table, seat, self._walkthrough.decisions.values())
            rest: Node = progress(judging, "Going over every move…")
        else:
            report, waiting = self._report(seat), judging and progress(judging, "Going over the other side's moves…")
            top, rest = report.headline, report.draw(self._step.number, waiting or self._cards_or_play(seat))
        tabs = [
            button(name(player), action(self.review_seat, each), aria_pressed=pressed(each == seat))
            for each, player in enumerate(names_at(self._table.players))
        ]
        return h.div("#review.crib-report.paper.sheet.stack")[
            h.div(".row.crib-tabs", role="group", aria_label="Whose game")[tabs],
            top,
            button("Step through the game", self._stepping(self._place, "here"), "primary crib-narrow"),
            rest,
        ]

    def _looking(self) -> Element:
        step, calling, decision = self._step, self._calling, self._walkthrough.decision_at(self._step)
        scene = Scene(self._table, step.told, self._seat)
        lifted = decision.made.cards if decision else [step.event.card] if isinstance(step.event, events.Played) else []
        centre: Node = called_hand(calling) if calling else None
        if isinstance(step.event, events.GameOver):
            centre = h.h2[step.event.describe(scene.names)]
        next_slip = self._walkthrough.next_slip(self._seat, self._place)
        buttons = [
            _arrow("back", "Back", self._stepping(self._place - 1, "back")),
            _arrow("next", "Next", self._stepping(self._place + 1, "next")),
            button("Try again", self.try_again if decision else None, "primary", id="try-again"),
            button("Next slip", self._stepping(next_slip, "slip"), id="next-slip"),
            tool("chart", "Summary", self.summary, id="summary"),
        ]
        return scene.draw(centre, scene.cards(lifted), self._words(scene, decision), buttons, face_up=True)

    def _words(self, scene: Scene, decision: Decision | None) -> Node:
        event, names = self._step.event, scene.names
        if decision:
            who, bots = names[decision.seat], self._table.bots
            is_the_reader = bots[decision.seat] is None and bots.count(None) == 1
            return verdict(name_with(who, _VERBS[type(event)]), decision, said_to="" if is_the_reader else who)
        if self._walkthrough.is_pending(self._step):
            return h.p["Going over this move…"]
        if isinstance(event, events.Played):
            return [
                h.p[h.b[name_with(names[event.seat], "plays"), " ", pips([event.card])]],
                h.p(".hint")["No other card could be played."],
            ]
        if isinstance(event, events.Shown):
            whose = [owner(names[event.seat]), " crib" if event.is_crib else " hand"]
            return h.p[h.b[whose, " scores ", counted(event.points, "point")]]
        is_a_person = self._table.bots[self._seat] is None
        training = training_link(self._table.players[self._seat] if is_a_person else None)
        return h.p["The end. ", h.a(href=str(training))["Train on your mistakes"], "."]

    def _trying(self, attempt: Attempt) -> Element:
        scene = Scene(self._table, self._step.told, self._seat)
        done = button("Done", self._stepping(self._place, "here"))
        if answer := attempt.answer:
            words = verdict("Now:", answer, beside=self._walkthrough.decision_at(self._step))
            again = button("Try another", self.try_again, "primary", data_focus=True)
            centre = lit_hand(self._calling) if self._calling else None
            return scene.draw(centre, scene.cards(answer.made.cards), words, [done, again])
        return scene.asking(attempt, None, done)


def _arrow(picture: str, label: str, press: Press | None) -> Element:
    return button(icon(picture), press, "crib-arrow", aria_label=label, id=f"step-{picture}", data_repeats=True)
