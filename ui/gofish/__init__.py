"""The Go Fish screen."""
