"""What a class missed in practice, from the results that its pupils hand in."""
