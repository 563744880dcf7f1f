"""Compressing a picture, which is slow enough to be left to the worker."""

import io

import pygame


def png_of(rgb: bytes, size: tuple[int, int]) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.frombytes(rgb, size, "RGB"), file, "png")
    return file.getvalue()
