"""The scores of hands and the worth of cribs, worked out ahead."""
