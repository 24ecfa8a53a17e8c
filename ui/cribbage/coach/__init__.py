"""What the expert says: hints, warnings, and the review of a game."""
