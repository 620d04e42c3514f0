"""An arena's measurements, and the layers that the simulation reads."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from tiled import Layer, MapObject, ObjectLayer, Tile, TileLayer

from .fixtures import Fixture
from .shapes import Box, at, rect

TILE_WIDTH = 40
TILE_HEIGHT = 30
FLOOR_ROWS = 3
GOAL_WIDTH = 100
GOAL_HEIGHT = 220
CROSSBAR_THICKNESS = 12
SPAWN_Y = 150
BALL_HEIGHT = 330
GROUND_DEPTH = 62  # How far above the players' feet the ground starts.
SIDE_BLEED = 0.18
TOP_BLEED = 0.35
SOLID_ROWS = 2
PLINTH_COLUMNS = math.ceil(GOAL_WIDTH / TILE_WIDTH)


@dataclass(frozen=True)
class Platform:
    column: int
    columns: int
    height: int  # Of its top above the floor, in pixels.
    solid: bool = False

    @property
    def width(self) -> int:
        return self.columns * TILE_WIDTH

    @property
    def centre(self) -> float:
        return self.column * TILE_WIDTH + self.width / 2


@dataclass(frozen=True)
class Field:
    """Spawns, platforms and fixtures are given for the left half, and mirrored."""

    name: str
    title: str
    width: int
    height: int
    spawns: tuple[int, int, int, int]
    left_platforms: tuple[Platform, ...] = ()
    left_fixtures: tuple[Fixture, ...] = ()
    plinth_rows: int = 0  # Of solid tiles under each goal.
    goal_height: int = GOAL_HEIGHT

    @property
    def columns(self) -> int:
        return self.width // TILE_WIDTH

    @property
    def rows(self) -> int:
        return self.height // TILE_HEIGHT

    @property
    def floor(self) -> int:
        return self.height - FLOOR_ROWS * TILE_HEIGHT

    @property
    def goal_floor(self) -> int:
        return self.floor - self.plinth_rows * TILE_HEIGHT

    @property
    def horizon(self) -> int:
        """The far edge of the ground."""
        return self.floor - GROUND_DEPTH

    @property
    def canvas(self) -> Box:
        """The map and its bleed, in even numbers so that it is a whole number of pixels."""
        side = 2 * math.ceil(self.width * SIDE_BLEED / 2)
        top = 2 * math.ceil(self.height * TOP_BLEED / 2)
        return Box(-side, -top, self.width + 2 * side, self.height + top)

    @property
    def platforms(self) -> list[Platform]:
        reflections = [
            Platform(self.columns - left.column - left.columns, left.columns, left.height,
                     left.solid)
            for left in self.left_platforms
        ]
        # A platform in the centre is its own reflection.
        return list(dict.fromkeys([*self.left_platforms, *reflections]))

    @property
    def fixtures(self) -> list[Fixture]:
        reflections = [left.reflection(self.width) for left in self.left_fixtures]
        return list(dict.fromkeys([*self.left_fixtures, *reflections]))


class Stage:
    """Coordinates for scenery: the origin is the middle of the horizon, and up is negative.

    Scenery grows more slowly than the map, so that a larger arena shows more of it.
    """

    def __init__(self, field: Field) -> None:
        self.field = field
        self.scale = math.pow(field.width / 1280, 0.75)
        self.edge = field.width / 2 / self.scale
        self.top = -field.horizon / self.scale
        self.reach = field.canvas.width / 2 / self.scale + 2
        ceiling = (field.canvas.y - field.horizon) / self.scale - 2
        self.sky = Box(-self.reach, ceiling, 2 * self.reach, 4 - ceiling)

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        return self.field.width / 2 + x * self.scale, self.field.horizon + y * self.scale

    def drawing(self, *parts: str) -> str:
        return at(*self.to_map(0, 0), *parts, scale=self.scale)

    def band(self, top: float, height: float, colour: str, opacity: float = 1) -> str:
        return rect(-self.reach, top, 2 * self.reach, height, colour, opacity=opacity)

    def strip(self, top: float, bottom: float) -> Box:
        """The band of the canvas, in map coordinates, that covers two heights of the stage."""
        y = 2 * math.floor(self.to_map(0, top)[1] / 2)
        height = 2 * math.ceil((self.to_map(0, bottom)[1] - y) / 2)
        return Box(self.field.canvas.x, y, self.field.canvas.width, height)


def simulation_layers(field: Field, solid: Tile, one_way: Tile) -> list[Layer]:
    floor = [
        (column, field.rows - 1 - row)
        for column in range(field.columns) for row in range(FLOOR_ROWS)
    ]
    plinths = [
        (column, field.rows - 1 - FLOOR_ROWS - row)
        for inset in range(PLINTH_COLUMNS) for column in (inset, field.columns - 1 - inset)
        for row in range(field.plinth_rows)
    ]
    blocks = dict.fromkeys([*floor, *plinths, *_platform_cells(field, solid=True)], solid)
    layers: list[Layer] = [TileLayer("collisions", blocks, visible=False)]
    if ledges := dict.fromkeys(_platform_cells(field, solid=False), one_way):
        layers.append(TileLayer("one-way", ledges, visible=False))
    return [*layers, ObjectLayer("markers", list(_markers(field)))]


def _platform_cells(field: Field, solid: bool) -> Iterator[tuple[int, int]]:
    for platform in field.platforms:
        if platform.solid == solid:
            top = (field.floor - platform.height) // TILE_HEIGHT
            for row in range(SOLID_ROWS if solid else 1):
                for column in range(platform.columns):
                    yield platform.column + column, top + row


def _markers(field: Field) -> Iterator[MapObject]:
    for x in field.spawns:
        yield MapObject(x, SPAWN_Y, type="spawn", properties={"team": "left"})
        yield MapObject(field.width - x, SPAWN_Y, type="spawn", properties={"team": "right"})
    yield MapObject(field.width / 2, field.floor - BALL_HEIGHT, type="ball")
    for x in (0, field.width - GOAL_WIDTH):
        yield MapObject(x, field.goal_floor - field.goal_height, GOAL_WIDTH, field.goal_height, type="goal")
    for fixture in field.fixtures:
        yield fixture.marker(field.floor)
