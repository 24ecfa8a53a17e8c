"""Where a caller's link keeps its game.

Links whose options differ have different slots, so that opening one overwrites nothing and two callers keep apart.
"""

from contextlib import suppress

from engine.bingo.caller.links import CALLER_OPTIONS
from engine.links import Link
from engine.storage.keys import CALLING, DRAFT, GAME
from engine.storage.migrations import slot_as_written
from engine.storage.records import record_text
from engine.storage.store import Store

DRAFTS = ("cards", "code", "check", "names", "embed", "ball", "line")
"""The forms that a slot may have a draft of. If the store were listed instead, any new key would void the still."""
GAME_ID = "shelf"
"""Among a slot's settings, the id of the game that is being called.

It is empty where the round needs no place in My games: its game is ready-made, or is there already. Where it is
missing, nobody has looked yet.
"""

PROGRAMME_ID = "programme"
"""Among a slot's settings, the id of the programme that the round was begun from."""

_NAME = "caller"
_SHARED_SLOT = "slot/"


def slot_of(store: Store, link: Link) -> str:
    """The slot that a link shares with all that have the same known options, in any order.

    It is named after the first of them to be opened. A record under the name of the sorted link leads the others there.
    """

    def is_used(slot: str) -> bool:
        keys = (GAME + slot, CALLING + slot, *(f"{DRAFT}{slot}/{form}" for form in DRAFTS))
        return any(store.get(key) is not None for key in keys)

    meant = link.only(CALLER_OPTIONS)
    if not meant.query:
        return (slot_as_written(link, _NAME, is_used) if link.query else None) or _NAME
    own, in_order = meant.slot(_NAME), Link(link.path, dict(sorted(meant.query.items()))).slot(_NAME)
    noted = store.load(_SHARED_SLOT + in_order, lambda record: f"{_NAME}/{int(record['checksum'], 16):08x}")
    shared = noted or in_order
    slot = slot_as_written(link, _NAME, is_used) or next(filter(is_used, (own, shared, in_order)), noted or own)
    if slot != shared and not is_used(shared):
        with suppress(OSError):  # Where there is no room, the link itself still finds its slot.
            store.change({_SHARED_SLOT + in_order: record_text({"checksum": slot.rpartition("/")[2]})})
    return slot
