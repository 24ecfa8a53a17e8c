"""The site's sounds, as soft notes: (pitch in hertz, start, length), in seconds."""

SOUNDS: dict[str, tuple[tuple[float, float, float], ...]] = {
    "card": ((330, 0, 0.06),),
    "peg": ((520, 0, 0.05), (660, 0.07, 0.07)),
    "good": ((523, 0, 0.12), (784, 0.1, 0.2)),
    "miss": ((294, 0, 0.12), (220, 0.1, 0.22)),
    "chime": ((880, 0, 0.5), (1319, 0.12, 0.6)),
    "win": ((523, 0, 0.18), (659, 0.13, 0.18), (784, 0.26, 0.18), (1047, 0.39, 0.6)),
}
