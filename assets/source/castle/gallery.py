"""The arenas' gallery, for the maps of any mode."""

from pathlib import Path

from arenas.gallery import Gallery
from svg import ASSETS
from tiled import Tileset


def maps_folder(mode: str) -> Path:
    return ASSETS / "maps" / mode


class ModeGallery(Gallery):
    def __init__(self, mode: str, name: str) -> None:
        # The base's constructor would clear a folder among the football maps.
        self._colours = None
        self._folder = maps_folder(mode) / "tilesets" / name
        self.tileset = Tileset(self._folder.with_suffix(".tsx"))
        for stale in self._folder.glob("*.png"):
            stale.unlink()
