"""The games on a programme's page, each with its fields. Every change is stored at once."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import htpy as h
from htpy import Element, Node

from engine.bingo.cards.varieties import NUMBER_GAMES
from engine.bingo.lessons import LESSONS
from engine.bingo.library.game import BingoGame, CardShape
from engine.bingo.programme.programme import COLOURS, LONGEST_PRIZE, Item, Programme, Stage
from engine.forms import Field
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.app.waiting import carry_on
from ui.bingo.billing import colour_name
from ui.bingo.my_games import games_on
from ui.bingo.patterns import ask_for_pattern, pattern_picture
from ui.bingo.programme.starting import Starting
from ui.widgets import forms
from ui.widgets.controls import button, icon, tool

_KINDS = {str(balls): variety.name for balls, variety in NUMBER_GAMES.items()}
_ITS_LIST, _ANOTHER_LIST = "list", "choose"

Change = Callable[[Programme], Programme]


@dataclass
class Items:
    """`change` stores a change. It is told what that takes away, if anything, so that there is a way back."""

    page: Page
    starting: Starting
    change: Callable[[Change, str], None]

    def draw(self, place: int, item: Item, total: int) -> Element:
        """One game. Its controls name it by its place, and change it by its code."""
        code, number = item.code, str(place + 1)
        kinds = (
            _KINDS | ({_ITS_LIST: item.game.name} if item.game.entries else {}) | {_ANOTHER_LIST: "Words or pictures…"}
        )
        kind: Field = Field(
            f"game-{number}", item.game.card.balls or _ITS_LIST, lambda: carry_on(self._choose_game(code, kind.text))
        )
        colour: Field = Field(
            f"colour-{number}", item.colour, lambda: self._edit(code, lambda item: replace(item, colour=colour.text))
        )
        add = action(self.add_stage, code).spelled(number)
        return h.li(".programme-item", id=f"item-{code}", data_sheet=item.colour)[
            h.header[
                h.h3[f"Game {number}"],
                tool("play", "Call this game", action(self.starting.call_game, code).spelled(number)),
                tool("back", "Earlier", action(self.move, code, -1).named("earlier", number), disabled=not place),
                tool("next", "Later", action(self.move, code, 1).named("later", number), disabled=place + 1 == total),
                tool("bin", "Remove", action(self.remove_game, code).spelled(number), disabled=total == 1),
            ],
            h.div(".caller-pair")[
                forms.select(kind, "Game", kinds),
                forms.select(colour, "Sheet", {each: colour_name(each) for each in COLOURS}),
            ],
            [self._stage(item, number, *each) for each in enumerate(item.stages)],
            h.div(".row")[button([icon("plus"), "Add a stage"], add, "quiet")] if item.pattern_to_add else None,
        ]

    def _stage(self, item: Item, game: str, place: int, stage: Stage) -> Node:
        code, key, pattern = item.code, f"{game}-{place + 1}", item.pattern(stage.pattern)

        def typed() -> None:
            self._edit(code, lambda item: item.with_stage(place, stage._replace(prize=prize.text[:LONGEST_PRIZE])))

        prize = Field(f"prize-{key}", stage.prize, typed)
        choose = action(self.choose_pattern, item, place).spelled(key)
        remove = action(self.remove_stage, code, place).spelled(key)
        return h.div(".programme-stage")[
            button([pattern_picture(item.game.variety, pattern), pattern.name], choose, title="Winning pattern"),
            forms.text(
                prize, f"Prize for {pattern.name}", kind="unlabelled", placeholder="Prize", maxlength=LONGEST_PRIZE
            ),
            tool("close", "Remove this stage", remove, disabled=len(item.stages) == 1),
        ]

    def move(self, code: str, step: int) -> None:
        """Play a game earlier or later."""
        self.change(lambda programme: programme.moved(code, step), "")

    def remove_game(self, code: str) -> None:
        """Take a game out."""
        self._edit(code, lambda item: None, "The game is removed.")

    def add_stage(self, code: str) -> None:
        """Play on for the next harder pattern."""
        self._edit(code, lambda item: item.with_stage(len(item.stages), Stage(item.pattern_to_add or "line")))

    def remove_stage(self, code: str, place: int) -> None:
        """Take a stage out."""
        self._edit(code, lambda item: item.with_stage(place, None), "The stage is removed.")

    async def choose_pattern(self, item: Item, place: int) -> None:
        """Choose what wins a stage."""
        stage = item.stages[place]
        if key := await ask_for_pattern(self.page, item.game.variety, item.pattern(stage.pattern)):
            self._edit(item.code, lambda item: item.with_stage(place, stage._replace(pattern=key)))

    async def _choose_game(self, code: str, kind: str) -> None:
        if kind in _KINDS:
            self._replace_game(code, BingoGame(card=CardShape(int(kind))))
        elif kind == _ANOTHER_LIST and (key := await self._ask_for_list()):
            if kept := games_on(self.page).get(key):
                self._replace_game(code, kept.game, kept.id)
            elif key in LESSONS:
                self._replace_game(code, LESSONS[key].game())

    async def _ask_for_list(self) -> str | None:
        """The id of one of My games, or the key of a lesson."""
        own = {each.id: each.name for each in games_on(self.page).listings() if each.answers}
        lessons = {key: lesson.title for key, lesson in LESSONS.items()}

        def draw(choose: Callable[[str], None]) -> Dialog:
            def some(heading: str, names: dict[str, str]) -> Node:
                buttons = [button(text, action(choose, key).named("choose", key)) for key, text in names.items()]
                return [h.h3[heading], h.div(".menu.caller-menu")[buttons]] if names else None

            return Dialog("Choose a list", [some("Your games", own), some("Ready-made", lessons)], wide=True)

        return await self.page.ask(draw)

    def _replace_game(self, code: str, game: BingoGame, source: str = "") -> None:
        programme = self.starting.opened.programme
        prizes = (stage.prize for item in programme.items if item.code == code for stage in item.stages)
        is_loss = programme.printed or programme.has_results or any(prizes)
        self._edit(
            code,
            lambda item: item.with_game(game, source, programme.codes),
            "Changing the game replaced its cards and stages." * bool(is_loss),
        )

    def _edit(self, code: str, how: Callable[[Item], Item | None], loss: str = "") -> None:
        self.change(lambda programme: programme.with_item(code, how), loss)
