"""Getting better: the list of past games and its trend, the review, training, and the daily deal."""
