"""The encodings that have names in the import step."""

import re

DETECTED = {
    "utf_8": "Unicode (UTF-8)",
    "cp1252": "Western (Windows-1252)",
    "mac_roman": "Western (Mac)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1258": "Vietnamese",
    "cp1253": "Greek",
    "cp1251": "Cyrillic (Windows)",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean",
    "utf_16_le": "Unicode (UTF-16)",
    "utf_16_be": "Unicode (UTF-16, big end)",
}
"""What spreadsheets and editors write. Each further one would be a further way to misread a short list."""
ENCODINGS = DETECTED | {"cp850": "Western (DOS)", "koi8_r": "Cyrillic (KOI8)", "euc_jp": "Japanese (EUC)"}
"""The menu. A program may name any that Python knows."""


def samples_of(data: bytes) -> dict[str, str]:
    """A few letters of the file in each of `ENCODINGS`, from where they first differ. Plain ASCII has none."""
    if not (odd := re.search(b"[\0\x80-\xff]", data)):
        return {}
    start = max(data.rfind(b"\n", 0, odd.start()) + 1, odd.start() - 8)
    pieces = {name: data[0 if "16" in name else start :][:80].decode(name, errors="replace") for name in ENCODINGS}
    return {name: re.sub(r"[\s\0-\x1f\ufeff]+", " ", piece).strip()[:20] for name, piece in pieces.items()}
