"""A pupil plays a list alone: one card is called to them, and at its end they have a result to hand in."""
