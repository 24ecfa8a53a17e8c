"""A board for people who play with real cards. It keeps the score, and knows nothing of their hands."""
