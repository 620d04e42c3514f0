"""Writes the clubhouse's map and its art."""

from collections.abc import Iterator, Sequence

from arenas.shapes import Box, group, rect
from castle.gallery import ModeGallery, maps_folder
from palette import BARK, INK, RED
from tiled import Map, MapObject, ObjectLayer, TileLayer

from .back_wall import back_wall
from .furniture import Piece, furniture
from .ground import boundary, ground, ripples
from .layout import (
    DOORS, HEDGE, HEIGHT, NPCS, POOL, SIDE_WALL, SPAWNS, STROLL, TILE, WALL_BASE, WIDTH,
)

SECTION = Box(0, 0, WIDTH / 6, HEIGHT / 4)
FIXED_OBSTACLES = (
    Box(0, 0, WIDTH, WALL_BASE), Box(0, 0, SIDE_WALL, HEIGHT),
    Box(WIDTH - SIDE_WALL, 0, SIDE_WALL, HEIGHT), Box(0, HEDGE, WIDTH, HEIGHT - HEDGE), POOL,
)


def _building(gallery: ModeGallery, footprints: Sequence[Box]) -> Iterator[MapObject]:
    """In sections: each gets a palette of its own, and those off screen cost nothing."""
    shadows = [
        rect(x - 5, y + 6, width + 10, height, INK, 16) for x, y, width, height in footprints
    ]
    drawing = ground() + group(*shadows, opacity=0.14) + back_wall() + boundary()
    for y in range(0, HEIGHT, int(SECTION.height)):
        for x in range(0, WIDTH, int(SECTION.width)):
            # Neighbours overlap, so that no rounding opens a seam.
            box = Box(x, y, min(SECTION.width + 2, WIDTH - x), min(SECTION.height + 2, HEIGHT - y))
            yield gallery.still(f"building-{x}-{y}", box, drawing).place()


def _standing(gallery: ModeGallery, pieces: Sequence[Piece]) -> Iterator[MapObject]:
    for piece in pieces:
        sprite = gallery.still(piece.name, piece.picture, piece.drawing, 2)
        for footprint in piece.footprints:
            yield sprite.place(footprint.x + footprint.width / 2, footprint.bottom)


def _collisions(gallery: ModeGallery, obstacles: Sequence[Box]) -> TileLayer:
    cell = Box(0, 0, TILE, TILE)
    solid = gallery.still("solid", cell, rect(*cell, RED, opacity=0.6), 1).phases[0]
    cells = {
        (x // TILE, y // TILE): solid
        for box in obstacles
        for x in range(int(box.x), int(box.right), TILE)
        for y in range(int(box.y), int(box.bottom), TILE)
    }
    return TileLayer("collisions", cells, visible=False)


def _markers() -> Iterator[MapObject]:
    for door in DOORS:
        threshold = Box(door.x - 48, WALL_BASE - 20, 96, 40)
        yield MapObject(*threshold, type="door", properties=door.properties)
    for x, y in SPAWNS:
        yield MapObject(x, y, type="spawn")
    for character, (x, y) in NPCS.items():
        yield MapObject(x, y, type="npc", properties={"character": character})
    start_x, start_y = STROLL[0]
    yield MapObject(
        start_x, start_y, type="npc", properties={"character": "groundskeeper"},
        points=[(x - start_x, y - start_y) for x, y in STROLL],
    )


def main() -> None:
    gallery = ModeGallery("clubhouse", "clubhouse")
    pieces = furniture()
    footprints = [footprint for piece in pieces for footprint in piece.footprints]
    water = gallery.animation(
        "ripples", POOL._replace(x=0, y=0), [ripples(frame) for frame in range(4)], 260, 1.5
    )
    layers = (
        ObjectLayer("building", list(_building(gallery, footprints))),
        ObjectLayer("water", [water.place(POOL.x, POOL.y)]),
        ObjectLayer("furniture", list(_standing(gallery, pieces)), {"sorted": True}),
        _collisions(gallery, [*FIXED_OBSTACLES, *footprints]),
        ObjectLayer("markers", list(_markers())),
    )
    gallery.tileset.write()
    Map(
        WIDTH // TILE, HEIGHT // TILE, TILE, TILE, BARK, [gallery.tileset], layers,
        {"mode": "clubhouse", "title": "Clubhouse"},
    ).write(maps_folder("clubhouse") / "clubhouse.tmx")


if __name__ == "__main__":
    main()
