"""Puts the teacher's pages of the manual inside the site, as one plain page that needs no Python."""

import re
import shutil
import struct
from itertools import pairwise
from pathlib import Path

import htpy as h
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from tools.build.files import ROOT, BuildError
from ui.app.routes import GUIDE

PAGES = ("teachers.md", "evenings.md", "playing.md")
PICTURES = ROOT / "docs/pictures"
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def write_guide(site: Path, app: Path) -> None:
    """Write the guide into `site`, in the style of its `app` folder, with the pictures that it shows."""
    tokens = [token for page in PAGES for token in _read(page)]
    for image in (child for token in tokens for child in token.children or () if child.type == "image"):
        _bring_picture(image, site)
    headings = [
        (opening.attrs["id"], words.content)
        for opening, words in pairwise(tokens)
        if opening.type == "heading_open" and opening.tag in ("h2", "h3")
    ]
    folder = app.relative_to(site).as_posix()
    page = h.html(lang="en")[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.meta(name="color-scheme", content="light dark"),
            h.title["Teacher's guide · Parlor"],
            h.link(rel="icon", href=f"{folder}/art/logo.svg"),
            h.link(rel="stylesheet", href=f"{folder}/site.css"),
        ],
        h.body[
            h.div(".screen", data_surface="paper")[
                h.header(".bar")[h.a(".tool", href="./#/")["← Home"], h.h1["Teacher's guide"]],
                h.main(".guide")[
                    h.nav(aria_label="Contents")[[h.a(href=f"#{anchor}")[words] for anchor, words in headings]],
                    h.div(".sheet.prose")[Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))],
                ],
            ]
        ],
    ]
    (site / GUIDE).write_text(str(page), encoding="utf-8")


def _read(page: str) -> list[Token]:
    """A page, one level of heading down, with its links leading within the guide."""
    tokens = _MARKDOWN.parse((ROOT / "docs" / page).read_text(encoding="utf-8"))
    for token, following in pairwise([*tokens, Token("end", "", 0)]):
        if token.type == "heading_open":
            anchor = "" if token.tag == "h1" else re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-")
            token.attrs["id"] = _place(page, anchor)
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{int(token.tag[1]) + 1}"
        for link in (child for child in token.children or () if child.type == "link_open"):
            target, _, anchor = str(link.attrs["href"]).partition("#")
            if (target or page) in PAGES:
                link.attrs["href"] = f"#{_place(target or page, anchor)}"
            elif "://" not in target:  # The rest of the manual is not in the site, so this stays as words.
                del link.attrs["href"]
    return tokens


def _bring_picture(image: Token, site: Path) -> None:
    """Copy a picture into the site. The page leaves room for it, and fetches it when the reader comes near."""
    source = ROOT / "docs" / str(image.attrs["src"])
    if source.parent != PICTURES or not source.is_file():
        raise BuildError(f"The teacher's guide shows {image.attrs['src']}, which is not in docs/pictures.")
    (site / PICTURES.name).mkdir(exist_ok=True)
    shutil.copyfile(source, site / PICTURES.name / source.name)
    width, height = _size_of(source)
    image.attrs.update(width=width, height=height, loading="lazy")


def _size_of(picture: Path) -> tuple[int, int]:
    """The width and height in the header of a lossy WebP file, which is extended if it has a colour profile."""
    header = picture.read_bytes()[:30]
    if header[8:16] == b"WEBPVP8X":
        return int.from_bytes(header[24:27], "little") + 1, int.from_bytes(header[27:30], "little") + 1
    if header[8:16] == b"WEBPVP8 ":
        width, height = struct.unpack("<HH", header[26:30])
        return width & 0x3FFF, height & 0x3FFF
    raise BuildError(f"{picture.name} is not a lossy WebP picture. Take it with `make pictures`.")


def _place(page: str, anchor: str) -> str:
    return f"{page.removesuffix('.md')}-{anchor}".rstrip("-")
