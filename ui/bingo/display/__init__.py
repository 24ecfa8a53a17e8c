"""The window that the room sees, on a projector or a television."""
