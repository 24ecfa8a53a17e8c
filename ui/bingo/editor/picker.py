"""Choosing pictures: for the whole list by suggestion, and for one row by search or from the teacher's files."""

from functools import lru_cache

import htpy as h
from htpy import Element, Node

from engine.bingo.library.editing import Editing
from engine.bingo.library.rows import Row, is_a_files_name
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
from engine.errors import quoted
from engine.forms import Field
from engine.words import counted, is_ordinary, language_code
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.entries.pictures import Painter, as_typed, painter_for, shipped_with
from ui.widgets import forms
from ui.widgets.binning import bin_button, throw_away
from ui.widgets.controls import button, icon

_AT_A_TIME = 60
_MEGABYTES = LARGEST_FILE // 2**20
_ABOUT_IMAGES = (
    f"Up to {MOST_IMAGES}, of {_MEGABYTES} MB each. They stay on this device, in its backups and in a game's file. "
    "A link can't carry them, so each needs a word for players' phones."
)


def add_pictures(page: Page, editing: Editing) -> str:
    """Give a picture to each answer that names one, and return what to say."""
    shipped, entries = shipped_with(page.device.table), tuple(editing.checked.entries.values())
    illustrated = shipped.finder.illustrated(entries, language_code(editing.game.languages.answers))
    added = sum(new != old for new, old in zip(illustrated, entries, strict=True))
    lacking = sum(len(shipped.pictures.pieces(entry.answer)) == 1 for entry in illustrated)
    rest = f" {counted(lacking, 'answer has', 'answers have')} none: tap beside one to search." if lacking else ""
    if not added:
        return f"No picture was found.{rest}"
    editing.give_pictures(illustrated)
    return f"{counted(added, 'picture')} added.{rest or ' Tap one to change it.'}"


class Picker:
    """The picture of one row. Opened from a blank row, it stays open, and adds a row for each picture."""

    def __init__(self, page: Page, editing: Editing, place: int) -> None:
        self._page, self._editing, self._place = page, editing, place
        self._language, self._is_adding = language_code(editing.game.languages.answers), editing.row(place).is_blank
        self._shipped = shipped_with(page.device.table)
        self._set, self._images = self._shipped.pictures, OwnImages(page.store)
        self._word = self._set.split(editing.row(place).answer).words
        self._search, self._file = Field("picture-search", self._word, self._searched), Field("image-file")
        self._find = lru_cache(1)(self._shipped.finder.search)
        self._own = self._own_names()
        self._tiles = dict(self._own)
        """The images that can be deleted. One that has been keeps its tile, so that no other slides into its place."""
        self._results = _AT_A_TIME
        self._shrinking = 0

    def draw(self) -> Dialog:
        """The search, the pictures that it finds, and the teacher's own."""
        query = self._search.text.strip()
        own = [picture for picture, called in self._own.items() if query.casefold() in called.casefold()]
        found = [*own, *self._find(query, self._language)]
        painter, more = painter_for(self._page, (*self._own, *found[: self._results])), len(found) - self._results
        body = [
            forms.text(self._search, "Search", kind="unlabelled", placeholder="frog, fruit, weather…", data_focus=True),
            h.div(".picker-results", role="group", aria_label="Pictures")[
                [self._result(painter, picture) for picture in found[: self._results]]
                or h.p(".soft")["No picture matches."],
                button(f"{more:,} more", self.more_pictures, "quiet") if more > 0 else None,
            ],
            self._own_images(painter),
            h.div(".caller-go")[
                h.span(".grow")[self._editing.row(self._place).picture and button("No picture", self.remove_picture)],
                button("Done", self._page.close, "primary", id="done"),
            ],
        ]
        return Dialog(f"A picture for {quoted(self._word)}" if self._word else "Pictures", body, wide=True)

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

    def pick(self, picture: str) -> None:
        """Give the row this picture, and close; or add a row for it."""
        is_done = not self._is_adding
        self._use(picture)
        if is_done:
            self._page.close()

    def remove_picture(self) -> None:
        """Leave the row its word."""
        self._editing.put_row(self._place, self._editing.row(self._place)._replace(picture=""))
        self._page.close()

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
                self._use(image.picture)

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

    def _use(self, picture: str) -> None:
        """The first goes to the row that was chosen. Any more, such as other files that came with it, are new rows."""
        editing, word = self._editing, self._name(picture)
        if not self._is_adding:
            editing.put_row(self._place, editing.row(self._place)._replace(answer=self._word, picture=picture))
            self._is_adding, self._word, self._place = True, "", len(editing.rows)
            self._search.fill("")
            self._page.notify("The picture is in its row.")
        elif any(row.picture == picture for row in editing.rows):
            self._page.notify(f"{quoted(word)} is in the list already.")
        else:
            has_word = picture not in self._own or not is_a_files_name(word)
            editing.add_row(self._place)
            editing.put_row(self._place, Row(word * has_word, picture=picture))
            self._place += 1
            ask = f"{quoted(word)} is added." if has_word else "The image is added. Type its word in the list."
            self._page.notify(f"{ask} The list has {counted(len(editing.game.entries), 'answer')}.")
            editing.add_row(self._place)

    def _load_images(self) -> None:
        self._own, self._file.error = self._own_names(), ""
        self._tiles |= self._own

    def _searched(self) -> None:
        self._results = _AT_A_TIME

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
