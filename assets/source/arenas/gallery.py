"""Turns drawings into the tiles of a tileset, and tiles into map objects."""

from collections.abc import Sequence
from dataclasses import dataclass

import svg
from tiled import MapObject, Tile, Tileset

from .field import Stage
from .shapes import Box, at
from .squeeze import squeezed

MAPS = svg.ASSETS / "maps" / "football"
ZOOM = 1.5
# Scenery is enlarged on the bigger maps, so it needs more pixels.
SCENERY_ZOOM = 2


@dataclass(frozen=True)
class Sprite:
    phases: Sequence[Tile]  # Each plays the same animation, from a different frame.
    box: Box  # What the picture covers, around the drawing's origin.

    def place(
        self, x: float = 0, y: float = 0, scale: float = 1, flipped: bool = False, phase: int = 0
    ) -> MapObject:
        left = -self.box.right if flipped else self.box.x
        return MapObject(
            x + left * scale, y + self.box.y * scale, self.box.width * scale,
            self.box.height * scale, self.phases[phase % len(self.phases)], flipped,
        )

    def on_stage(
        self, stage: Stage, x: float, y: float, flipped: bool = False, phase: int = 0
    ) -> MapObject:
        return self.place(*stage.to_map(x, y), stage.scale, flipped, phase)


class Gallery:
    """A tileset and the folder of its pictures."""

    def __init__(self, name: str, colours: int | None = None) -> None:
        self._colours = colours
        self.tileset = Tileset(MAPS / "tilesets" / f"{name}.tsx")
        self._folder = MAPS / "tilesets" / name
        for stale in self._folder.glob("*.png"):
            stale.unlink()

    def still(self, name: str, box: Box, drawing: str, zoom: float = ZOOM) -> Sprite:
        return Sprite([self._render(name, box, drawing, zoom, self._colours)], box)

    def animation(
        self, name: str, box: Box, frames: Sequence[str], milliseconds: int,
        zoom: float = SCENERY_ZOOM, colours: int | None = None,
    ) -> Sprite:
        tiles = [
            self._render(f"{name}-{index}", box, frame, zoom, colours or self._colours)
            for index, frame in enumerate(frames)
        ]
        for first, tile in enumerate(tiles):
            tile.animation = [(frame, milliseconds) for frame in tiles[first:] + tiles[:first]]
        return Sprite(tiles, box)

    def _render(self, name: str, box: Box, drawing: str, zoom: float, colours: int | None) -> Tile:
        image = self._folder / f"{name}.png"
        svg.render(at(-box.x, -box.y, drawing), box.width, box.height, image, zoom)
        if colours:
            image.write_bytes(squeezed(image, colours))
        return self.tileset.add(image)
