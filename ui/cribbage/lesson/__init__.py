"""The lesson: its welcome, and its table."""
