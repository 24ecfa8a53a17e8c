"""The ways into the bin, for any screen on which something can be deleted or replaced."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from htpy import Node

from engine.lazy import OnUse
from ui.app.page import Page
from ui.widgets.controls import button, icon, tool

if TYPE_CHECKING:
    from engine.storage import bin
    from ui.pages import bin_list
else:
    bin, bin_list = OnUse("engine.storage.bin"), OnUse("ui.pages.bin_list")


def bin_button(page: Page, then: Callable[[], object] = lambda: None) -> Node:
    """Opens the bin over whatever is showing, if there is anything in it. `then` follows each Put back."""
    return button([icon("bin"), "Bin"], _opener(page, then), "quiet") if page.store.has_bin else None


def bin_tool(page: Page) -> Node:
    """Opens the bin from the bar."""
    return tool("bin", "Bin", _opener(page, lambda: None))


def _opener(page: Page, then: Callable[[], object]) -> Callable[[], None]:
    def open_bin() -> None:
        page.show_over(bin_list.BinList(page, then).dialog)

    return open_bin


def throw_away(page: Page, key: str, sentence: str, then: Callable[[], object]) -> None:
    """Move what is under `key` to the bin, and say so, with Undo. `then` follows if it is put back."""
    binned = page.store.move_to_bin(key)

    def undo() -> None:
        for thing in bin.binned_among(binned):
            bin_list.put_back(page, thing, then)

    page.notify(sentence, undo=undo)
