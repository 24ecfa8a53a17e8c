"""The screen of the Tower of Hanoi."""
