"""A game in play, for every game: setting up, saving, pacing, bots, and passing the screen on."""
