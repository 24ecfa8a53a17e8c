"""A form that is stored as it is typed, so that a reload, Back or a closed dialog loses nothing."""

from collections.abc import Mapping

from engine.forms import Form, Setting
from engine.storage.keys import DRAFT
from engine.storage.records import texts
from engine.storage.store import Store


class Draft(Form):
    """It keeps any text, whether it makes sense or not, for the next draft of this `name` that is `about` the same."""

    def __init__(self, store: Store, name: str, about: str = "", given: Mapping[str, str] = {}) -> None:
        super().__init__(given)
        self._store, self._key, self._about = store, DRAFT + name, about
        self.load()

    def load(self) -> None:
        """Take up what is stored, which another tab or the bin may have changed."""
        stored = self._store.load(self._key, lambda record: (record["about"], texts(record["values"])), "draft")
        self._typed = stored[1] if stored and stored[0] == self._about else {}
        self._stored, self._used = dict(self._typed), dict[str, str]()

    @property
    def is_typed_in(self) -> bool:
        """Whether any field differs from how it started."""
        return bool(self._typed)

    def used(self) -> None:
        """What was typed has been put to use: drop the draft, and leave the fields as they are."""
        self._used, self._typed, self._stored = self._used | self._typed, {}, {}
        self._store.remove(self._key)

    def _start_of(self, setting: Setting[object]) -> str:
        return self._used.get(setting.name, super()._start_of(setting))

    def _keep(self, changed: list[Setting[object]]) -> list[Setting[object]]:
        for setting in changed:
            if self.text(setting) == self._start_of(setting):
                self._typed.pop(setting.name, None)
        if self._typed != self._stored:
            self._stored = dict(self._typed)
            if self._typed:
                self._store.save(self._key, {"about": self._about, "values": self._typed})
            else:
                self._store.remove(self._key)
        return changed
