"""The bingo hall."""
