"""Between the shelf and the game that is being called: starting a shelved game, and keeping what is changed in play."""

from contextlib import suppress
from dataclasses import replace

from engine import Table
from engine.bingo.caller.links import variety_query
from engine.bingo.caller.settings import CHOICES, LANGUAGE, TITLE, VOICE
from engine.bingo.cards.sets import CardSet
from engine.bingo.cards.varieties import Variety
from engine.forms import spelled
from engine.words import language_code
from ui.app.page import Page
from ui.bingo.caller.game import CallerGame
from ui.bingo.games.arriving import SHELF_ID, Arrivals, for_the_shelf
from ui.bingo.games.shelf import Shelf
from ui.bingo.games.shelved_game import BALLS, ShelvedGame, ShelvedSet, pattern_choices, variety_choices


class Playing:
    """The game that is being called, as the shelf knows it."""

    def __init__(self, page: Page, game: CallerGame) -> None:
        self.shelf, self._game = Shelf(page.store), game
        Arrivals(self.shelf).shelve_the_unshelved(game.place.key, game.choices())
        self.follow()

    def follow(self) -> None:
        """Shelve the game if it came in a link, and from now on keep the choices that are made in play."""
        self._game.on_chosen = self._keep_choice
        if SHELF_ID not in self._game.place.read():
            self._shelve()
        if (shelved := self.shelved) and (title := TITLE.read(shelved.choices)) != self._game.settings[TITLE]:
            self._game.settings.set(TITLE, title)  # It was renamed on the shelf.

    @property
    def shelved(self) -> ShelvedGame | None:
        """Its place on the shelf. A game of numbers has none until cards are made for it."""
        shelved, variety = self.shelf.get(self._game.place.read().get(SHELF_ID, "")), self._game.view.variety
        # If its save didn't open, another kind of game stands in for it.
        return shelved if shelved and BALLS.read(shelved.choices) == BALLS.read(variety_choices(variety)) else None

    @property
    def names(self) -> tuple[str, ...]:
        """The pupil who has each card in play, as far as they are named."""
        cards = (shelved := self.shelved) and shelved.set_with(self._game.view.cards)
        return cards.names if cards else ()

    def name_pupils(self, names: tuple[str, ...], *, bins: bool = False) -> None:
        """Say who has each card in play. With `bins`, the game goes to the bin with the names that it had."""
        view, shelved = self._game.view, self.shelved_now()
        earlier = self.shelf.copy_for_bin(shelved) if bins else None
        self.shelf.put(shelved.with_set(ShelvedSet(view.cards, variety_query(view.variety), names)), earlier)

    def find_cards(self, code: str) -> tuple[ShelvedGame, CardSet] | None:
        """The cards on the shelf that have this code, and their game. This game is looked in first."""
        shelved = own if (own := self.shelved) and own.set_with(code) else self.shelf.with_cards(code)
        with suppress(ValueError):
            if shelved and (cards := shelved.set_with(code)):
                return shelved, cards.cards()
        return None

    def use_cards(self, made_for: ShelvedGame, cards: CardSet) -> str:
        """Put a shelved game's cards in play here, with their pupils; or return the reason why not."""
        refusal = self._game.attempt(f"cards {cards.code}")
        if not refusal and (shelved := made_for.set_with(cards.code)):
            self.name_pupils(shelved.names, bins=self.names not in ((), shelved.names))
        return refusal

    def shelved_now(self) -> ShelvedGame:
        """Its place on the shelf, made now if it has none."""
        return self.shelved or self._shelve()

    def start(self, shelved: ShelvedGame, variety: Variety | None = None) -> None:
        """Call a shelved game, or raise `ValueError`. `variety` is for cards that were made before it was edited."""
        variety = variety or shelved.variety()
        variety_query(variety)  # A list that no link can carry is refused now, not when it is to be printed.
        table, game = Table("caller", None, None, shelved.options(variety)), self._game
        choices = {setting.name: spelled(setting.read(shelved.choices)) for setting in CHOICES}
        # A voice belongs to its language.
        if language_code(choices[LANGUAGE.name]) != language_code(game.settings[LANGUAGE]):
            choices[VOICE.name] = ""
        self.shelf.put(shelved)
        game.place.write({**game.place.read(), **choices, SHELF_ID: shelved.id})
        game.settings.load()
        game.begin(table)

    def _shelve(self) -> ShelvedGame:
        game, view = self._game, self._game.view
        shelved = for_the_shelf(view, game.choices())
        if (id := game.place.read().get(SHELF_ID)) and not self.shelf.get(id):
            shelved = replace(shelved, id=id)  # It was deleted. If it is put back, there must be one of it and not two.
        if view.cards or view.variety.entries:
            shelved = Arrivals(self.shelf).add(shelved)
            game.place.write({**game.place.read(), SHELF_ID: shelved.id})
        return shelved

    def _keep_choice(self, name: str) -> None:
        """A choice that is made in play is the shelved game's too. New cards are never left off the shelf."""
        view = self._game.view
        if not (shelved := self.shelved):
            if name == "cards":
                self._shelve()
        elif name == "cards":
            self.shelf.put(shelved.with_cards(view.cards, view.variety))
        else:
            chosen = pattern_choices(view) | self._game.choices(defaults=True)
            self.shelf.put(shelved.with_choices({name: chosen[name]}))
