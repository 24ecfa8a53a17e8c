"""What is entered in the two tools, Score a hand and Best discard."""
