"""Pieces of HTML that many screens use."""
