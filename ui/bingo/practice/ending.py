"""The end of a card of practice: what was missed, the ways on, and the result to hand in."""

import htpy as h
from htpy import Node

from engine.bingo.practice.progress import Practice
from ui.app.actions import Press
from ui.app.language import Language
from ui.app.page import Page
from ui.bingo.call import solved, solved_list
from ui.bingo.copying import copyable
from ui.bingo.entries.reader import Reader
from ui.widgets.controls import button, confetti, icon


def ending(page: Page, practice: Practice, reader: Reader, practise_missed: Press, new_card: Press) -> Node:
    """The gold button is the one to press next, so that a child who can't read knows it too."""
    language, missed, total = reader.language, practice.round.missed, len(practice.round.balls)
    score = language.gettext("{right} of {total} right first time.", right=total - len(missed), total=total)
    again = button([icon("undo"), language.gettext("Practise these")], practise_missed, "primary big", data_focus=True)
    fresh = [icon("new"), language.gettext("New card")]
    label = language.gettext("These took more than one try")
    boxes = [h.div(".solved")[solved(reader, ball, practice.words(ball))] for ball in missed]
    return h.div(".practice-end", data_outcome=True)[
        h.header[h.h2[language.gettext("Full card!")], h.p[score]],
        h.section[[h.h3[label], solved_list(boxes, label)] if missed else h.div(".practice-trophy")[icon("trophy")]],
        h.div(".practice-ways")[
            again if missed else None,
            button(fresh, new_card, "big" if missed else "primary big", data_focus=not missed),
        ],
        practice.result and result_box(page, practice.result, language.gettext("Your result, to hand in"), language),
        confetti(),
    ]


def result_box(page: Page, result: str, label: str, language: Language) -> Node:
    """A result to copy, and what is in it."""
    return h.div(".practice-result")[
        copyable(page, "result", label, result, 1, language),
        h.p(".hint")[language.gettext("It says what you missed on the whole card. It has no name in it.")],
    ]
