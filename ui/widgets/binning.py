"""The ways into the bin, for any screen on which something can be deleted or replaced."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from htpy import Node

from ui.app.actions import Press
from ui.app.lazy import OnUse
from ui.app.page import Page
from ui.widgets.controls import button, icon

if TYPE_CHECKING:
    from ui.pages import bin_list
else:
    bin_list = OnUse("ui.pages.bin_list")


def bin_button(page: Page, then: Callable[[], object] = lambda: None) -> Node:
    """Opens the bin over whatever is showing, if there is anything in it. `then` follows each Put back."""

    def open_bin() -> None:
        page.dialogs.append(bin_list.BinList(page, then).dialog)

    return button([icon("bin"), "Bin"], open_bin, "quiet") if page.store.has_bin else None


def throw_away(page: Page, key: str, sentence: str, then: Callable[[], object]) -> None:
    """Move what is under `key` to the bin, and say so, with Undo. `then` follows if it is put back."""
    page.notify(sentence, undo=way_back(page, page.store.move_to_bin(key), then))


def way_back(page: Page, binned: Mapping[str, str], then: Callable[[], object]) -> Press:
    """An Undo that puts back what the bin has just gained."""

    def undo() -> None:
        bin_list.BinList(page, then).undo(binned)

    return undo
