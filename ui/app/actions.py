"""How a control names what it does.

A control is given a method, or `action(method, *arguments)`, so mypy checks both. While a screen is
drawn, each control is noted under the `data-` attributes that it gets, and the next press is looked
up there. So only what is on the screen can be pressed, and no value is ever parsed back from text.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeVarTuple

from htpy import Attribute

from ui.app.waiting import carry_on

MOVE = "data-move"
"""Stands for the name of a control that makes a move. No method is called that."""

Press = Callable[[], object]
"""What a press does: a method that takes nothing, or an `Action`. The method may be `async`."""

_Arguments = TypeVarTuple("_Arguments")


@dataclass
class Action:
    """A method with its arguments. The page shows it as `data-action="name" data-value="value"`."""

    method: Callable[..., object]
    arguments: tuple[object, ...]
    name: str
    spelling: str | None = None

    @property
    def value(self) -> str:
        """Its arguments as text, unless it is spelled. That text is made only now, as a whole game would be slow."""
        return " ".join(map(str, self.arguments)) if self.spelling is None else self.spelling

    def __call__(self) -> None:
        """Carry it out."""
        carry_on(self.method(*self.arguments))

    def spelled(self, value: str) -> "Action":
        """The same action, with another `data-value` than its arguments as text."""
        return replace(self, spelling=value)

    def named(self, name: str, value: str = "") -> "Action":
        """The same action, with another `data-action` than its method's name."""
        return replace(self, name=name, spelling=value)


def action(method: Callable[[*_Arguments], object], *arguments: *_Arguments) -> Action:
    """A press that calls `method`. Its name is the method's: `add_player` is "add-player"."""
    return Action(method, arguments, method.__name__.strip("_").replace("_", "-"))


def move(play: Callable[[str], object], text: str) -> Action:
    """A press that hands a move to `play`. The page shows it as `data-move="text"`."""
    return Action(play, (text,), MOVE)


class Controls:
    """All that can be pressed, typed in or handed a file on the screen that was last drawn."""

    def __init__(self) -> None:
        self.presses: dict[tuple[str, str], Action] = {}
        self.fields: dict[str, Callable[[str], None]] = {}
        self.files: dict[str, Callable[[str, bytes], object]] = {}
        self.refusals: dict[str, str] = {}
        """The sentence that stands beside each field that was refused."""

    def add(self, press: Action) -> None:
        """Note a press. Two that look the same in the page must be the same."""
        if self.presses.setdefault((press.name, press.value), press) != press:
            raise ValueError(f"Two different controls are both called {press.name} {press.value!r}.")


_noting: list[Controls | None] = [None]


@contextmanager
def noting(controls: Controls | None) -> Iterator[None]:
    """Note in `controls` each control that is drawn meanwhile. With None, drawing one is an error."""
    _noting.append(controls)
    try:
        yield
    finally:
        _noting.pop()


def on_screen() -> Controls:
    """The controls of the drawing that is under way."""
    if (controls := _noting[-1]) is None:
        raise RuntimeError("A control can be made only while its screen is drawn, and never in cached HTML.")
    return controls


def pressing(press: Press | None, *, disabled: bool = False) -> dict[str, Attribute]:
    """The attributes that make an element carry out `press`. With none yet, it is disabled."""
    if press is None:
        return {"disabled": True}
    named = as_action(press)
    if not disabled:
        on_screen().add(named)
    if named.name == MOVE:
        return {"data_move": named.value, "disabled": disabled}
    return {"data_action": named.name, "data_value": named.value or None, "disabled": disabled}


def entering(press: Press) -> dict[str, Attribute]:
    """The attributes of an element in whose fields Enter carries out `press`."""
    on_screen().add(named := as_action(press))
    return {"data_enter": named.name, "data_value": named.value or None}


def as_action(press: Press) -> Action:
    """The press, with its name."""
    return press if isinstance(press, Action) else action(press)
