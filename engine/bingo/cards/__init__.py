"""What is called and what is on a card: balls, entries, varieties, sets of cards and their codes."""
