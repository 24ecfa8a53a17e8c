"""The display: a caller's scene, as large as it goes. It has no controls and makes no sound."""

from contextlib import suppress

import htpy as h
from htpy import Node

from engine.bingo.caller.displays import caller_to_follow, display_status
from engine.bingo.caller.game import CallerView
from engine.bingo.caller.scene import Scene
from engine.client.timer import Timer
from engine.links import Link
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.bingo import stage
from ui.bingo.billing import colour_chip, game_number
from ui.bingo.call import large
from ui.bingo.entries.reader import Sides
from ui.bingo.patterns import pattern_picture
from ui.bingo.verdict import Ruling
from ui.widgets.controls import name

_SECONDS_FOR_AN_ANSWER = 1
_SECONDS_FOR_A_RELOAD = 4
_LONGEST_SHORT_CALL = 16
_HOW_TO_START = (
    "Open Parlor in another window of this browser, and choose Bingo caller. "
    "In its menu, Display opens a window like this one."
)


class DisplayScreen:
    """It follows the caller that its link names, or else whichever is open. It stores nothing."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._named = page, link.query.get("of", "")
        page.name_unknown_option(link, ("of",))
        self._scene: Scene | None = None
        self._slot = self._counting = self._rang = ""
        self._is_patient = True
        """While a caller may only be slow to answer, or reloading, the room is shown no instructions."""

    def draw(self) -> Drawing:
        """The last scene that came; or, with no caller, how to start one."""
        page, scene = self._page, self._scene
        drawing = Drawing(
            _waiting(scene, says_how=not self._is_patient),
            "Bingo display",
            surface="night",
            bare=True,
            stays_awake=True,
            timer=self._timer(),
            status=display_status(self._slot, self._rang, visible=page.visible),
            on_windows=self._follow,
        )
        if not (scene and self._is_patient):
            return drawing
        sides = Sides(page, scene.view.variety, scene.languages)
        return drawing._replace(body=_shown(scene, sides), language=sides.language)

    def _timer(self) -> Timer | None:
        if self._counting and self._counting != self._rang and self._page.visible:
            return Timer(self._counting, 1, self._ring)
        if self._is_patient and not self._slot:
            return Timer("patience", _SECONDS_FOR_A_RELOAD if self._scene else _SECONDS_FOR_AN_ANSWER, self._give_up)
        return None

    def _ring(self) -> None:
        self._rang = self._counting

    def _give_up(self) -> None:
        self._is_patient = False

    def _follow(self) -> None:
        windows = self._page.windows.others
        caller = caller_to_follow(self._slot or self._named, windows) or caller_to_follow(self._named, windows)
        self._slot, self._counting = (caller["calls"], caller["timer"]) if caller else ("", "")
        self._rang = self._rang if self._rang == self._counting else ""
        if caller and caller["scene"]:
            with suppress(TypeError, LookupError, ValueError):  # The caller may be on another version.
                self._scene, self._is_patient = Scene.of_message(caller["scene"]), True


def _waiting(last: Scene | None, *, says_how: bool) -> Node:
    """Between two callers, as in an interval, the room goes on seeing the title and the host's line."""
    words = [h.h2[name(text)] for text in (last.title, last.line) if text.strip()] if last else []
    return h.div(".display-waiting")[h.h1(".caller-ball.ready")["Bingo"], words, says_how and h.p[_HOW_TO_START]]


def _earlier_calls(view: CallerView, sides: Sides) -> Node:
    """The last five balls and the board. Nobody can scroll a display, so a list shows only what can be read."""
    if not view.variety.entries:
        return [stage.recent_balls(view, sides.language), stage.board(view, sides)]
    are_short = all(len(clue or answer) <= _LONGEST_SHORT_CALL for answer, clue in view.variety.entries)
    across, down = (2, 7) if are_short else (1, 5)
    earlier = view.calls[-2::-1][: across * down]
    return h.div(".display-earlier", style=f"--across:{across};--down:{down}")[
        [large(sides.presenter(ball), view.words(ball), "clue") for ball in earlier]
    ]


def _shown(scene: Scene, sides: Sides) -> Node:
    view, language, billing = scene.view, sides.language, scene.billing
    ruling = Ruling(scene.check, view, sides.presenter()) if scene.check else None
    heading = [
        h.h1[name(scene.title)] if scene.title else None,
        h.p[game_number(billing, language), " ", colour_chip(billing.colour, language)] if billing else None,
    ]
    plain = sides.presenter()._replace(sets_maths=False, painter=None)
    facts = h.div(".display-facts")[
        pattern_picture(view.variety, view.pattern),
        large(plain, language.gettext(view.pattern.name), "nickname"),
        large(plain, billing.prize, "nickname") if billing and billing.prize else None,
    ]
    play = [
        stage.current_call(scene, sides),
        not scene.by_ear and _earlier_calls(view, sides),
    ]
    kind = "check" if ruling else "by-ear" if scene.by_ear else view.variety.key
    return h.div(".display")[
        h.header[heading] if any(heading) else None,
        h.div(".display-stage", data_kind=kind)[[ruling.in_words(), ruling.card()] if ruling else play, facts],
        h.footer[large(plain, scene.line, "nickname")] if scene.line.strip() else None,
    ]
