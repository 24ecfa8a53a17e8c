"""The bingo caller, with the cards that it hands out: on paper and on a player's device."""
