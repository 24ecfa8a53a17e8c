"""The round that is being called at one link. It follows its game in My games, if it has one there."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from engine.bingo.caller.following import has_answers_of, in_step
from engine.bingo.caller.game import CallerView
from engine.bingo.caller.links import caller_link, linked_game
from engine.bingo.caller.settings import MANUAL, SETTINGS, TITLE, Calling
from engine.bingo.caller.slots import DRAFTS, GAME_ID, PROGRAMME_ID, slot_of
from engine.bingo.cards.sets import CardSet
from engine.bingo.cards.varieties import Variety
from engine.bingo.library.game import AUTOMATIC, BingoGame, CardShape, PrintedSet
from engine.bingo.library.migrations import take_over_calling
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.open_game import Change, OpenGame, refusal_of
from engine.bingo.library.records import KeptGame
from engine.bingo.winning.tracking import Tracker
from engine.client.saved_game import SavedGame
from engine.errors import BadSetup
from engine.forms import Owner, spelled
from engine.lazy import OnUse
from engine.links import Link
from engine.storage.drafts import Draft
from engine.storage.keys import CALLING, SHELF
from engine.storage.settings import Settings, SettingsRecord
from engine.storage.store import Changes
from engine.table import Table

if TYPE_CHECKING:
    from engine.bingo.library import earlier_games
else:
    earlier_games = OnUse("engine.bingo.library.earlier_games")


class RunningGame(OpenGame):
    """The saved round of a link, or else the one that the link describes.

    A game that isn't in My games is read from the round and the link. It goes there once it has cards.
    """

    def __init__(self, games: MyGames, link: Link) -> None:
        store, self.link = games.store, link
        super().__init__(games, KeptGame("", BingoGame()))
        self.slot = slot_of(store, link)
        self._place = SettingsRecord(store, CALLING + self.slot)
        self.settings = Settings(SETTINGS, {Owner.NEXT_GAME: self._place}, link.query)
        self.saved = SavedGame(store, "caller", self.slot, games.fresh_id(), self._moved, lambda new: self._reopen())
        if id := self._place.read().get(GAME_ID):
            take_over_calling(store, id, self._choices())
        self._reopen()

    @property
    def view(self) -> CallerView:
        """The round so far."""
        return self._view

    @property
    def as_called(self) -> BingoGame:
        """The game with this round's answers."""
        return self._as_dealt or self.game

    @property
    def cards_out(self) -> CardSet | None:
        """All the cards that somebody may hold. Dealing a large set takes a while, so it is done once."""
        return _dealt_once(cards) if (cards := super().cards_out) else None

    @property
    def tracker(self) -> Tracker | None:
        """The index of the cards in play, if it is known which they are."""
        return _tracker(self.view.cards, self.view.variety) if self.view.cards and not self.is_dealt else None

    @property
    def printed(self) -> PrintedSet | None:
        """No link has names, but this device may know its cards. Each drawing asks, so their game is read once."""
        linked = super().printed
        if self.is_kept or not linked:
            return linked
        if linked.code not in self._known_sets:
            owner = self._owner_of_cards()
            self._known_sets[linked.code] = owner.game.set_with(linked.code) if owner else None
        own = self._known_sets[linked.code] or linked
        return own._replace(is_dealt=own.is_dealt or linked.is_dealt)

    @property
    def may_be_by_hand(self) -> bool:
        """No cage holds words, so a list is called by hand only if its link asks for that."""
        return not self.view.variety.entries or MANUAL.read(self.link.query)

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
        return self._as_dealt is not None

    def draft(self, name: str, about: str = "") -> Draft:
        """A form that belongs to this link."""
        assert name in DRAFTS, f"{name} must be among the drafts that a slot is found by"
        return Draft(self.games.store, f"{self.slot}/{name}", about)

    def own_tab_link(self) -> Link:
        """The round so far, with its settings. Its `id` is this round's alone, so the tab resumes no other."""
        so_far = {"calls": spelled(self.view.calls), "hard": spelled(tuple(sorted(self.view.hard))), "id": self._tab_id}
        return caller_link(self.view, self.view.pattern.key, self.link_options() | so_far)

    def renew_tab_id(self) -> None:
        """Have the next tab start from this round as it stands, whatever was played in the last one."""
        self._tab_id = self.games.fresh_id()

    def is_round_of(self, id: str, game: BingoGame) -> bool:
        """Whether this is a round of the game with that id; or, with none, of that game from outside My games."""
        if id or self.is_kept:
            return id == self.id
        return (self.game.entries, self.game.card.balls) == (game.entries, game.card.balls)

    def game_to_edit(self) -> KeptGame:
        """Its game in My games, or the one that its cards were made for; or else a new one, which isn't stored yet."""
        if self.is_kept:
            return self.kept
        # A game that was deleted takes its old id, so that if it is put back there is one of it and not two.
        return self._owner_of_cards() or (self.kept if self.kept.id else self.games.new(self.game))

    # Changes

    def begin(self, kept: KeptGame, cards: PrintedSet | None = None, *, programme: str = "") -> None:
        """Start a round of a game, or raise `ValueError`. `cards` may have been made before it was edited.

        `programme` is the id of the one that it is a game of.
        """
        game = kept.game
        if cards:
            game = replace(game.as_dealt(cards.entries, cards.card).with_set(cards), code=cards.code)
        if refusal := refusal_of(game):
            raise ValueError(refusal)
        earlier_games.take_in_earlier_games(self.games)
        id = kept.id if self.games.store.get(SHELF + kept.id) is not None else ""
        if id and cards:
            self.games.put(kept._replace(game=replace(kept.game.with_set(cards), code=cards.code)))
        self.saved.start(Table("caller", None, None, game.options()), also=self._noting(game, id, programme))

    def begin_again(self) -> None:
        """Start another round with the same cards; or with none, if there were none that fit the game as it is now."""
        earlier_games.take_in_earlier_games(self.games)
        self.catch_up()
        self.begin(self.kept, self.game.set_with(self.view.cards) if self.is_outdated and not self.game.cards else None)

    def attempt(self, move: str) -> str:
        """Make a move, or return the reason why not. Cards, and a choice before the first call, are the game's too."""
        if refusal := self.saved.play([(0, move)]):
            return refusal
        self.problem, view, verb = "", self.view, move.partition(" ")[0]
        if verb == "cards":
            is_as_called = not self.is_kept or (view.calls and self.game.pattern == AUTOMATIC)
            pattern = view.opening_pattern.key if is_as_called else self.game.pattern
            self.change_cards(lambda game: replace(game, pattern=pattern).with_cards(self.cards))
        elif verb == "skip" and self.is_kept:
            self.change(lambda game: replace(game, skip=view.skip))
        elif verb == "pattern" and self.is_kept and not view.calls:
            self.change(lambda game: replace(game, pattern=view.pattern.key))
        return ""

    def use_cards(self, cards: CardSet | None) -> None:
        """Put these cards in play, or none."""
        if refusal := self.attempt(f"cards {cards.code if cards else 'none'}"):
            self.games.store.notify(refusal)

    def change(self, how: Change, *, bins: bool = False) -> None:
        """Change the game. One that isn't in My games is changed for this link alone."""
        self._read_stored()
        game = how(self.game)
        if self.is_kept:
            self._change(game, bins=bins, also=self._noting(game, self.kept.id))
        else:
            self.games.store.keep(self._noting(game, None))
        self._follow()

    def change_cards(self, how: Change, *, bins: bool = False) -> None:
        """Change the game's cards or their names. These are kept in My games, so the game goes there if it has any."""
        self._read_stored()
        if self.is_kept or not self.view.cards:
            self.change(how, bins=bins)
            return
        twin = None if self.kept.id or self._owner_of_cards() else self.games.twin_of(self.game)
        self.kept = twin or self.game_to_edit()
        game = how(self.game)
        self._change(game, bins=bins, also=self._noting(game, self.kept.id))
        self._follow()

    def belong_to(self, id: str) -> None:
        """From now on, this round is of the game with that id."""
        self.games.store.keep(self._noting(self.game, id))
        self._follow()

    def take_pattern_of(self, id: str) -> None:
        """A game has been given another pattern. If this round is of it and has begun, it plays on for that."""
        self.catch_up()
        if id == self.id and self.view.calls and not self.is_outdated:
            self.saved.play([(0, f"pattern {self.game.winning_pattern().key}")])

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

    def _noting(self, game: BingoGame, id: str | None, programme: str | None = None) -> Changes:
        """Every choice is written out, so that none is left over from the last game, or from the link."""
        choices = {TITLE.name: game.title, **game.languages.as_query(), **game.calling.as_query()}
        ids = {name: text for name, text in ((GAME_ID, id), (PROGRAMME_ID, programme)) if text is not None}
        return self._place.changes({**self._place.read(), **choices, **ids})

    def _owner_of_cards(self) -> KeptGame | None:
        """The game that the cards in play were made for, as when a teacher opens a link to their own game."""
        if (code := self.view.cards) not in self._owners:
            found = self.games.with_cards(code)
            self._owners[code] = found[0].id if found and found[1].card == CardShape.of(self.view.variety) else ""
        return self.games.get(self._owners[code])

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
        self._owners: dict[str, str] = {}
        self._known_sets: dict[str, PrintedSet | None] = {}
        self._as_dealt: BingoGame | None = None
        noted = self._place.read()
        self.programme_id = noted.get(PROGRAMME_ID, "")
        if (id := noted.get(GAME_ID, "")) != self.kept.id:
            self.kept, self._stored = KeptGame(id, self.game), None
        self._read_stored()
        if not self.is_kept:
            self.kept = KeptGame(id, BingoGame.of_round(self.view, self._choices()))
            return
        cards = self.game.set_with(self.view.cards)
        has_links_cards = cards is not None and cards == self.game.set_with(self.link.query.get("cards", ""))
        with suppress(ValueError):
            self._take(in_step(self.table, self.game, keeps_cards=has_links_cards))
        if not has_answers_of(self.game, self.view):
            self._as_dealt = self.game.as_dealt(self.view.variety.entries, CardShape.of(self.view.variety))

    def _linked_table(self) -> Table:
        query = self.link.query
        try:
            return linked_game(query)
        except BadSetup as error:
            self.problem = f"The link's game didn't open. {error}"
            with suppress(BadSetup):
                return linked_game({name: text for name, text in query.items() if name != error.field})
        return linked_game({})


@lru_cache(maxsize=1)
def _dealt_once(cards: CardSet) -> CardSet:
    return cards


@lru_cache(maxsize=1)
def _tracker(code: str, variety: Variety) -> Tracker:
    return Tracker(_dealt_once(CardSet.from_code(code, variety)))
