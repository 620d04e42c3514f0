"""Chooses the tile for each cell of a plan."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from tiled import Tile, TileLayer

from .levels import Level
from .masonry import NEIGHBOURS, simplified
from .plan import Cell, Plan
from .themes import Theme
from .tileset import SKY_SHADES, ThemeTiles


class Terrain:
    def __init__(self, level: Level, plan: Plan, tiles: Mapping[Theme, ThemeTiles]) -> None:
        self._level, self._plan = level, plan
        self._random = Random(level.name)
        self._layers: dict[str, dict[Cell, Tile]] = defaultdict(dict)
        for column, row, letter in plan.cells():
            themed = tiles[level.theme_at(row)]
            self._lay_playfield(column, row, letter, themed)
            if not self._is_buried(column, row):
                self._lay_background(column, row, themed)
                self._lay_supports(column, row, letter, themed)

    def layer(self, name: str) -> TileLayer:
        return TileLayer(name, self._layers[name])

    def _is_buried(self, column: int, row: int) -> bool:
        """Stone hides what is behind it, except at a rounded corner."""
        def stone(dx: int, dy: int) -> bool:
            return self._plan.at(column + dx, row + dy) == "#"

        return stone(0, 0) and all(stone(dx, 0) or stone(0, dy) for dx, dy in NEIGHBOURS[1::2])

    def _lay_playfield(self, column: int, row: int, letter: str, tiles: ThemeTiles) -> None:
        def same(dx: int, dy: int) -> bool:
            return self._plan.at(column + dx, row + dy) == letter

        cell = column, row
        hazards = {
            "^": tiles.spikes, '"': tiles.hanging_spikes, "*": tiles.bat,
            "~": tiles.depths if same(0, -1) else tiles.surface,
        }
        if letter == "#":
            # Nothing grows on the bed of a pool.
            is_bed = self._plan.at(column, row - 1) == "~"
            joins = simplified(tuple(same(dx, dy) or (is_bed and dy < 0) for dx, dy in NEIGHBOURS))
            self._layers["collisions"][cell] = self._random.choice(tiles.stone[joins])
        elif letter == "=":
            self._layers["one-way"][cell] = tiles.planks[same(-1, 0), same(1, 0)]
        elif letter in hazards:
            self._layers["hazards"][cell] = hazards[letter]

    def _lay_background(self, column: int, row: int, tiles: ThemeTiles) -> None:
        plan, cell = self._plan, (column, row)
        outdoors = plan.is_outdoors(column, row)
        above = plan.at(column, row - 1)
        is_top = not outdoors and above != "#" and plan.is_outdoors(column, row - 1)
        if outdoors or is_top:
            depth = min(row / self._level.horizon, 1)
            self._layers["sky"][cell] = tiles.sky[round(depth * (SKY_SHADES - 1))]
        if outdoors:
            return
        self._layers["wall"][cell] = tiles.battlement if is_top else self._wall(column, row, tiles)
        if above == "#" and row > 0:
            self._layers["light"][cell] = tiles.shadow
        elif plan.at(column, row + 1) == "~" and plan.at(column, row) != "~":
            self._layers["light"][cell] = tiles.glow

    def _wall(self, column: int, row: int, tiles: ThemeTiles) -> Tile:
        for side, corner in tiles.corners.items():
            beside = column + side, row
            if self._plan.at(*beside) != "#" and self._plan.is_outdoors(*beside):
                return corner
        # The last variants are cracked, and should be rare.
        return self._random.choice(tiles.walls[:6] * 4 + tiles.walls)

    def _lay_supports(self, column: int, row: int, letter: str, tiles: ThemeTiles) -> None:
        plan = self._plan
        is_plank_end = letter == "=" and not all(plan.at(column + dx, row) == "=" for dx in (-1, 1))
        if letter == "|":
            top, shaft = tiles.capital, tiles.pilaster
        elif is_plank_end and plan.is_outdoors(column, row):
            top, shaft = tiles.post_top, tiles.post
        else:
            return
        for lower in plan.open_rows(column, row, 1):
            self._layers["supports"].setdefault((column, lower), top if lower == row else shaft)
