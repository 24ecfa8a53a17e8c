"""Preferences, backups, and whatever has been set aside."""

import htpy as h
from htpy import Element, Node

from engine import BadSave
from engine.cards import parse_cards
from engine.words import counted
from ui import backup
from ui.links import Link
from ui.page import PREFERENCES, Page
from ui.pages import keeping
from ui.parts.cards import face
from ui.parts.controls import button, icon, name
from ui.parts.dialogs import Confirm
from ui.screen import Screen
from ui.store import KEPT


class Settings(Screen):
    """The page for all that belongs to the device rather than to a game."""

    title = "Settings"

    def __init__(self, page: Page, link: Link) -> None:
        super().__init__(page, link)
        self.stored_elsewhere()

    def stored_elsewhere(self) -> None:
        """Show the preferences as they are now."""
        self.form.fill(self.page.preferences)

    def changed(self, field: str) -> None:
        """A preference takes effect at once."""
        if field in PREFERENCES:
            self.page.prefer(field, on=self.form[field] == "1")

    def render(self) -> Node:
        """Four sheets, the last only when something has been set aside."""
        form = self.form
        return h.div(".column.stack")[
            h.section(".sheet.stack")[
                h.h2["Look and sound"],
                form.switch("sound", "Sounds"),
                form.switch("four-colour", "Four-colour deck", "Blue diamonds and green clubs."),
                h.div(".row")[[face(card) for card in parse_cards("AS KH QD JC")]],
            ],
            h.section(".sheet.stack")[
                h.h2["Your games and lists"],
                h.p["They are on this device and nowhere else. Export them to keep a copy or to move them."],
                h.div(".row")[
                    button([icon("download"), "Export"], "export"),
                    form.file("backup", "Import…", ".json,application/json", backup.LARGEST_BACKUP),
                    button("Protect from clearing", "keep"),
                ],
                keeping.storage_advice(self.device),
            ],
            keeping.offline_section(self.device),
            self._set_aside(),
        ]

    def _set_aside(self) -> Node:
        def row(key: str) -> Element:
            return h.li(".row")[
                h.span(".grow")[name(key.removeprefix(KEPT))],
                button("Put back", "put-back", key),
                button("Download", "download", key),
                button("Delete", "delete", key, kind="danger"),
            ]

        keys = self.page.store.keys(KEPT)
        return (
            bool(keys)
            and h.section(".sheet.stack")[
                h.h2["Set aside"],
                h.p["These didn't open, or were replaced by an import. They stay until you delete them."],
                h.ul(".stack.set-aside")[[row(key) for key in keys]],
            ]
        )

    def on_export(self, _: str) -> None:
        """Download everything."""
        self.device.download("parlor-backup.json", backup.write_backup(self.page.store), "application/json")

    def received(self, field: str, filename: str, data: bytes) -> None:
        """Import a backup, asking first if it replaces anything."""
        self.form.errors.clear()
        try:
            items = backup.read_backup(data)
        except BadSave as error:
            self.form.errors[field] = str(error)
            return
        if replaced := backup.replaced_by(items, self.page.store):
            detail = f"It replaces {counted(len(replaced), 'item')} on this device. What it replaces is set aside."
            self.page.dialog = Confirm(self.page, "Import this backup?", detail, "Import", lambda: self._restore(items))
        else:
            self._restore(items)

    def _restore(self, items: dict[str, str]) -> None:
        saved = backup.restore(items, self.page.store)
        self.page.notify(f"Imported {counted(len(items), 'item')}{'.' if saved else ', but not all could be saved.'}")
        self.page.load_preferences()
        self.stored_elsewhere()

    def on_keep(self, _: str) -> None:
        """Ask for persistent storage."""
        granted = "This browser will keep your games until you clear them yourself."
        refused = "This browser made no promise. An export keeps a copy of everything."
        self.device.keep_storage(lambda kept: self.page.notify(granted if kept else refused))

    def on_put_back(self, key: str) -> None:
        """Swap something that was set aside with what is in its place now."""
        if (text := self.page.store.get(key)) is not None:
            self.page.store.remove(key)
            self._restore({key.removeprefix(KEPT).rpartition("/")[0]: text})

    def on_download(self, key: str) -> None:
        """Download something that was set aside."""
        self.device.download(f"parlor-{key.replace('/', '-')}.json", self.page.store.get(key) or "", "application/json")

    def on_delete(self, key: str) -> None:
        """Delete something that was set aside, after asking."""
        detail = "This can't be undone."
        self.page.dialog = Confirm(self.page, "Delete it?", detail, "Delete", lambda: self.page.store.remove(key))
