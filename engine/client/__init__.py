"""A game as it is played at one screen, with no screen in it: set up, saved, paced, and passed from hand to hand."""
