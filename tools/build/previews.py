"""The screens that are drawn ahead of time, each with the conditions that assets/boot/stand-in.js shows it under."""

from collections.abc import Iterator, Mapping

import htpy as h
from markupsafe import Markup

from engine.bingo.cardset import CardSet
from engine.catalog import rules_of
from tools.build.files import BuildError
from ui.app.app import App
from ui.app.device import Device
from ui.app.links import Link
from ui.app.routes import ROUTES, screen_for
from ui.app.settings import Owner
from ui.app.store import GAME
from ui.caller.card import LAST_CARD
from ui.caller.links import CALLER, CARD, GAME_OPTIONS
from ui.pages.trouble import Crash
from ui.play.screen import GameParts
from ui.play.setup import SETUP, Choices

Preview = tuple[Link, Mapping[str, str]]

_MOST_SEATS = 7
_TOOLS = {"/cribbage/score": "cards crib mode", "/cribbage/discard": "cards crib players"}


def previews() -> Iterator[h.Element]:
    """Each preview as a template, drawn by the same code that will take it over."""
    for link, conditions in _all():
        app = App(Device(), str(link))
        html = app.frame().html
        if isinstance(app.screen, Crash):
            raise BuildError(f"Drawing {link} failed:\n{app.screen.details}")
        attributes = {f"data-{name}": value for name, value in conditions.items()}
        yield h.template(attributes, data_route=link.path)[Markup(html)]


def _all() -> Iterator[Preview]:
    yield Link("/"), {}
    for path, options in _TOOLS.items():
        yield Link(path), {"unless-options": options, "unless-typed": path.lstrip("/")}
    yield from _callers()
    yield from _card_forms()
    for path in ROUTES:
        if isinstance(parts := screen_for(path), GameParts):
            yield from _set_up_forms(path, parts.choices)


def _callers() -> Iterator[Preview]:
    """The empty 75-ball caller, with its bar and without. It has no field, so no draft can change it."""
    looks_different = " ".join(sorted({*GAME_OPTIONS, "manual", "title", "language", "listen", "speak"} - {"seed"}))
    yield Link(CALLER), {"unless-saved": GAME + "caller", "unless-options": looks_different}
    yield Link(CALLER, {"embed": "1"}), {"option": "embed", "unless-options": looks_different}


def _card_forms() -> Iterator[Preview]:
    """The form for a link that has the code, and the form for none."""
    untouched = {"unless-saved": LAST_CARD, "unless-typed": LAST_CARD}
    yield Link(CARD, {"cards": CardSet.create(1, "").code}), untouched | {"unless-options": "card language"}
    yield Link(CARD), untouched | {"unless-options": "card cards language"}


def _set_up_forms(path: str, choices: Choices) -> Iterator[Preview]:
    """Once for each number of players, so that no row appears late."""
    passing = " ".join(setting.name for setting in choices.settings if setting.owner is Owner.THIS_GAME)
    setup = SETUP + choices.game
    conditions = {"unless-saved": GAME + choices.game, "unless-typed": setup, "setup": setup, "passing": passing}
    yield Link(path), conditions
    for count in rules_of(choices.game).seats[:_MOST_SEATS]:
        players = [*choices.players, *(f"Player {n + 1}" for n in range(len(choices.players), count))]
        yield Link(path, {"players": ",".join(players[:count])}), conditions | {"seats": str(count)}
