"""An evening's programme: its page, its tile in My games, and its printouts."""
