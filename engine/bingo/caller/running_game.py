"""The round that is being called at one link. It follows its game in My games, if it has one there."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.links import caller_link, linked_game, variety_query
from engine.bingo.caller.settings import SETTINGS, Calling
from engine.bingo.caller.slots import DRAFTS, GAME_ID, slot_of
from engine.bingo.cards.sets import CardSet
from engine.bingo.cards.varieties import Variety
from engine.bingo.library.game import BingoGame, CardShape, PrintedSet
from engine.bingo.library.migrations import take_over_calling
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.open_game import Change, OpenGame, refusal_of
from engine.bingo.library.records import KeptGame
from engine.bingo.winning.tracking import Tracker
from engine.client.saved_game import SavedGame
from engine.errors import BadSetup
from engine.forms import Owner
from engine.links import Link
from engine.storage.drafts import Draft
from engine.storage.keys import CALLING, SHELF
from engine.storage.settings import Settings, SettingsRecord
from engine.table import Table


class RunningGame(OpenGame):
    """The saved round of a link, or else the one that the link describes.

    A game that isn't in My games is read from the round and the link. It goes there once it has cards.
    """

    def __init__(self, games: MyGames, link: Link) -> None:
        store, self.link = games.store, link
        super().__init__(games, KeptGame("", BingoGame()))
        self._slot = slot_of(store, link)
        self._place = SettingsRecord(store, CALLING + self._slot)
        self.settings = Settings(SETTINGS, {Owner.NEXT_GAME: self._place}, link.query)
        self.saved = SavedGame(store, "caller", self._slot, games.fresh_id(), self._moved, lambda new: self._reopen())
        if id := self._place.read().get(GAME_ID):
            take_over_calling(store, id, self._choices())
        self._reopen()

    @property
    def view(self) -> CallerView:
        """The round so far."""
        return self._view

    @property
    def tracker(self) -> Tracker | None:
        """The index of the cards in play, if any are."""
        return _tracker(self.view.cards, self.view.variety) if self.view.cards else None

    @property
    def is_unseen(self) -> bool:
        """Whether the latest call is only to be heard."""
        return self.game.calling is Calling.BY_EAR and not self.revealed

    @property
    def is_under_way(self) -> bool:
        """Whether another round would cut this one short."""
        return bool(self.view.calls and self.view.waiting)

    @property
    def is_outdated(self) -> bool:
        """Whether the game's answers or its card are no longer those of this round."""
        return not self.game.fits(PrintedSet("", self.view.variety.entries, CardShape.of(self.view.variety)))

    def draft(self, name: str, about: str = "") -> Draft:
        """A form that belongs to this link."""
        assert name in DRAFTS, f"{name} must be among the drafts that a slot is found by"
        return Draft(self.games.store, f"{self._slot}/{name}", about)

    def own_tab_link(self) -> Link:
        """The round so far, with its settings. Its `id` is this round's alone, so the tab resumes no other."""
        so_far = {"calls": ",".join(map(str, self.view.calls)), "id": self._tab_id}
        return caller_link(self.view, self.view.pattern.key, self.link_options() | so_far)

    def renew_tab_id(self) -> None:
        """Have the next tab start from this round as it stands, whatever was played in the last one."""
        self._tab_id = self.games.fresh_id()

    # Changes

    def begin(self, kept: KeptGame, cards: PrintedSet | None = None) -> None:
        """Start a round of a game, or raise `ValueError`. `cards` may have been made before it was edited."""
        game = kept.game
        if cards:
            game = replace(game.as_dealt(cards.entries, cards.card).with_set(cards), code=cards.code)
        if refusal := refusal_of(game):
            raise ValueError(refusal)
        is_kept = self.games.store.get(SHELF + kept.id) is not None
        if is_kept and cards:
            self.games.put(kept._replace(game=replace(kept.game.with_set(cards), code=cards.code)))
        self._note(game, kept.id * is_kept)
        self.saved.start(Table("caller", None, None, game.options()))

    def begin_again(self) -> None:
        """Start another round with the same cards; or with none, if there were none that fit the game as it is now."""
        self.catch_up()
        self.begin(self.kept, self.game.set_with(self.view.cards) if self.is_outdated and not self.game.cards else None)

    def attempt(self, move: str) -> str:
        """Make a move, or return the reason why not. A choice that is made in play is the game's too."""
        if refusal := self.saved.play([(0, move)]):
            return refusal
        self.problem, view, cards, verb = "", self.view, self.cards, move.partition(" ")[0]
        if verb == "cards":
            pattern = view.opening_pattern.key if view.calls else self.game.pattern
            self.change(lambda game: replace(game, pattern=pattern).with_cards(cards))
        elif verb in ("pattern", "skip") and self.is_kept:
            self.change(lambda game: replace(game, pattern=view.opening_pattern.key, skip=view.skip))
        return ""

    def use_cards(self, cards: CardSet | None) -> None:
        """Put these cards in play, or none."""
        if refusal := self.attempt(f"cards {cards.code if cards else 'none'}"):
            self.games.store.notify(refusal)

    def change(self, how: Change, *, bins: bool = False) -> None:
        """Change the game. One that isn't in My games, and has no cards, is changed for this link alone."""
        OpenGame.catch_up(self)
        game, id = how(self.game), None
        if self.is_kept or game.sets:
            kept = self.kept if self.is_kept else self._place_for(game)
            binned = self.games.copy_for_bin(kept) if bins else None
            self._keep(kept._replace(game=game if self.is_kept else _with_sets_of(kept.game, game)), binned)
            id = self.kept.id
        self._note(game, id)
        self._follow()

    def follow(self, id: str) -> None:
        """From now on, this round is of the game with that id."""
        if id != self.kept.id or not self.is_kept:
            self._note(self.game, id)
            self._follow()

    def undo_edits(self) -> None:
        """Give the game this round's answers and card again. It goes to the bin as it was."""
        variety = self.view.variety
        self.change(lambda game: game.as_dealt(variety.entries, CardShape.of(variety)), bins=True)

    def catch_up(self) -> bool:
        """Take in what other tabs have stored, and say whether one has moved in this round."""
        self.settings.load()
        has_moved = self.saved.catch_up()
        self._follow()
        return has_moved

    # Keeping the round and its game in step

    def _choices(self) -> dict[str, str]:
        return {**self.link.query, **self._place.read()}

    def _note(self, game: BingoGame, id: str | None) -> None:
        """Every choice is written out, so that none is left over from the last game, or from the link."""
        choices = {"title": game.title, **game.languages.as_query(), **game.calling.as_query()}
        self._place.write({**self._place.read(), **choices, **({} if id is None else {GAME_ID: id})})

    def _place_for(self, game: BingoGame) -> KeptGame:
        """A game that was deleted takes its old id, so that if it is put back there is one of it and not two."""
        if self.kept.id:
            return KeptGame(self.kept.id, game)
        return self.games.twin_of(game) or self.games.new(game)

    def _reopen(self) -> None:
        self.problem = self.saved.problem
        """Why the saved or linked game didn't open."""
        self.revealed = False
        """Whether the answer to the latest clue has been shown."""
        self._take(self.saved.table or self._linked_table())
        self.renew_tab_id()
        self._follow()

    def _take(self, table: Table) -> None:
        self.table = self.saved.table = table  # Its next move will save it.
        self._view: CallerView = table.view(None)

    def _moved(self) -> None:
        before, self._view = self.view, self.table.view(None)
        self.revealed &= self.view.calls == before.calls
        if not self.is_kept and self.view.calls == before.calls:
            self._follow()

    def _follow(self) -> None:
        if (id := self._place.read().get(GAME_ID, "")) != self.kept.id:
            self.kept, self._stored = KeptGame(id, self.game), None
        OpenGame.catch_up(self)
        if self.is_kept:
            with suppress(ValueError):
                self._take(_in_step(self.table, self.game, keeps_cards="cards" in self.link.query))
        else:
            self.kept = KeptGame(id, BingoGame.of_round(self.view, self._choices()))

    def _linked_table(self) -> Table:
        query = self.link.query
        try:
            return linked_game(query)
        except BadSetup as error:
            self.problem = f"The link's game didn't open. {error}"
            with suppress(BadSetup):
                return linked_game({name: text for name, text in query.items() if name != error.field})
        return linked_game({})


def _with_sets_of(twin: BingoGame, game: BingoGame) -> BingoGame:
    return replace(game, sets=(*(each for each in twin.sets if not game.set_with(each.code)), *game.sets))


def _in_step(table: Table, game: BingoGame, *, keeps_cards: bool) -> Table:
    """The round with its game's clues, and its cards if they fit. One that hasn't begun takes its answers too.

    A round whose cards are out keeps the answers on them, until the game has been given others.
    """
    view: CallerView = table.view(None)
    dealt = PrintedSet(view.cards, view.variety.entries, CardShape.of(view.variety))
    has_new_cards = game.cards and game.cards == game.set_with(game.code)
    if not (game.fits(dealt) or view.calls or (view.cards and not has_new_cards) or refusal_of(game)):
        return Table("caller", None, table.seed, game.options())
    if (variety := game.as_dealt(dealt.entries, dealt.card).variety) != view.variety:
        variety_query(variety)
        plain = {"maths": False, "several": False, "show": "typed"}
        history, table = table.history, Table("caller", None, table.seed, table.options | plain | variety.options())
        for seat, move in history:
            table.play(seat, move)
    if game.fits(dealt):
        code, pattern = game.cards.code if game.cards else "", game.winning_pattern().key
        if code != view.cards and not keeps_cards:
            table.play(0, f"cards {code or 'none'}")
        if pattern != view.opening_pattern.key and not view.calls:
            table.play(0, f"pattern {pattern}")
    return table


@lru_cache(maxsize=1)
def _tracker(code: str, variety: Variety) -> Tracker:
    return Tracker(CardSet.from_code(code, variety))
