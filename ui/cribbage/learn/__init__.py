"""A first game of cribbage, with a coach who teaches one thing at a time."""
