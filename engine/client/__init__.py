"""Runs a game for one screen, without drawing it: sets it up, saves it, paces it, and passes it between players."""
