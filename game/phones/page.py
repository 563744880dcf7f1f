"""The files of the page, which are all that is ever served."""

import gzip
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec

_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_ART_FOLDERS = ("cards", "cards-compact", "cards-four-color", "cards-compact-four-color", "avatars", "icons")
_ART_FILES = ("back", "back-compact", "wild", "wild-compact", "emblem")


class PageFile(NamedTuple):
    kind: str
    zipped: bytes


@cache
def page_files() -> dict[str, PageFile]:
    """By path. All the artwork is one file, so no card waits for its picture and no request names a card."""
    art = files("assets") / "art"
    pictures = {name: art / f"{name}.svg" for name in _ART_FILES} | {
        f"{folder}/{each.name.removesuffix('.svg')}": each
        for folder in _ART_FOLDERS
        for each in (art / folder).iterdir()
    }
    all_art = msgspec.json.encode({name: pictures[name].read_text("utf-8") for name in sorted(pictures)})
    serif = files("font_source_serif_pro") / "files" / "SourceSerifPro-Semibold.ttf"
    contents = {"/art.json": ("application/json", all_art), "/serif.ttf": ("font/ttf", serif.read_bytes())}
    for each in (files("assets") / "phone").iterdir():
        if kind := _KINDS.get(each.name.rpartition(".")[2]):
            contents[f"/{each.name.removesuffix('index.html')}"] = kind, each.read_bytes()
    return {path: PageFile(kind, gzip.compress(data, 6, mtime=0)) for path, (kind, data) in contents.items()}
