"""Between the shelf and the game that is being called: starting a kept game, and keeping what is changed in play."""

from contextlib import suppress
from dataclasses import replace

from engine import Table
from engine.bingo.cardset import CardSet
from engine.bingo.variety import Variety
from ui.app.fields import spelled
from ui.app.page import Page
from ui.caller.game import CallerGame
from ui.caller.languages import code_of
from ui.caller.links import variety_query
from ui.caller.settings import CHOICES, LANGUAGE, TITLE, VOICE
from ui.caller.shelf.arriving import KEPT_ID, Arrivals, kept_game_of
from ui.caller.shelf.kept import BALLS, KeptGame, KeptSet, pattern_choices, variety_choices
from ui.caller.shelf.shelf import Shelf


class Playing:
    """The game that is being called, as the shelf knows it."""

    def __init__(self, page: Page, game: CallerGame) -> None:
        self.shelf, self._game = Shelf(page.store), game
        Arrivals(self.shelf).from_the_first_release(game.place.key, game.choices())
        self.follow()

    def follow(self) -> None:
        """Shelve the game if it came in a link, and from now on keep the choices that are made in play."""
        self._game.on_chosen = self._keep_choice
        if KEPT_ID not in self._game.place.read():
            self._shelve()
        if (kept := self.kept) and (title := TITLE.read(kept.choices)) != self._game.settings[TITLE]:
            self._game.settings.set(TITLE, title)  # It was renamed on the shelf.

    @property
    def kept(self) -> KeptGame | None:
        """Its place on the shelf. A game of numbers has none until cards are made for it."""
        kept, variety = self.shelf.get(self._game.place.read().get(KEPT_ID, "")), self._game.view.variety
        # If its save didn't open, another kind of game stands in for it.
        return kept if kept and BALLS.read(kept.choices) == BALLS.read(variety_choices(variety)) else None

    @property
    def names(self) -> tuple[str, ...]:
        """The pupil who has each card in play, as far as they are named."""
        cards = (kept := self.kept) and kept.set_with(self._game.view.cards)
        return cards.names if cards else ()

    def name_pupils(self, names: tuple[str, ...], *, bins: bool = False) -> None:
        """Say who has each card in play. With `bins`, the game goes to the bin with the names that it had."""
        view, kept = self._game.view, self.kept_now()
        earlier = self.shelf.copy_for_bin(kept) if bins else None
        self.shelf.put(kept.with_set(KeptSet(view.cards, variety_query(view.variety), names)), earlier)

    def find_cards(self, code: str) -> tuple[KeptGame, CardSet] | None:
        """The cards on the shelf that have this code, and their game. This game is looked in first."""
        kept = own if (own := self.kept) and own.set_with(code) else self.shelf.with_cards(code)
        with suppress(ValueError):
            if kept and (cards := kept.set_with(code)):
                return kept, cards.cards()
        return None

    def use_cards(self, made_for: KeptGame, cards: CardSet) -> str:
        """Put a kept game's cards in play here, with their pupils; or return the reason why not."""
        refusal = self._game.attempt(f"cards {cards.code}")
        if not refusal and (kept := made_for.set_with(cards.code)):
            self.name_pupils(kept.names, bins=self.names not in ((), kept.names))
        return refusal

    def kept_now(self) -> KeptGame:
        """Its place on the shelf, made now if it has none."""
        return self.kept or self._shelve()

    def start(self, kept: KeptGame, variety: Variety | None = None) -> None:
        """Call a kept game, or raise `ValueError`. `variety` is for cards that were made before it was edited."""
        variety = variety or kept.variety()
        variety_query(variety)  # A list that no link can carry is refused now, not when it is to be printed.
        table, game = Table("caller", None, None, kept.options(variety)), self._game
        choices = {setting.name: spelled(setting.read(kept.choices)) for setting in CHOICES}
        if code_of(choices[LANGUAGE.name]) != code_of(game.settings[LANGUAGE]):  # A voice belongs to its language.
            choices[VOICE.name] = ""
        self.shelf.put(kept)
        game.place.write({**game.place.read(), **choices, KEPT_ID: kept.id})
        game.settings.load()
        game.begin(table)

    def _shelve(self) -> KeptGame:
        game, view = self._game, self._game.view
        kept = kept_game_of(view, game.choices())
        if (id := game.place.read().get(KEPT_ID)) and not self.shelf.get(id):
            kept = replace(kept, id=id)  # It was deleted. If it is put back, there must be one of it and not two.
        if view.cards or view.variety.entries:
            kept = Arrivals(self.shelf).add(kept)
            game.place.write({**game.place.read(), KEPT_ID: kept.id})
        return kept

    def _keep_choice(self, name: str) -> None:
        """A choice that is made in play is the kept game's too. New cards are never left off the shelf."""
        view = self._game.view
        if not (kept := self.kept):
            if name == "cards":
                self._shelve()
        elif name == "cards":
            self.shelf.put(kept.with_cards(view.cards, view.variety))
        else:
            chosen = pattern_choices(view) | self._game.choices(defaults=True)
            self.shelf.put(kept.with_choices({name: chosen[name]}))
