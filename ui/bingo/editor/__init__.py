"""The editor of a game's list."""
