"""Getting a game to others: its cards, their names and links, and Share. The caller, My games and the editor use it."""
