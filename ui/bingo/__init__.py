"""Bingo, with one folder for each screen. The files beside them are what several screens share."""
