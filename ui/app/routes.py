"""Which screen each route shows. A screen's code is imported only when somebody opens it."""

from collections.abc import Callable, Mapping

from engine.lazy import named
from engine.links import Link
from ui.app.page import Page
from ui.app.screen import Screen

GUIDE = "guide.html"
"""The teacher's guide, a plain page beside the site's own."""
ROUTES = {
    "/": "ui.pages.home:Home",
    "/about": "ui.pages.about:About",
    "/settings": "ui.pages.settings:SettingsScreen",
    "/bingo/caller": "ui.bingo.caller.screen:CallerScreen",
    "/bingo/card": "ui.bingo.card.screen:CardScreen",
    "/bingo/display": "ui.bingo.display.screen:DisplayScreen",
    "/bingo/edit": "ui.bingo.editor.screen:EditorScreen",
    "/bingo/games": "ui.bingo.games.screen:GamesScreen",
    "/bingo/hall": "ui.bingo.hall.screen:HALL",
    "/bingo/practice": "ui.bingo.practice.screen:practice_screen",
    "/bingo/print": "ui.bingo.print.screen:print_screen",
    "/bingo/programme": "ui.bingo.programme.screen:ProgrammeScreen",
    "/bingo/programme/print": "ui.bingo.programme.printing:printing_screen",
    "/bingo/results": "ui.bingo.results.screen:ResultsScreen",
    "/cribbage": "ui.cribbage.table.screen:CRIBBAGE",
    "/cribbage/board": "ui.cribbage.pegboard.screen:PEGBOARD",
    "/cribbage/daily": "ui.cribbage.study.daily:daily_screen",
    "/cribbage/games": "ui.cribbage.study.games:GamesScreen",
    "/cribbage/learn": "ui.cribbage.lesson.screen:LessonScreen",
    "/cribbage/review": "ui.cribbage.study.review:review_screen",
    "/cribbage/train": "ui.cribbage.study.train:TrainScreen",
    "/cribbage/discard": "ui.cribbage.tools.discard:DiscardScreen",
    "/cribbage/score": "ui.cribbage.tools.score:ScoreScreen",
    "/gofish": "ui.gofish.screen:GO_FISH",
    "/hanoi": "ui.hanoi.screen:HANOI",
    "/workshop": "ui.workshop.screen:WorkshopScreen",
}
BUNDLE_BY_OPTION = {"words": "bingo-lists", "caller": "bingo-lists"}
FILE_READERS = ("bingo-files", "bingo-encodings", "bingo-workbooks", "bingo-documents")
WORKSHOP, WORKER = "workshop", "workshop-python"
EXTRAS = {"/bingo/games": FILE_READERS, "/bingo/edit": FILE_READERS, "/workshop": (WORKSHOP, WORKER)}
"""The zips that a device fetches, and keeps for offline use, only once it has opened these routes."""
_UNKNOWN = "ui.pages.trouble:NotFound"


def link_meant(fragment: str) -> Link:
    """The link in an address. A whole game in a caller's link is for My games."""
    link = Link.parse(fragment)
    is_a_game = link.path == "/bingo/caller" and "game" in link.query
    return Link("/bingo/games", {"game": link.query["game"]}) if is_a_game else link


def is_one_of_many(link: Link) -> bool:
    """Whether a whole class may be opening this link at once, so that it must fetch only what it needs."""
    is_embedded = link.path == "/bingo/caller" and link.query.get("embed", "0") != "0"
    return is_embedded or link.path in ("/bingo/card", "/bingo/practice")


def screen_for(path: str) -> Callable[[Page, Link], Screen]:
    """What makes the screen at `path`: a class, or a game's `GameParts`."""
    make: Callable[[Page, Link], Screen] = named(ROUTES.get(path, _UNKNOWN))
    return make


def bundles_for_options(query: Mapping[str, str]) -> tuple[str, ...]:
    """The zips that a link's options need, besides those of its route."""
    return tuple(bundle for option, bundle in BUNDLE_BY_OPTION.items() if option in query)
