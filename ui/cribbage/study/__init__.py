"""Getting better at cribbage: the review, the kept games, training and the daily deal."""
