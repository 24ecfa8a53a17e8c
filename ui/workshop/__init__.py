"""The workshop: an editor for a bot, and the arena beside it."""
