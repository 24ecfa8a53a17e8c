"""The bingo screens."""
