"""Drawing, fitting and saying an entry, for every bingo screen."""
