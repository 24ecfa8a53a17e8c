"""A file in the import step. Its bytes are held while the editor is open, to try another encoding or sheet."""

from functools import cached_property

from engine.bingo.library.importing import ListImport
from engine.bingo.wordlist.files import open_list
from engine.bingo.wordlist.files.encodings import ENCODINGS, samples_of
from engine.bingo.wordlist.files.kinds import TEXT, kind_of
from engine.bingo.wordlist.source import as_lines
from engine.errors import quoted
from engine.forms import Field


class OpenedFile:
    """`ValueError` if it is of a kind that can't be read. It leaves the import as it is until it is shown."""

    def __init__(self, step: ListImport, name: str, data: bytes) -> None:
        self._step, self._name, self._data = step, name, data
        self.kind = kind_of(data)
        self.sheet, self.sheets = "", tuple[str, ...]()
        self._shown_as = ""
        self._left: dict[str, dict[Field, str]] = {}
        """For each sheet that has been looked at, its text and switches as they were left."""

    @cached_property
    def encodings(self) -> dict[str, str]:
        """What each encoding makes of it, if they differ."""
        samples = samples_of(self._data) if self.kind == TEXT else {}
        return {name: f"{ENCODINGS[name]}: {sample}" for name, sample in samples.items()}

    @property
    def is_shown(self) -> bool:
        """Whether the import still has this file's text, edited or not."""
        return bool(self._shown_as) and self._step.filename.text == self._shown_as

    def show(self, *, encoding: str = "", sheet: str = "") -> None:
        """Give the import the file's text, or raise `ValueError`. What was chosen for the text before is kept."""
        file = open_list(self._data, encoding=encoding or None, sheet=sheet or None)
        self.sheets, step = file.sheets, self._step
        if not (text := as_lines(file.versions[0].text)).strip():
            raise ValueError(f"There is nothing in {quoted(sheet or self._name)}.")
        is_edited = all(version.text != step.words.text for version in step.versions)
        carried: dict[Field, str] = {}
        if self.is_shown:
            as_left = self._left[self.sheet] = {field: field.text for field in step.fields}
            kept = [step.swap, step.part, step.first, step.last, step.count, step.seed]
            kept += [] if file.sheets else [*step.layout, step.struck, step.restored]
            carried = {field: as_left[field] for field in kept}
            carried = self._left.get(file.sheet, carried) if file.sheets else carried
        self.sheet, self._shown_as = file.sheet, file.true_name(self._name)
        step.begin(text, self._shown_as, bins=is_edited)
        step.take_versions((file.versions[0]._replace(text=text), *file.versions[1:]))
        step.fill(carried)
