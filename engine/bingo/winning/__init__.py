"""What wins: the patterns, checking a card, tracking a room's cards, and the odds."""
