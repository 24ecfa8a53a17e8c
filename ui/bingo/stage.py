"""What the room sees, on the caller or on a display: the call, the calls before it, and the board."""

from collections.abc import Callable

import htpy as h
from htpy import Attribute, Element, Node
from markupsafe import Markup

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.scene import Scene
from engine.bingo.cards.varieties import SeventyFive
from ui.app.actions import Press, move, pressing
from ui.app.language import Language
from ui.bingo.call import colour_of, drawn_ball, hear_again, large, word_card
from ui.bingo.entries.reader import Sides
from ui.widgets.caching import cached_html
from ui.widgets.controls import name

_RECENT_BALLS = 5
_RECENT_WORDS = 40


def current_call(scene: Scene, sides: Sides, reveal: Node = None, say_again: Press | None = None) -> Element:
    """The ball or the clue, large enough for the back of the room. `reveal` is the button that shows its answer."""
    view, language = scene.view, sides.language
    if not view.calls:
        ready = language.gettext("Ready?")
        return h.div(".caller-call")[h.p(".caller-word.ready" if view.variety.entries else ".caller-ball.ready")[ready]]
    ball, key = view.calls[-1], f"call-{len(view.calls)}"
    call: Node
    if scene.is_unseen:
        call = word_card(hear_again(say_again, language), reveal, id=key, data_listening=True)
    elif view.variety.entries:
        words, solution = view.words(ball), reveal
        if scene.revealed:
            solution = large(sides.presenter(), view.variety.label(ball), "answer")
        clue = large(sides.presenter(ball), words, "clue")
        call = word_card(clue, view.variety.has_clue(ball) and solution, id=key, data_call=words)
    else:
        call = [
            drawn_ball(ball, lettered=isinstance(view.variety, SeventyFive), id=key, data_call=ball),
            large(sides.presenter(), scene.nickname, "nickname") if scene.nickname else None,
        ]
    return h.div(".caller-call")[call]


@cached_html
def _recent_ball(ball: int, lettered: bool) -> Element:
    return drawn_ball(ball, lettered=lettered, tag=h.li)


def recent_balls(view: CallerView, language: Language) -> Node:
    """The last few balls before this one, latest first."""
    earlier = view.calls[-2::-1][:_RECENT_BALLS]
    return (
        not view.variety.entries
        and h.ol(".caller-recent", aria_label=language.gettext("The calls before, latest first"))[
            [_recent_ball(ball, isinstance(view.variety, SeventyFive)) for ball in earlier]
        ]
    )


def board(view: CallerView, sides: Sides, play: Callable[[str], object] | None = None) -> Element:
    """Every ball, lit once it is called; or the words so far. With `play`, each is a button that calls it."""
    presenter = sides.presenter()
    variety, kind, manual = view.variety, view.variety.key, play is not None
    if variety.entries and not manual:
        return _recent_words(view, sides)
    states = dict.fromkeys(view.waiting, "") | dict.fromkeys(view.calls, "called")
    states |= dict.fromkeys(view.calls[-1:], "called latest")
    lettered = isinstance(variety, SeventyFive)
    cells = []
    for ball in variety.balls:
        state = states.get(ball, "skipped")
        press = pressing(move(play, f"call {ball}"), disabled="called" in state) if play else {}
        cells.append(_cell(ball, presenter.in_line(variety.label(ball)), state, lettered, **press))
    label = presenter.language.gettext("The board: {count} called", count=len(view.calls))
    role = "group" if manual else "img"
    return h.div(class_=["caller-board", {"manual": manual}], data_variety=kind, role=role, aria_label=label)[
        Markup("".join(cells))
    ]


def _recent_words(view: CallerView, sides: Sides) -> Element:
    language = (presenter := sides.presenter()).language
    earlier = [
        (presenter._replace(language=language._replace(tag=sides.tag_of_call(ball))), view.words(ball))
        for ball in view.calls[-2::-1][:_RECENT_WORDS]
    ]
    label, empty = language.gettext("The calls before, latest first"), language.gettext("Earlier calls show here")
    return h.ol(
        ".caller-board",
        data_variety=view.variety.key,
        tabindex=0,
        aria_label=label,
        data_empty=empty,
    )[[h.li(lang=each.language.tag)[name(each.in_line(words))] for each, words in earlier]]


@cached_html
def _cell(ball: int, label: str, state: str, lettered: bool, **press: Attribute) -> Node:
    colour = colour_of(ball, lettered)
    looks = {"class": state or None, "data-letter": colour}
    cell = h.button(looks, dir="auto", **press) if press else h.span(looks)
    return [h.b(data_letter=colour)[colour] if lettered and ball % 15 == 1 else None, cell[label]]
