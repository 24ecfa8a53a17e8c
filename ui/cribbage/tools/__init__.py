"""Score a hand, and Best discard."""
