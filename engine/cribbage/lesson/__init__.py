"""A first game, with a coach who teaches one thing at a time."""
