"""The addresses of cribbage's screens, and the links that lead into them. docs/links.md has their options."""

from engine.links import Link

PLAY, BOARD, DAILY = "/cribbage", "/cribbage/board", "/cribbage/daily"
TRAIN, GAMES, REVIEW = "/cribbage/train", "/cribbage/games", "/cribbage/review"


def same_deals_link(seed: str, players: int, target: int) -> Link:
    """The link to a set-up form whose game has the deals of a seed. It names nobody."""
    seats = ",".join(["Player 1", *["bot:steady"] * (players - 1)])
    return Link(PLAY, {"players": seats, "target": str(target), "seed": seed})


def review_link(code: str, seat: int, move: int | None = None) -> Link:
    """The link to a game's review. It carries the whole game, so it opens on any device."""
    return Link(REVIEW, {"game": code, "seat": str(seat)} | ({} if move is None else {"move": str(move + 1)}))


def training_link(person: str | None) -> Link:
    """The link to one person's mistakes as puzzles, or to those of whoever uses the device."""
    return Link(TRAIN, {"player": person} if person else {})


def games_link(person: str) -> Link:
    """The link to the past games, with one person's trend."""
    return Link(GAMES, {"player": person})


def daily_link(date: str | None) -> Link:
    """The link to a date's deal, or to that of the day on which it is followed."""
    return Link(DAILY, {"date": date} if date else {})
