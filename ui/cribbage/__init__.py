"""Cribbage: the table (`screen`), the hand scorer (`score`) and the discard analyser (`discard`)."""
