"""The game at the table, with its dialogs and its records."""
