"""What a device keeps: the store, its records, its bin and its backups, over any mapping of text to text."""
