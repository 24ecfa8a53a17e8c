"""A game that a screen has open. It is stored when it is first changed, and at every change after that."""

from collections.abc import Callable
from contextlib import suppress

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.links import PRINT, cards_link, variety_query
from engine.bingo.caller.settings import DEAL, MANUAL, SETTINGS
from engine.bingo.cards.sets import MOST_CARDS, CardSet
from engine.bingo.library.game import AUTOMATIC, BingoGame, PrintedSet
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.records import KeptGame
from engine.bingo.winning.lengths import usual_pattern
from engine.bingo.winning.patterns import Pattern
from engine.forms import Owner
from engine.links import Link
from engine.storage.drafts import Draft
from engine.storage.keys import CALLING, SHELF
from engine.storage.settings import Settings, SettingsRecord
from engine.storage.store import Changes
from engine.table import Table

Change = Callable[[BingoGame], BingoGame]


def refusal_of(game: BingoGame) -> str:
    """Why a game can't be played, printed or sent to pupils; empty if it can."""
    try:
        variety_query(game.variety)
    except ValueError as error:
        return str(error)
    return ""


class OpenGame:
    """One game, and the ways to change it that the editor, the caller and My games share.

    `on_stored` is handed the game after each change.
    """

    programme_id = ""
    """Of the programme that it is being called for, whose books are then its cards."""

    def __init__(self, games: MyGames, kept: KeptGame, on_stored: Callable[[KeptGame], object] | None = None) -> None:
        self.games, self.kept, self._on_stored = games, kept, on_stored
        self._stored = games.store.get(SHELF + kept.id)
        self._viewed: tuple[BingoGame, CallerView] | None = None
        self.settings = Settings(SETTINGS, {Owner.NEXT_GAME: SettingsRecord(games.store, f"{CALLING}caller")})
        """Those of the caller that would call it."""

    @property
    def game(self) -> BingoGame:
        """The game as it stands."""
        return self.kept.game

    @property
    def is_kept(self) -> bool:
        """Whether it is in My games."""
        return self._stored is not None

    @property
    def id(self) -> str:
        """Its id in My games; empty if it isn't there."""
        return self.kept.id if self.is_kept else ""

    @property
    def as_called(self) -> BingoGame:
        """The game with the answers that `view` has. Only a round that began before an edit has others."""
        return self.game

    @property
    def view(self) -> CallerView:
        """A round of it as it would start. If another tab has made it unplayable, the last that could be played."""
        if not (self._viewed and self._viewed[0] is self.game):
            with suppress(ValueError):
                self._viewed = self.game, Table("caller", None, None, self.game.options()).view(None)
        assert self._viewed, "ask refusal_of first"
        return self._viewed[1]

    @property
    def cards(self) -> CardSet | None:
        """The cards in play, if any are."""
        return CardSet.from_code(self.view.cards, self.view.variety) if self.view.cards else None

    @property
    def printed(self) -> PrintedSet | None:
        """What this device knows of the cards in play."""
        return self.game.set_with(self.view.cards)

    @property
    def names(self) -> tuple[str, ...]:
        """The pupil who has each card in play, as far as they are named."""
        return cards.names if (cards := self.printed) else ()

    @property
    def is_dealt(self) -> bool:
        """Whether everyone gets their own card. Then nobody knows which cards are out, or how many."""
        return bool((cards := self.printed) and cards.is_dealt)

    @property
    def cards_out(self) -> CardSet | None:
        """All the cards that somebody may hold."""
        return cards.resized(MOST_CARDS) if (cards := self.cards) and self.is_dealt else cards

    @property
    def may_be_by_hand(self) -> bool:
        """Whether the setting for a real cage applies."""
        return not self.game.entries

    @property
    def is_by_hand(self) -> bool:
        """Whether the host draws the balls."""
        return self.may_be_by_hand and self.settings[MANUAL]

    def print_link(self) -> Link | None:
        """The link that prints the cards in play on any device, if there are any."""
        cards = self.cards
        return cards_link(PRINT, cards, {"names": "\n".join(self.names)} | self.as_called.choices()) if cards else None

    def pattern_with(self, count: int) -> Pattern:
        """What would be played for with so many cards."""
        is_open = self.game.pattern == AUTOMATIC and not self.view.calls
        return usual_pattern(self.view.variety, count) if is_open else self.view.pattern

    def link_options(self) -> dict[str, str]:
        """The options that make a link to the caller call as this device would."""
        switches = {DEAL.name: "1" * self.is_dealt, MANUAL.name: "1" * self.is_by_hand}
        return self.as_called.choices() | self.game.calling.in_a_link() | self.settings.as_query() | switches

    def draft(self, name: str, about: str = "") -> Draft:
        """A form in one of its dialogs."""
        return Draft(self.games.store, f"bingo/{name}", about)

    def use_cards(self, cards: CardSet | None) -> None:
        """Put these cards in play, or none."""
        self.change_cards(lambda game: game.with_cards(cards))

    def deal_to_devices(self, *, on: bool) -> None:
        """Have everyone get their own card of the set in play, or go back to card numbers."""
        code = self.view.cards
        self.change_cards(lambda game: game.dealing(on=on, code=code))

    def name_pupils(self, names: tuple[str, ...], *, bins: bool = False) -> None:
        """Say who has each card in play. With `bins`, the game goes to the bin with the names that it had."""
        cards = self.cards
        self.change_cards(lambda game: game.with_cards(cards, names), bins=bins)

    def change_cards(self, how: Change, *, bins: bool = False) -> None:
        """Like `change`, for its cards or their names."""
        self.change(how, bins=bins)

    def change(self, how: Change, *, bins: bool = False) -> None:
        """Change the game as any other tab has left it, and store it. With `bins`, it goes to the bin as it was."""
        self.catch_up()
        self._change(how(self.game), bins=bins)

    def catch_up(self) -> bool:
        """Take in what another tab, or the bin, has made of the game, and say whether there was anything."""
        return self._read_stored()

    def _read_stored(self) -> bool:
        if (stored := self.games.store.get(SHELF + self.kept.id)) == self._stored:
            return False
        found = self.games.get(self.kept.id)
        self.kept, self._stored = found or self.kept, stored if found else None
        return True

    def _change(self, game: BingoGame, *, bins: bool, also: Changes | None = None) -> None:
        """Unfinished rows are known by their places in the list, so with another list they go to the bin."""
        kept = self.kept
        unfinished = kept.unfinished if game.entries == kept.game.entries else ()
        binned = self.games.copy_for_bin(kept) if bins or unfinished != kept.unfinished else {}
        self._keep(kept._replace(game=game, unfinished=unfinished), {**binned, **(also or {})})

    def _keep(self, kept: KeptGame, also: Changes | None = None) -> None:
        self.kept = self.games.put(kept, also)
        self._stored = self.games.store.get(SHELF + kept.id)
        if self._on_stored:
            self._on_stored(self.kept)
