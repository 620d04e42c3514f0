"""Writes the ball pit's map and its art."""

from arenas.field import TILE_HEIGHT, TILE_WIDTH
from arenas.shapes import Box, rect
from castle.gallery import ModeGallery, maps_folder
from palette import LIME, ORANGE, PINK, RED, VIOLET, YELLOW
from tiled import Layer, Map, MapObject, ObjectLayer, TileLayer

from . import padding, room
from .layout import (
    CANVAS, COLUMNS, FLOOR, FLOOR_ROWS, LEDGE_COLUMNS, LEDGE_WIDTH, LEDGES, ROWS, SPAWNS,
)


def _art(gallery: ModeGallery) -> list[Layer]:
    backdrop = gallery.still("room", CANVAS, room.backdrop() + padding.frame() + padding.floor())
    box = Box(-4, -10, LEDGE_WIDTH + 8, TILE_HEIGHT + 14)
    ledges = [
        gallery.still(f"ledge-{index}", box, padding.ledge(colour), 2)
        .place(column * TILE_WIDTH, row * TILE_HEIGHT)
        for index, ((column, row), colour) in enumerate(zip(LEDGES, (ORANGE, LIME, VIOLET, PINK)))
    ]
    return [ObjectLayer("backdrop", [backdrop.place()]), ObjectLayer("ledges", ledges)]


def _simulation(gallery: ModeGallery) -> list[Layer]:
    cell = Box(0, 0, TILE_WIDTH, TILE_HEIGHT)
    solid = gallery.still("solid", cell, rect(*cell, RED, opacity=0.6), 1).phases[0]
    one_way = gallery.still("one-way", cell, rect(*cell._replace(height=8), YELLOW), 1).phases[0]
    floor = [(column, row) for column in range(COLUMNS) for row in range(ROWS - FLOOR_ROWS, ROWS)]
    ledges = [(left + column, row) for left, row in LEDGES for column in range(LEDGE_COLUMNS)]
    return [
        TileLayer("collisions", dict.fromkeys(floor, solid), visible=False),
        TileLayer("one-way", dict.fromkeys(ledges, one_way), visible=False),
        ObjectLayer("markers", [MapObject(x, FLOOR, type="spawn") for x in SPAWNS]),
    ]


def main() -> None:
    gallery = ModeGallery("ballpit", "ballpit")
    layers = [*_art(gallery), *_simulation(gallery)]
    gallery.tileset.write()
    Map(
        COLUMNS, ROWS, TILE_WIDTH, TILE_HEIGHT, "#9fd0f8", [gallery.tileset], layers,
        {"mode": "ballpit", "title": "Ball Pit"},
    ).write(maps_folder("ballpit") / "ballpit.tmx")


if __name__ == "__main__":
    main()
