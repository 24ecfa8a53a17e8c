"""The device's settings, backups, and the bin."""

from collections import Counter

import htpy as h
from htpy import Node

from engine import BadSave
from engine.cards import parse_cards
from engine.forms import Field
from engine.links import Link
from engine.storage import backup
from engine.storage.bin import Thing
from engine.storage.labels import label
from engine.storage.preferences import FOUR_COLOUR, ONLINE_VOICE, SOUND
from engine.words import counted
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.pages import device_advice
from ui.pages.bin_list import BinList
from ui.pages.home import TITLES
from ui.widgets import forms
from ui.widgets.cards import face
from ui.widgets.controls import button, icon, name
from ui.widgets.dialogs import confirm

_UNSAVED = "Your latest changes aren't saved, and go when this page closes. Export includes them."


class SettingsScreen:
    """The page for all that belongs to the device rather than to a game."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self._store = page, page.store
        self._file = Field("backup")
        self._bin = BinList(page)
        self._left_out = Counter[str]()
        """What the last import had no room for, by name."""

    def draw(self) -> Drawing:
        """Four sheets."""
        settings = self._page.settings
        body = h.div(".column.stack")[
            h.section(".sheet.stack")[
                h.h2["Look and sound"],
                forms.switch(settings.field(SOUND), "Sounds"),
                self._online_voice(),
                forms.switch(settings.field(FOUR_COLOUR), "Four-colour deck", "Blue diamonds and green clubs."),
                h.div(".row")[[face(card) for card in parse_cards("AS KH QD JC")]],
            ],
            h.section(".sheet.stack")[
                h.h2["Your games and lists"],
                h.p["They are on this device and nowhere else. Export them to keep a copy or to move them."],
                self._store.problem and h.p(".error")[_UNSAVED],
                h.div(".row")[
                    button([icon("download"), "Export"], self.export),
                    forms.file(self._file, "Import…", f".json,{backup.JSON}", backup.LARGEST_BACKUP, self.receive),
                    button("Protect from clearing", self.keep),
                ],
                self._not_imported(),
                device_advice.storage_advice(self._page.device),
            ],
            h.section("#bin.sheet.stack")[h.h2["Bin"], self._bin.draw()],
            device_advice.offline_section(self._page.device),
        ]
        return Drawing(body, "Settings", on_stored_elsewhere=self._bin.take_in_changes)

    def _online_voice(self) -> Node:
        if not (voice := self._page.settings[ONLINE_VOICE]):
            return None
        sentence = ["Where this device has no voice, Go Fish uses ", name(voice), ". It sends the words online."]
        return h.div(".row")[h.p(".grow")[sentence], button("Stop using it", self.forget_voice)]

    def _not_imported(self) -> Node:
        if not self._left_out:
            return None
        rows = [h.li[name(called), count > 1 and f" ({count:,} of them)"] for called, count in self._left_out.items()]
        return [
            h.p(".error", role="alert")["These didn't fit. The file still has them: make room and import it again."],
            h.ul(".left-out", tabindex=0, aria_label="Not imported")[rows],
        ]

    def forget_voice(self) -> None:
        """Go back to the device's own voices."""
        self._page.settings.set(ONLINE_VOICE, "")

    def export(self) -> None:
        """Download everything."""
        for number, text in enumerate(backup.write_backup(self._store), 1):
            self._page.device.download(f"parlor-backup{f'-{number}' * (number > 1)}.json", text, backup.JSON)

    async def receive(self, filename: str, data: bytes) -> None:
        """Import a backup, asking first if it replaces anything."""
        self._file.error = ""
        self._left_out.clear()
        try:
            things = backup.read_backup(data)
        except BadSave as error:
            self._file.error = str(error)
            return
        replaced = backup.replaced_by(things, self._store)
        detail = f"It replaces {counted(replaced, 'item')} on this device. What it replaces goes to the bin."
        if not replaced or await confirm(self._page, "Import this backup?", detail, "Import"):
            self._import(things)

    def _import(self, things: list[Thing]) -> None:
        taken, left_out, refusal = backup.import_things(self._store, things)
        self._left_out.update(label(thing, TITLES) + " (in the bin)" * bool(thing.number) for thing in left_out)
        if left_out:
            self._page.notify(f"{refusal} Imported {taken:,} of {counted(len(things), 'item')}.")
        else:
            self._page.notify(f"Imported {counted(taken, 'item')}.")
        self._page.settings.load()
        self._bin.load()

    def keep(self) -> None:
        """Ask for persistent storage."""
        granted = "This browser will keep your games until you clear them yourself."
        refused = "This browser may still erase your games. Press Export to keep a copy."
        self._page.device.keep_storage(lambda kept: self._page.notify(granted if kept else refused))
