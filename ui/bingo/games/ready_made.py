"""The gallery of ready-made lessons."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Element, Node

from engine.bingo.caller.settings import LANGUAGE, TITLE
from engine.bingo.cards.entries import BETWEEN_CLUES, Entry
from engine.bingo.lessons import LESSONS, SUBJECTS
from engine.bingo.lessons.lesson import Lesson
from engine.errors import quoted
from engine.forms import Field, Form
from engine.options import whole_number
from ui.app.actions import Press, action
from ui.app.page import Page
from ui.bingo.entries.fitting import font_size
from ui.bingo.entries.presenter import Presenter, presenter_for
from ui.bingo.games.preview import preview
from ui.bingo.games.shelf import new_id
from ui.bingo.games.shelved_game import ShelvedGame, variety_choices
from ui.widgets import forms
from ui.widgets.caching import cached_html
from ui.widgets.controls import button, icon

_FIRST_CHOSEN = "times"


def _sample(lesson: Lesson) -> tuple[Entry, ...]:
    """What a tile shows: a clue and its answer, or else three answers."""
    answer, clue = lesson.entries[4]
    if clue and all(entry.clue for entry in lesson.entries):
        return (Entry(answer, clue.split(BETWEEN_CLUES)[0]),)
    return tuple(Entry(entry.answer) for entry in lesson.entries[:3])


_SAMPLES = tuple(entry for lesson in LESSONS.values() for entry in _sample(lesson))


class ReadyMade:
    """A tile for each lesson, beside the chosen one in full. `start` calls that one, and `change` edits a game."""

    def __init__(self, page: Page, form: Form, start: Press, change: Callable[[ShelvedGame], None]) -> None:
        self._page, self._start, self._change = page, start, change
        self._key = form.field("ready", _FIRST_CHOSEN, self._lesson_chosen)
        span = LESSONS[_FIRST_CHOSEN].span
        self._first, self._last = form.field("first", span and span.first), form.field("last", span and span.last)

    def game(self) -> ShelvedGame:
        """The chosen lesson as a new game for the shelf, or `ValueError` if its range is wrong."""
        lesson = self._lesson
        if lesson.span:
            lesson = lesson.spanning(_end(self._first), _end(self._last))
        language = "" if lesson.language == "en" else lesson.language
        choices = {TITLE.name: lesson.title, LANGUAGE.name: language, **variety_choices(lesson.variety())}
        return ShelvedGame(new_id(), choices, lesson.entries)

    def draw(self) -> Node:
        """The tiles by subject, and the chosen lesson."""
        presenter = presenter_for(self._page, _SAMPLES, maths=True)
        subjects = [
            h.fieldset[h.legend[subject], h.div(".lesson-tiles")[[self._tile(each, presenter) for each in lessons]]]
            for subject, lessons in SUBJECTS.items()
        ]
        return h.div(".lessons")[h.div(".lesson-gallery")[subjects], h.div(".stack")[self._details()]]

    def play_lesson(self, key: str) -> None:
        """Call a lesson straight from its tile."""
        if key != self._key.text:
            self._key.edit(key)
        self._start()

    def copy_lesson(self) -> None:
        """Open a copy of the chosen lesson in the editor."""
        try:
            game = self.game()
        except ValueError as error:
            self._page.notify(str(error))
        else:
            self._change(game.as_copy())

    @property
    def _lesson(self) -> Lesson:
        return LESSONS.get(self._key.text, LESSONS[_FIRST_CHOSEN])

    def _tile(self, lesson: Lesson, presenter: Presenter) -> Element:
        play = action(self.play_lesson, lesson.key)
        return h.div(".lesson", data_lesson=lesson.key)[
            h.label[forms.radio(self._key, lesson.key), _face(lesson.key, presenter)],
            button(icon("play"), play, "lesson-play", title="Play", aria_label=f"Play {lesson.title}"),
        ]

    def _details(self) -> Node:
        lesson, entries = self._lesson, None
        with suppress(ValueError):  # The reason stands beside Start.
            entries = preview(self._page, self.game())
        ends = {"First": self._first, "Last": self._last}
        fields = [
            forms.text(field, f"{end} {lesson.span.noun}", kind="grow", inputmode="numeric")
            for end, field in ends.items()
            if lesson.span
        ]
        return [
            h.div[h.h3[lesson.title], h.p(".soft")[lesson.about]],
            h.div(".field-row")[fields] if fields else None,
            entries,
            button([icon("copy"), "Copy and change"], self.copy_lesson),
        ]

    def _lesson_chosen(self) -> None:
        if span := self._lesson.span:
            self._first.fill(span.first)
            self._last.fill(span.last)


@cached_html
def _face(key: str, presenter: Presenter) -> Node:
    """A few squares of the lesson, over its title. They stay blank until pictures and maths can be drawn."""
    lesson = LESSONS[key]
    variety, samples = lesson.variety(), _sample(lesson)
    presenter = presenter._replace(sets_maths=presenter.sets_maths and variety.maths)
    if clue := samples[0].clue:
        answer = samples[0].answer
        squares = [_square(clue, presenter.in_box(clue), ".called"), _square(answer, presenter.in_box(answer))]
    else:
        squares = [_square(answer, presenter.on_card(variety, n)) for n, (answer, _) in enumerate(samples, 1)]
    return [h.span(".lesson-sample", aria_hidden="true")[presenter.is_ready and squares], h.b[lesson.title]]


def _square(text: str, drawn: str, kind: str = ".square") -> Element:
    return h.span(kind)[h.span(style=f"--fit:{font_size(text)}")[drawn]]


def _end(field: Field) -> int:
    if (number := whole_number(field.text)) is None:
        raise ValueError(f"The range needs two whole numbers, not {quoted(field.text)}.")
    return number
