"""My games: the page with a teacher's games and the ready-made ones."""
