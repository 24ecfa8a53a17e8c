"""A programme as it is being called. The round's cards say which game is on, and its pattern which stage."""

from collections.abc import Callable
from dataclasses import replace

from engine.bingo.caller.running_game import RunningGame
from engine.bingo.caller.scene import Billing
from engine.bingo.caller.settings import LONGEST_TITLE
from engine.bingo.cards.sets import count_in
from engine.bingo.programme.programme import Item, Programme, Stage, Win
from engine.bingo.programme.records import OpenProgramme


class Evening:
    """A programme and a caller. Until the caller has one of its games, the evening `is_on` for nobody."""

    def __init__(self, running: RunningGame, opened: OpenProgramme) -> None:
        self._running, self.opened = running, opened

    @property
    def is_on(self) -> bool:
        """Whether the caller's round is one of the programme's games."""
        running, opened = self._running, self.opened
        is_ours = opened.is_kept and running.programme_id == opened.id
        return is_ours and opened.programme.place_of(running.view.cards) is not None

    @property
    def billing(self) -> Billing:
        """What the stage says of the game that is on."""
        prize = dict(self._item.stages).get(self._pattern, "")
        return Billing(self._place + 1, len(self.opened.programme.items), self._item.colour, prize.strip())

    @property
    def wins(self) -> list[Win]:
        """Those of the stage that is on."""
        return self._item.wins_of(self._pattern)

    @property
    def next_stage(self) -> Stage | None:
        """What the same calls are played on for, if anything."""
        return self._item.stage_beside(self._pattern, 1)

    @property
    def last_stage(self) -> Stage | None:
        """What the same calls were played for before, if anything."""
        return self._item.stage_beside(self._pattern, -1)

    @property
    def has_next_game(self) -> bool:
        """Whether a game follows this one."""
        return self._place + 1 < len(self.opened.programme.items)

    @property
    def has_winners(self) -> bool:
        """Whether any stage of this game has been won."""
        return bool(self._item.wins)

    # Calling it

    def begin(self, place: int) -> None:
        """Start a round of one of its games, at its first stage that is open.

        A list from My games has the clues that it has there now.
        """
        programme, games = self.opened.programme, self._running.games
        item = programme.items[place]
        game, stage = item.game, item.first_open_stage or item.stages[-1]
        if source := games.get(item.source):
            game = replace(game, entries=source.game.as_dealt(game.entries, game.card).entries)
        game = replace(game, title=self._title_of(item), pattern=stage.pattern)
        self.opened.change(lambda each: replace(each, at=item.code, is_over=False))
        self._running.begin(games.new(game.with_cards(item.cards(programme.books))), programme=self.opened.id)

    def replay(self, place: int) -> None:
        """Play one of its games from the start. If it has winners, the results go to the bin as they were."""
        if (item := self.opened.programme.items[place]).wins:
            self.opened.change(lambda each: each.with_item(item.code, lambda it: replace(it, wins=())), bins=True)
        self.begin(place)

    def resume(self) -> None:
        """Have the caller go on with the evening. If it has called something else since, the calls start afresh."""
        programme = self.opened.programme
        if self.is_on and programme.at:
            self.opened.change(lambda each: replace(each, is_over=False))
        else:
            place = programme.place_of(programme.at) or 0
            is_won = not programme.items[place].first_open_stage
            self.begin(min(place + is_won, len(programme.items) - 1))

    def next_game(self) -> None:
        """Go on to the next game, or after the last, end the evening."""
        if self.has_next_game:
            self.begin(self._place + 1)
        else:
            self.opened.change(lambda each: replace(each, is_over=True))

    def follow_move(self, move: str, pattern_before: str) -> None:
        """A call that is taken back takes its wins with it, and another pattern becomes the stage's."""
        calls = len(self._running.view.calls)
        for win in self.wins if move == "undo" else ():
            if win.call > calls:
                self.strike(win)
        if self._pattern not in dict(self._item.stages):
            self._change(lambda item: item.played_for(self._pattern, pattern_before))

    def follow_voice(self) -> None:
        """The host has changed the round's language or its speech, which then lasts for the evening and the next."""
        game, own = self._running.game, self._item.game
        if (game.languages, game.calling) != (own.languages, own.calling):
            self.opened.change(lambda each: each.called_like(self._item.code, game))

    def catch_up(self) -> None:
        """Follow the programme, which may have been edited: its title, and its number of books."""
        self.opened.catch_up()
        if not self.is_on:
            return
        running, item, books = self._running, self._item, self.opened.programme.books
        if count_in(running.view.cards) != books:
            running.saved.play([(0, f"cards {item.cards(books).code}")])
        if running.game.title != (title := self._title_of(item)):
            running.change(lambda game: replace(game, title=title))

    def follow_edit(self, before: Programme) -> None:
        """If the stage that is on has been given another pattern, or taken out, play for the one in its place."""
        place = before.place_of(self._running.view.cards)
        if self.is_on and place is not None and self._pattern not in dict(stages := self._item.stages):
            keys = [stage.pattern for stage in before.items[place].stages]
            if self._pattern in keys:
                stage = stages[min(keys.index(self._pattern), len(stages) - 1)]
                self._running.saved.play([(0, f"pattern {stage.pattern}")])

    # Its results

    def record(self, card: int, call: int, today: str) -> None:
        """A card has been checked, and has won. Checking it again keeps its name."""
        self.opened.change(lambda each: each if each.has_results else replace(each, day=today))
        name = next((win.name for win in self.wins if win.card == card), "")
        self._change(lambda item: item.with_win(self._pattern, card, Win(self._pattern, card, call, name)))

    def name(self, win: Win, name: str) -> None:
        """Say who holds a winning card."""
        self._change(lambda item: item.with_win(win.pattern, win.card, win._replace(name=name)))

    def strike(self, win: Win) -> None:
        """Take a win off the results."""
        self._change(lambda item: item.with_win(win.pattern, win.card, None))

    def _change(self, how: Callable[[Item], Item]) -> None:
        self.opened.change(lambda programme: programme.with_item(self._running.view.cards, how))

    def _title_of(self, item: Item) -> str:
        return " ".join(self.opened.programme.title.split())[:LONGEST_TITLE].strip() or item.game.title

    @property
    def _place(self) -> int:
        return self.opened.programme.place_of(self._running.view.cards) or 0

    @property
    def _item(self) -> Item:
        return self.opened.programme.items[self._place]

    @property
    def _pattern(self) -> str:
        return self._running.view.pattern.key
