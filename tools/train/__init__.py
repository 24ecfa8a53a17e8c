"""The seeded scripts that derive what the bots know."""
