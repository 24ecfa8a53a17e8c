"""Games that are on the device but not yet in My games: the first release's, and those that were played from a link."""

from dataclasses import replace

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.settings import LONGEST_TITLE
from engine.bingo.caller.slots import GAME_ID
from engine.bingo.cards.entries import read_entries
from engine.bingo.cards.sets import CardSet
from engine.bingo.library.game import BingoGame
from engine.bingo.library.migrations import take_over_calling
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.records import KeptGame
from engine.errors import BadSave
from engine.storage.keys import CALLING, GAME, IMPORT, LIST, SHELF
from engine.storage.settings import SettingsRecord
from engine.table import Table


def take_in_earlier_games(games: MyGames) -> None:
    """Put each in My games, once. A backup can bring more, so call this before listing games or replacing a round."""
    store = games.store
    for key in store.keys(f"{GAME}caller"):
        place = SettingsRecord(store, CALLING + key.removeprefix(GAME))
        if GAME_ID in (settings := place.read()):
            take_over_calling(store, settings[GAME_ID], settings)
        elif game := _game_in(store.get(key) or "", dict(settings)):
            _add_played(games, game, place)
    for id in (key.removeprefix(IMPORT) for key in store.keys(IMPORT)):
        if store.get(SHELF + id) is None:  # It has come back from the bin, and was all that its game had.
            games.put(KeptGame(id, BingoGame()))
    if keys := store.keys(LIST):
        _add_lists(games, keys)


def _add_lists(games: MyGames, keys: list[str]) -> None:
    """A word list was once saved under its name, apart from any game."""
    store, known = games.store, {(kept.game.title, kept.game.entries) for kept in games.games(games.listings())}
    for key in keys:
        if entries := store.load(key, lambda record: read_entries(record["entries"]), "word list"):
            game = BingoGame(key.removeprefix(LIST)[:LONGEST_TITLE], entries)
            if (game.title, entries) in known:
                store.remove(key)
            else:
                games.put(games.new(game), {key: None})


def _game_in(save: str, settings: dict[str, str]) -> BingoGame | None:
    """The game in a caller's save, with every set of cards that was ever in play in it, if it has words or cards."""
    try:
        table = Table.loads(save)
    except BadSave:
        return None  # The caller says why, and keeps it.
    if not isinstance(view := table.view(None), CallerView):
        return None
    game = replace(BingoGame.of_round(view, settings), sets=())
    moves = [move.removeprefix("cards ") for _, move in table.history if move.startswith("cards ")]
    for code in (table.options["cards"], *moves):
        game = game.with_cards(None if code in ("", "none") else CardSet.from_code(code, view.variety))
    return game if game.entries or game.sets else None


def _add_played(games: MyGames, game: BingoGame, place: SettingsRecord) -> None:
    """The game and its caller's note of it are one change, so that with no room neither is stored."""
    if all(games.with_cards(each.code) for each in game.sets) if game.sets else games.twin_of(game):
        place.write({**place.read(), GAME_ID: ""})
    else:
        kept = games.new(game)
        games.put(kept, place.changes({**place.read(), GAME_ID: kept.id}))
