"""What a device keeps: the store, its bin and its backups, over any mapping of text to text."""

__all__: list[str] = []
