"""The device's settings, backups, and whatever has been set aside."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Element, Node

from engine import BadSave
from engine.cards import parse_cards
from engine.words import counted
from ui.app import backup
from ui.app.actions import action
from ui.app.fields import Field
from ui.app.links import Link
from ui.app.page import FOUR_COLOUR, SOUND, Page
from ui.app.screen import Drawing
from ui.app.store import FINISHED, KEPT, origin_of
from ui.pages import keeping
from ui.pages.labels import label
from ui.widgets import forms
from ui.widgets.cards import face
from ui.widgets.controls import button, icon, name
from ui.widgets.dialogs import ask

_JSON = "application/json"


class SettingsScreen:
    """The page for all that belongs to the device rather than to a game."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._store = page, page.store
        self._file = Field("backup")

    def draw(self) -> Drawing:
        """Four sheets, the last only when something has been set aside."""
        settings = self._page.settings
        body = h.div(".column.stack")[
            h.section(".sheet.stack")[
                h.h2["Look and sound"],
                forms.switch(settings.field(SOUND), "Sounds"),
                forms.switch(settings.field(FOUR_COLOUR), "Four-colour deck", "Blue diamonds and green clubs."),
                h.div(".row")[[face(card) for card in parse_cards("AS KH QD JC")]],
            ],
            h.section(".sheet.stack")[
                h.h2["Your games and lists"],
                h.p["They are on this device and nowhere else. Export them to keep a copy or to move them."],
                h.div(".row")[
                    button([icon("download"), "Export"], self.export),
                    forms.file(self._file, "Import…", f".json,{_JSON}", backup.LARGEST_BACKUP, self.receive),
                    button("Protect from clearing", self.keep),
                ],
                keeping.storage_advice(self._page.device),
            ],
            keeping.offline_section(self._page.device),
            self._set_aside(),
        ]
        return Drawing(body, "Settings")

    def _set_aside(self) -> Node:
        if not (keys := self._store.keys(KEPT)):
            return None
        return h.section(".sheet.stack")[
            h.h2["Set aside"],
            h.p["These didn't open, or were replaced by an import. They stay until you delete them."],
            h.ul(".stack.set-aside")[[self._row(key) for key in keys]],
        ]

    def _row(self, key: str) -> Element:
        return h.li(".row")[
            h.span(".grow")[name(label(origin_of(key), self._store.get(key) or ""))],
            button("Put back", action(self.put_back, key)),
            button("Download", action(self.download, key)),
            button("Delete", action(self.delete, key), "danger"),
        ]

    def export(self) -> None:
        """Download everything."""
        self._page.device.download("parlor-backup.json", backup.write_backup(self._store), _JSON)

    def receive(self, filename: str, data: bytes) -> None:
        """Import a backup, asking first if it replaces anything."""
        self._file.error = ""
        try:
            items = backup.read_backup(data)
        except BadSave as error:
            self._file.error = str(error)
            return
        imported = f"Imported {counted(sum(not key.startswith(FINISHED) for key in items), 'item')}."
        restore = partial(self._change, partial(backup.restore, items, self._store), imported)
        if replaced := backup.replaced_by(items, self._store):
            detail = f"It replaces {counted(len(replaced), 'item')} on this device. What it replaces is set aside."
            ask(self._page, "Import this backup?", detail, "Import", restore)
        else:
            restore()

    def keep(self) -> None:
        """Ask for persistent storage."""
        granted = "This browser will keep your games until you clear them yourself."
        refused = "This browser made no promise. An export keeps a copy of everything."
        self._page.device.keep_storage(lambda kept: self._page.notify(granted if kept else refused))

    def put_back(self, key: str) -> None:
        """Swap something that was set aside with what is in its place now."""
        self._change(partial(backup.put_back, key, self._store), "It is back in its place.")

    def download(self, key: str) -> None:
        """Download something that was set aside."""
        self._page.device.download(f"parlor-{key.replace('/', '-')}.json", self._store.get(key) or "", _JSON)

    def delete(self, key: str) -> None:
        """Delete something that was set aside, after asking."""
        ask(self._page, "Delete it?", "This can't be undone.", "Delete", partial(self._store.remove, key))

    def _change(self, step: Callable[[], None], done: str) -> None:
        try:
            step()
        except OSError as error:
            self._page.notify(f"{error} Nothing was changed.")
        else:
            self._page.notify(done)
            self._page.settings.load()
