"""A card that a player marks on their own device: which card a link asks for, and the marks on it."""
