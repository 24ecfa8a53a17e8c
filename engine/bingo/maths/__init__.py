"""Maths as a teacher types it: read into its parts, and put into words."""
