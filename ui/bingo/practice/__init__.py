"""A pupil's practice: one card and its caller together."""
