"""The hall: an evening of 75-ball bingo for play money."""
