"""Getting better: the past games, their reviews, training, and the daily deal."""
