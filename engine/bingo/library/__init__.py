"""A teacher's games: what one is, how it is kept and edited, and how it travels."""
