"""An evening of bingo: its games in order, their prizes, the players' books, and who won."""
