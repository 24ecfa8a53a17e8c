"""Calling a game for a room: its rules, its settings, and what its links mean."""
