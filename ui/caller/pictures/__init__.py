"""Pictures on the screen and on paper. This package comes in a zip of its own, with the drawings."""
