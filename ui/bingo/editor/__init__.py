"""The editor: the page on which a game is made."""
