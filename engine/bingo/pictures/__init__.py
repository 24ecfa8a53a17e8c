"""Pictures in entries: those that the site ships, and a teacher's own images."""
