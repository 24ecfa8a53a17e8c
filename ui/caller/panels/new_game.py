"""Starting a game, and choosing what is called in it."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engine import Table
from engine.bingo import ready_made
from engine.bingo.entries import Entry
from engine.bingo.variety import SIZES, Variety, best_size, variety_of
from engine.errors import quoted
from engine.options import whole_number
from engine.words import counted
from ui.caller.addresses import variety_query
from ui.caller.panels.list_editor import ListEditor, preview
from ui.widgets.controls import button

_KINDS = {"75": "75 balls", "90": "90 balls", "words": "My words", "ready": "Ready-made"}
_ABOUT = {
    "75": "Five columns under B I N G O, with a free centre.",
    "90": "Tickets of three rows, six to a strip. Play for one line, two lines, then a full house.",
}
_SUMS: dict[str, tuple[str, str, Callable[[int, int], tuple[Entry, ...]], int, int]] = {
    "times": ("Times tables", "table", ready_made.times_tables, 2, 10),
    "addition": ("Addition", "answer", ready_made.addition, 1, 30),
    "subtraction": ("Subtraction", "answer", ready_made.subtraction, 0, 30),
}
_READY_MADE = {key: sums[0] for key, sums in _SUMS.items()} | {"capitals": "Capital letters", "small": "Small letters"}
_SIZES = {"": "Best fit"} | {str(size): f"{size}×{size}" for size in sorted(SIZES)}


class NewGame(ListEditor):
    """The form starts as the game in play, so that Start alone gives another round with the same cards."""

    title = "New game"

    def opened(self) -> None:
        """Start from the game in play, but never over a list that was typed."""
        form, variety = self.form, self.desk.view.variety
        if "ready" not in form.values:
            form.fill({"free": True, "ready": "times"})
            self.changed("ready")
        if not variety.entries:
            form.fill({"kind": variety.key})
            if self.desk.problem and (refused := self.screen.link.query.get("words")) and not form["words"]:
                form.fill({"kind": "words", "words": refused})
        elif form["kind"] != "ready":
            form.fill({"kind": "words"})
            if not form["words"]:
                form.fill({"size": variety.width, "free": bool(variety.free) or variety.width == 4})
                self.edit(variety.entries, self.desk.settings["title"])

    @property
    def wide(self) -> bool:  # type: ignore[override]
        """Room for a list beside its preview."""
        return self.form["kind"] not in _ABOUT

    def render(self) -> Node:
        """The kinds of game, the chosen kind's fields, and Start."""
        kind = self.form["kind"]
        try:
            variety, refusal = self._variety(), ""
        except ValueError as error:
            variety, refusal = None, str(error)
        waits_for_words = kind == "words" and not self.form["words"].strip() and "start" not in self.form.errors
        return [
            h.p(".error", role="alert")[self.desk.problem] if self.desk.problem else None,
            self.form.segments("kind", "What is called?", _KINDS),
            h.p(".soft")[_ABOUT[kind]] if kind in _ABOUT else self._list_fields(kind),
            h.div(".caller-go")[
                h.p(".error.grow", role="alert")[refusal] if refusal and not waits_for_words else self._cost(variety),
                button("Start", "start", kind="primary big", id="start", data_focus=kind != "words"),
            ],
        ]

    def _list_fields(self, kind: str) -> Node:
        form = self.form
        card = [
            form.segments("size", "Card size", _SIZES),
            form.switch("free", "Free centre (3×3 and 5×5)"),
        ]
        if kind == "words":
            return h.div(".caller-halves")[h.div(".stack")[self.typing_fields()], h.div(".stack")[self.reading(), card]]
        noun = _SUMS[form["ready"]][1] if form["ready"] in _SUMS else ""
        ends = [form.text(end, f"{end.title()} {noun}", kind="grow", inputmode="numeric") for end in ("first", "last")]
        try:
            shown: Node = preview(self._ready_made())
        except ValueError:
            shown = None  # The reason stands beside Start.
        return h.div(".caller-halves")[
            h.div(".stack")[form.select("ready", "List", _READY_MADE), h.div(".row")[ends] if noun else None, card],
            h.div(".stack")[shown],
        ]

    def _cost(self, variety: Variety | None) -> Node:
        """What Start will put an end to."""
        view = self.desk.view
        sentences = [f"This clears the {counted(len(view.calls), 'call')} so far."] if view.calls else []
        if view.cards and variety:
            fit = variety.shares_cards_with(view.variety)
            sentences.append("Your cards stay in play." if fit else "Your cards won't fit this game: make new ones.")
        return h.p(".soft.grow")[" ".join(sentences)]

    def _ready_made(self) -> tuple[Entry, ...]:
        key = self.form["ready"]
        if key not in _SUMS:
            return ready_made.letters(small=key == "small")
        return _SUMS[key][2](self._end("first"), self._end("last"))

    def _end(self, field: str) -> int:
        if (number := whole_number(self.form[field])) is None:
            raise ValueError(f"The range needs two whole numbers, not {quoted(self.form[field])}.")
        return number

    def _variety(self) -> Variety:
        form = self.form
        if form["kind"] in _ABOUT:
            return variety_of(int(form["kind"]))
        entries = self.word_list().entries if form["kind"] == "words" else self._ready_made()
        free = form["free"] == "1"
        return variety_of(words=entries, size=int(form["size"] or best_size(len(entries), free)), free=free)

    def changed(self, field: str) -> None:
        """Each ready-made list has its own usual range."""
        super().changed(field)
        if field == "ready" and self.form["ready"] in _SUMS:
            self.form.fill(dict(zip(("first", "last"), _SUMS[self.form["ready"]][3:], strict=True)))

    def on_start(self, _: str) -> None:
        """Start the game on the form. The cards and the pattern stay if they still fit."""
        form, view = self.form, self.desk.view
        try:
            variety = self._variety()
            variety_query(variety)  # A list that no link can carry is refused now, not when it is to be printed.
        except ValueError as error:
            form.errors["start"] = str(error)
            self.page.notify(str(error))
            return
        if form["kind"] == "words" and form["name"].strip() and not self.keep():
            return
        kept = {"cards": view.cards, "pattern": view.opening_pattern.key, "skip": view.skip}
        if variety != view.variety or (form["kind"] == "words" and form["name"].strip()):
            self.desk.choose(
                "title", {"words": form["name"], "ready": _READY_MADE[form["ready"]]}.get(form["kind"], "")
            )
        options = variety.options() | (kept if variety.shares_cards_with(view.variety) else {})
        self.screen.begin(Table("caller", None, None, options))


class OwnWords(NewGame):
    """The same form, opened at the word list."""

    def opened(self) -> None:
        """Go straight to the list."""
        super().opened()
        self.form.values["kind"] = "words"
