"""One theme's sheet of tiles. All sheets have one layout, so a map can swap its theme."""

from collections.abc import Sequence

import svg
from arenas.shapes import at, clipped, group, rect
from palette import INK
from tiled import Sheet, Tile

from . import fittings, masonry
from .gallery import maps_folder
from .masonry import TILE
from .themes import Theme

COLUMNS = 12
GUTTER = 2  # Tiles carry on into it, so that scaling shows no seams.
SKY_SHADES = 24


class ThemeTiles:
    def __init__(self, theme: Theme) -> None:
        self._image = maps_folder("castle") / "tilesets" / f"{theme.name}.png"
        self._drawings: list[str] = []
        self.sheet = Sheet(self._image.with_suffix(".tsx"), columns=COLUMNS, gutter=GUTTER)

        self.stone = {joins: self._stones(theme, joins) for joins in masonry.SHAPES}
        self.planks = {
            (left, right): self._add(fittings.plank(left, right))
            for left, right in ((False, False), (False, True), (True, True), (True, False))
        }
        self.spikes = self._add(fittings.spikes())
        self.hanging_spikes = self._add(at(TILE, TILE, fittings.spikes(), turn=180))
        frames = range(fittings.FRAMES)
        self.bat = self._animate([fittings.spiky_bat(frame) for frame in frames], 110)
        self.surface = self._animate([fittings.surface(theme, frame) for frame in frames], 170)
        self.depths = self._add(fittings.depths(theme))
        self.walls = [self._add(masonry.wall(theme, variant)) for variant in range(8)]
        self.battlement = self._add(masonry.battlement(theme))
        self.corners = {side: self._add(masonry.corner(theme, side)) for side in (-1, 1)}
        self.capital = self._add(masonry.pilaster(theme, True))
        self.pilaster = self._add(masonry.pilaster(theme, False))
        self.shadow = self._add(masonry.shadow())
        self.glow = self._add(fittings.glow(theme))
        self.post_top = self._add(fittings.post(theme, True))
        self.post = self._add(fittings.post(theme, False))
        self.sky = [
            self._add(rect(-16, -16, 96, 96, theme.sky_at(shade / (SKY_SHADES - 1))))
            for shade in range(SKY_SHADES)
        ]
        self._write()

    def _stones(self, theme: Theme, joins: masonry.Joins) -> list[Tile]:
        # Straight runs and the inside of walls repeat the most, so they get variants.
        is_common = sum(joins) in (5, 8) and sum(joins[::2]) >= 3 and sum(joins[1::2]) >= 2
        variants = range(3 if is_common else 1)
        tiles = [self._add(masonry.stone(theme, joins, variant)) for variant in variants]
        if any(joins):
            self.sheet.terrain.update(dict.fromkeys(tiles, joins))
        return tiles

    def _add(self, drawing: str) -> Tile:
        self._drawings.append(drawing)
        self.sheet.tiles.append(Tile(self._image, TILE, TILE))
        return self.sheet.tiles[-1]

    def _animate(self, frames: Sequence[str], milliseconds: int) -> Tile:
        tiles = [self._add(frame) for frame in frames]
        tiles[0].animation = [(tile, milliseconds) for tile in tiles]
        return tiles[0]

    def _write(self) -> None:
        while len(self._drawings) % COLUMNS:
            self._add("")
        pitch = TILE + 2 * GUTTER
        cell = rect(-GUTTER, -GUTTER, pitch, pitch, INK)
        cells = [
            at(GUTTER + index % COLUMNS * pitch, GUTTER + index // COLUMNS * pitch,
               clipped(cell, drawing))
            for index, drawing in enumerate(self._drawings)
        ]
        svg.render(group(*cells), COLUMNS * pitch, len(cells) // COLUMNS * pitch, self._image)
        self.sheet.write()
