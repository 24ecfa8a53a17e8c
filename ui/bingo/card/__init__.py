"""A player's card, on their own device."""
