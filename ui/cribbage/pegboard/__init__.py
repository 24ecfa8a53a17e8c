"""The board for people who play with real cards."""
