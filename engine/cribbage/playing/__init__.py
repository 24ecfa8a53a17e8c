"""What a game has around it while people play it: the set-up, the moves in the making, the show, and the records."""
