"""Getting better at cribbage: the review, the past games, training and the daily deal."""
