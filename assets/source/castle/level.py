"""Puts a level's terrain, props and markers together as a map."""

from collections.abc import Iterator, Mapping
from random import Random

from palette import shade
from tiled import Layer, Map, MapObject, ObjectLayer

from .distance import RANGE_WIDTH
from .gallery import maps_folder
from .levels import Level
from .masonry import TILE
from .plan import Plan
from .props import DOORS, Props
from .terrain import Terrain
from .themes import MOONLIT, RAMPARTS, Theme
from .tileset import ThemeTiles


def write_level(
    level: Level, following: Level | None, tiles: Mapping[Theme, ThemeTiles], props: Props
) -> None:
    plan = Plan(level.name)
    terrain = Terrain(level, plan, tiles)
    layers: list[Layer] = [
        *([terrain.layer("sky"), *_distance(level, plan, props)] if level.horizon else []),
        *(terrain.layer(name) for name in ("wall", "supports", "light")),
        ObjectLayer("props", list(_props(level, plan, props))),
        *(terrain.layer(name) for name in ("hazards", "one-way", "collisions")),
        ObjectLayer("markers", list(_markers(plan))),
    ]
    themes = dict.fromkeys(level.theme_at(row) for row in range(plan.rows))
    properties = {"mode": "castle", "title": level.title}
    if following:
        properties["next"] = following.name
    Map(
        plan.columns, plan.rows, TILE, TILE, shade(level.theme.wall, 0.6),
        [*(tiles[theme].sheet for theme in themes), props.tileset], layers, properties,
    ).write(maps_folder("castle") / f"{level.name}.tmx")


def _feet(column: int, row: int) -> tuple[float, float]:
    return (column + 0.5) * TILE, (row + 1) * TILE


def _props(level: Level, plan: Plan, props: Props) -> Iterator[MapObject]:
    for column, row, letter in plan.cells():
        themed = props.by_letter[level.theme_at(row)]
        if sprite := props.flag if letter.isdigit() else themed.get(letter):
            yield sprite.place(*_feet(column, row), phase=column + row)


def _markers(plan: Plan) -> Iterator[MapObject]:
    # Sorting by letter puts the checkpoints in running order.
    for column, row, letter in sorted(plan.cells(), key=lambda cell: cell[2]):
        x, y = _feet(column, row)
        if letter == "S":
            yield MapObject(x, y, type="spawn")
        elif letter == "F":
            yield MapObject(x - 36, y - 120, 72, 120, type="finish")
        elif letter.isdigit():
            # Up to the ceiling, and right across a trapdoor, so that nobody slips past it.
            height = len(plan.open_rows(column, row, -1)) * TILE
            width = TILE * (3 if plan.at(column, row + 1) == "=" else 1)
            yield MapObject(x - width / 2, y - height, width, height, type="checkpoint")
        elif letter in DOORS:
            target = {"to": DOORS[letter][0]}
            yield MapObject(x - 28, y - 104, 56, 104, type="door", properties=target)
        elif letter.upper() in DOORS:
            yield MapObject(x, y, type="arrival", name=DOORS[letter.upper()][0])


def _distance(level: Level, plan: Plan, props: Props) -> list[Layer]:
    random = Random(level.name)
    width, horizon = plan.columns * TILE, level.horizon * TILE

    def scatter(spacing: int, depth: float) -> Iterator[tuple[int, int]]:
        """Points spread evenly, but not regularly, over the top `depth` of the sky."""
        for top in range(0, int(depth), spacing):
            for left in range(0, width, spacing):
                bottom = min(top + spacing, int(depth))
                yield left + random.randrange(spacing), random.randrange(top, bottom)

    heavens = []
    if level.theme is not RAMPARTS:
        heavens = [
            props.star.place(x, y, random.choice((0.4, 0.6, 1)), phase=x)
            for x, y in scatter(170, horizon * (0.7 if level.theme is MOONLIT else 0.25))
        ]
    if level.theme is MOONLIT:
        heavens.append(props.moon.place(width / 2 + 120, 250))
    elif level.theme is RAMPARTS:
        heavens += [props.sun.place(width * 0.36, 120), props.balloon.place(width * 0.62, 110)]
    else:
        heavens += [props.sun.place(100, horizon - 250), props.balloon.place(width - 110, 330)]
    clouds = [
        props.clouds[level.theme].place(x, y + 90, random.uniform(0.7, 1.3), x % 2 == 0)
        for x, y in scatter(400, horizon - 300)
    ]
    hills = [props.hills[level.theme].place(x, horizon) for x in range(0, width, RANGE_WIDTH)]
    return [
        ObjectLayer("heavens", heavens, parallax_x=0.1),
        ObjectLayer("clouds", clouds, parallax_x=0.25),
        ObjectLayer("hills", hills, parallax_x=0.4),
    ]
