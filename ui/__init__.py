"""Parlor's screens: a view becomes HTML, and a click becomes a move. No rule of any game is here."""
