"""Cribbage's screens, a folder for each feature. Beside the folders is what several of them draw."""

EXPERT_TABLES = "cribbage-expert"
"""The zip that the expert and the coach think with. A table shows before it is here."""
