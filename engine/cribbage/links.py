"""The addresses of cribbage's screens, and the links that lead into them. docs/links.md has their options."""

PLAY, LEARN, DAILY = "/cribbage", "/cribbage/learn", "/cribbage/daily"
TRAIN, GAMES, REVIEW = "/cribbage/train", "/cribbage/games", "/cribbage/review"
