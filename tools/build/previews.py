"""The screens that are drawn ahead of time, each with the conditions that assets/boot/stand-in.js shows it under.

Every visitor downloads them all, so there are only those that people commonly arrive at.
"""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase

import htpy as h
from markupsafe import Markup

from engine.bingo.caller.links import CALLER, CALLER_OPTIONS, CARD, GAME_OPTIONS
from engine.bingo.cards.sets import CardSet
from engine.bingo.pupil.links import LAST_CARD
from engine.client.setup import PLAY, Choices
from engine.forms import Owner
from engine.links import Link
from engine.storage.keys import GAME, SETUP
from tools.build.files import BuildError
from ui.app.app import App
from ui.app.device import Device
from ui.app.routes import ROUTES, screen_for
from ui.bingo.languages import TRANSLATED
from ui.pages.home import EXTRAS, TILES, ways_in
from ui.pages.trouble import Crash
from ui.play.screen import GameParts

Preview = tuple[Link, Mapping[str, str]]

_LANGUAGES = [({}, ""), *(({"language": code}, f"language={code}\\b") for code in TRANSLATED)]
_VARIETIES = [({}, ""), ({"words": ",".join(ascii_uppercase)}, "(words|list)=")]
"""The options to draw each with, and a pattern for the option of a link that it suits. The last that fits is shown."""


def previews() -> Iterator[h.Element]:
    """Each preview as a template, drawn by the same code that will take it over. The last has Home's Continues."""
    for link, conditions in _all():
        app = App(Device(), str(link))
        html = f"<div data-drawn-ahead{app.frame().html.removeprefix('<div')}"
        if isinstance(app.screen, Crash):
            raise BuildError(f"Drawing {link} failed:\n{app.screen.details}")
        attributes = {f"data-{name}": value for name, value in conditions.items() if value}
        yield h.template(attributes, data_route=link.path)[Markup(html)]
    yield h.template("#under-way")[[ways_in(tile, resumes=True) for tile in (*TILES, *EXTRAS)]]


def _all() -> Iterator[Preview]:
    yield Link("/"), {}
    yield from _callers()
    yield from _card_forms()
    for path in ROUTES:
        if isinstance(parts := screen_for(path), GameParts) and not parts.opens_ready:
            yield _set_up_form(path, parts.choices)


def _callers() -> Iterator[Preview]:
    """The empty caller; and, to embed, 75 balls and a list in each language. They have no field, and so no draft."""
    looks_different = " ".join(
        sorted({*GAME_OPTIONS, "manual", "title", "language", "clue-language", "listen"} - {"seed"})
    )
    plain = {"unless-saved": GAME + "caller", "known": " ".join(CALLER_OPTIONS)}
    yield Link(CALLER), plain | {"unless-options": looks_different}
    for language, in_language in _LANGUAGES:
        for variety, of_variety in _VARIETIES:
            options = " ".join(filter(None, ("embed=1$", in_language, of_variety)))
            conditions = {"options": options, "unless-options": "calls manual", "unless-given": "balls=[39]0$"}
            yield Link(CALLER, {"embed": "1", **language, **variety}), conditions


def _card_forms() -> Iterator[Preview]:
    """In each language, the form for a link that has the code, and the form for none."""
    for language, in_language in _LANGUAGES:
        untouched = {"unless-saved": LAST_CARD, "unless-typed": LAST_CARD, "options": in_language}
        yield Link(CARD, {"cards": CardSet.create(1, "").code, **language}), untouched | {"unless-options": "card deal"}
        yield Link(CARD, language), untouched | {"unless-options": "card cards"}


def _set_up_form(path: str, choices: Choices) -> Preview:
    """It is shown only for as many players as it has rows, so that no row appears late."""
    passing = " ".join(setting.name for setting in choices.settings if setting.owner is Owner.THIS_GAME)
    setup = SETUP + choices.game
    conditions = {"unless-saved": GAME + choices.game, "unless-typed": setup, "setup": setup, "passing": passing}
    conditions |= {"known": " ".join(choices.link_options), "unless-options": PLAY.name}
    return Link(path), conditions | {"seats": str(len(choices.players))}
