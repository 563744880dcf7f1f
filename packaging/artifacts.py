"""What every download has: an icon inside it, and a checksum beside it."""

import hashlib
from pathlib import Path

import pygame
from PIL import Image
from project import ROOT


def draw_icon(path: Path) -> None:
    side = 1024 if path.suffix == ".icns" else 256
    drawn = pygame.image.load_sized_svg(ROOT / "assets" / "art" / "app-icon.svg", (side, side))
    picture = Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
    picture.crop((0, 0, side, side)).save(path)


def add_checksum(download: Path) -> None:
    digest = hashlib.sha256(download.read_bytes()).hexdigest()
    Path(f"{download}.sha256").write_bytes(f"{digest}  {download.name}\n".encode())
    print(f"Built {download.relative_to(ROOT)}: {download.stat().st_size / 1e6:.1f} MB")
