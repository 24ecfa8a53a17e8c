"""A game: its set-up form, its table, and the table's dialogs."""
