"""Choosing the pictures of a list: all at once by suggestion, one at a time by search, or from the teacher's files."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import htpy as h
from htpy import Element, Node

from engine.bingo.cards.entries import Entry, read_entries
from engine.bingo.pictures.own_images import (
    LARGEST_FILE,
    LONGEST_ADDRESS,
    LONGEST_NAME,
    LONGEST_SIDE,
    MOST_IMAGES,
    Image,
    OwnImages,
    key_of,
)
from engine.bingo.pictures.picture_set import with_picture
from engine.errors import quoted
from engine.forms import Field
from engine.words import counted, is_ordinary
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.entries.pictures import Painter, as_typed, painter_for, shipped_with
from ui.widgets import forms
from ui.widgets.binning import bin_button, throw_away
from ui.widgets.controls import button, icon, name, pressed

_AT_A_TIME = 60
_NEW = -1
_MEGABYTES = LARGEST_FILE // 2**20
_ABOUT_IMAGES = (
    f"Up to {MOST_IMAGES}, of {_MEGABYTES} MB each. They are scaled down, and kept on this device, in its backups and "
    "in a game's exported file. A link can't carry them: pupils' devices show the word instead, so print the cards."
)


class Picker:
    """`read` gives the list as it stands, and `write` replaces it, with a sentence and a way back."""

    def __init__(
        self,
        page: Page,
        language: str,
        read: Callable[[], tuple[Entry, ...]],
        write: Callable[[Sequence[Entry], str], None],
    ) -> None:
        self._page, self._language, self._read, self._write = page, language, read, write
        self._shipped = shipped_with(page.device.table)
        self._set, self._images = self._shipped.pictures, OwnImages(page.store)
        self._search, self._file = Field("picture-search", on_edit=self._searched), Field("image-file")
        self._find = lru_cache(1)(self._shipped.finder.search)
        self._own = self._own_names()
        self._tiles = dict(self._own)
        """The images that can be deleted. One that has been keeps its tile, so that no other slides into its place."""
        self._place = _NEW
        """The entry that the next picture goes to."""
        self._results = self._rows = _AT_A_TIME
        self._shrinking = 0

    def draw(self) -> Dialog:
        """The list, beside the pictures to choose from."""
        entries, query = self._read(), self._search.text.strip()
        own = [picture for picture, called in self._own.items() if query.casefold() in called.casefold()]
        found = [*own, *self._find(query, self._language)]
        in_sight = (*self._own, *found[: self._results], *(each.answer for each in entries[: self._rows]))
        painter = painter_for(self._page, in_sight)
        body = [
            h.p(".soft")[
                "Pick pictures to add them to your list. To change the picture of a word, tap the word first."
            ],
            h.div(".caller-halves")[
                h.div(".stack")[self._list(painter, entries)], h.div(".stack")[self._choices(painter, entries, found)]
            ],
            self._own_images(painter),
            h.div(".caller-go")[h.span(".grow"), button("Done", self._page.close, "primary big", id="done")],
        ]
        return Dialog("Pictures", body, wide=True)

    def _list(self, painter: Painter, entries: Sequence[Entry]) -> Node:
        tiles = [
            button(
                name(painter.in_line(entry.answer, self._language, as_typed)),
                action(self.choose_entry, place),
                aria_pressed=pressed(place == self._place),
            )
            for place, entry in enumerate(entries[: self._rows])
        ]
        new = button(
            [icon("plus"), "New"], action(self.choose_entry, _NEW), aria_pressed=pressed(not self._chosen(entries))
        )
        more = len(entries) - len(tiles)
        pictures, words = self._set.split(chosen.answer) if (chosen := self._chosen(entries)) else ((), "")
        return [
            h.div(".picker-entries", role="group", aria_label="Your list")[
                new, tiles, button(f"{more:,} more", self.more_entries, "quiet") if more else None
            ],
            h.div(".row")[
                button("Add pictures", self.add_pictures, disabled=all(self._has_picture(each) for each in entries)),
                chosen and pictures and button("No picture" if words else "Take it out", self.remove_picture),
            ],
        ]

    def _choices(self, painter: Painter, entries: Sequence[Entry], found: Sequence[str]) -> Node:
        words = (chosen := self._chosen(entries)) and self._set.in_words(chosen.answer, self._language)
        label = (
            f"A picture for {quoted(words)}" if words else "Another picture" if chosen else "Add a picture to the list"
        )
        more = len(found) - self._results
        return [
            forms.text(self._search, label, placeholder="Search: frog, fruit, weather…", data_focus=True),
            h.div(".picker-results", role="group", aria_label="Pictures")[
                [self._result(painter, picture) for picture in found[: self._results]]
                or h.p(".soft")["No picture matches."],
                button(f"{more:,} more", self.more_pictures, "quiet") if more > 0 else None,
            ],
        ]

    def _result(self, painter: Painter, picture: str) -> Element:
        called = self._name(picture)
        return button(self._named(painter, picture, called), action(self.pick, picture), title=called)

    def _own_images(self, painter: Painter) -> Node:
        deletable = [self._deletable(painter, picture, called) for picture, called in self._tiles.items()]
        summary = f"Delete some of your images ({len(self._own)} of {MOST_IMAGES})"
        return [
            h.div(".picker-own")[
                forms.file(self._file, "Use your own images", "image/*", LARGEST_FILE, self.receive, most=MOST_IMAGES),
                h.p(".hint")[_ABOUT_IMAGES],
            ],
            forms.folded("own-images", summary, h.div(".picker-entries")[deletable]) if deletable else None,
            h.div(".row")[to_bin] if (to_bin := bin_button(self._page, self._load_images)) else None,
        ]

    def _deletable(self, painter: Painter, picture: str, called: str) -> Element:
        if picture not in self._own:
            return button([icon("bin"), h.span(".visually-hidden")[f"{called} is in the bin"]], None, "picker-image")
        label = [self._named(painter, picture, f"Delete {called}"), icon("close")]
        return button(label, action(self.delete_image, picture), "picker-image")

    def add_pictures(self) -> None:
        """Put a picture in front of each word that names one."""
        entries = self._read()
        illustrated = self._shipped.finder.illustrated(entries, self._language)
        added = sum(new != old for new, old in zip(illustrated, entries, strict=True))
        lacking = sum(not self._has_picture(entry) for entry in illustrated)
        rest = f" {counted(lacking, 'word has', 'words have')} none: tap one, and search." if lacking else ""
        if added:
            self._replace(
                illustrated, f"{counted(added, 'picture')} added.{rest or ' Tap a word to change its picture.'}"
            )
        else:
            self._page.notify(f"No picture was found.{rest}")

    def choose_entry(self, place: int) -> None:
        """Make an entry the one that gets the next picture, and search for its word."""
        self._place, self._file.error = place, ""
        chosen = self._chosen(self._read())
        self._search.edit(self._set.in_words(chosen.answer, self._language) if chosen else "")

    def pick(self, picture: str) -> None:
        """Give the chosen entry this picture, or add it to the list under its name."""
        entries = list(self._read())
        if chosen := self._chosen(entries):
            entries[self._place] = with_picture(chosen._replace(answer=self._set.split(chosen.answer).words), picture)
            self._replace(entries, "The picture is changed.")
        else:
            entries.append(with_picture(Entry(self._name(picture)), picture))
            self._replace(entries, f"{quoted(self._name(picture))} is added: the list has {len(entries):,}.")

    def remove_picture(self) -> None:
        """Leave the chosen entry its word; or take it out, if it has none."""
        entries = list(self._read())
        if chosen := self._chosen(entries):
            words = self._set.split(chosen.answer).words
            entries[self._place : self._place + 1] = [chosen._replace(answer=words)] if words else []
            self._replace(entries, "The picture is gone.")
            self._place = self._place if words else _NEW

    def more_entries(self) -> None:
        """Show more of the list."""
        self._rows += _AT_A_TIME

    def more_pictures(self) -> None:
        """Show more of what was found."""
        self._results += _AT_A_TIME

    def receive(self, filename: str, data: bytes) -> None:
        """Scale an image down, keep it, and use it as if it had been picked."""

        def shrunk(address: str) -> None:
            self._shrinking -= 1
            try:
                if not address:
                    raise ValueError(f"{quoted(filename)} is not an image that this browser reads. Use JPEG or PNG.")
                self._images.add([image := Image(address, _caption(filename))])
            except ValueError as error:
                self._file.error = str(error)
            else:
                self._load_images()
                self.pick(image.picture)
                self._place = _NEW  # Any other files that were chosen with it are new entries.

        try:
            if len(data) > LARGEST_FILE:
                raise ValueError(f"{quoted(filename)} is too large: the limit is {_MEGABYTES} MB.")
            self._images.require_room(self._shrinking + 1)
        except ValueError as error:
            self._file.error = str(error)
        else:
            self._shrinking += 1
            self._page.device.shrink_image(data, LONGEST_SIDE, LONGEST_ADDRESS, shrunk)

    def delete_image(self, picture: str) -> None:
        """Move one of the teacher's images to the bin."""
        sentence = "The image is in the bin. Any game that used it shows its word."
        throw_away(self._page, key_of(picture), sentence, self._load_images)
        self._page.device.styled -= {picture}
        self._load_images()

    def _load_images(self) -> None:
        self._own, self._file.error = self._own_names(), ""
        self._tiles |= self._own

    def _replace(self, entries: Sequence[Entry], sentence: str) -> None:
        try:
            self._write(read_entries(entries), sentence)
        except ValueError as error:
            self._page.notify(str(error))

    def _searched(self) -> None:
        self._results = _AT_A_TIME

    def _chosen(self, entries: Sequence[Entry]) -> Entry | None:
        return entries[self._place] if 0 <= self._place < len(entries) else None

    def _has_picture(self, entry: Entry) -> bool:
        return len(self._set.pieces(entry.answer)) > 1

    def _named(self, painter: Painter, picture: str, label: str) -> Node:
        drawn = painter.in_line(picture, self._language, as_typed)
        return [h.span(aria_hidden="true")[drawn], h.span(".visually-hidden")[label]]

    def _name(self, picture: str) -> str:
        return self._own.get(picture) or self._set.name(picture, self._language)

    def _own_names(self) -> dict[str, str]:
        return {picture: image.name for picture in self._images.pictures() if (image := self._images.get(picture))}


def _caption(filename: str) -> str:
    """A file's name as a word: "big_ben.jpg" is "big ben"."""
    stem = "".join(
        each if is_ordinary(each) and each != "_" else " " for each in filename.rpartition(".")[0] or filename
    )
    return " ".join(stem.split())[:LONGEST_NAME].strip() or "image"
