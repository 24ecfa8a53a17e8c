"""The Tower of Hanoi: move a tower from one pole to another, never putting a disk on a smaller one."""

from engine.hanoi.tower import Disk, Pole, TowerOfHanoi

__all__ = ["Disk", "Pole", "TowerOfHanoi"]
