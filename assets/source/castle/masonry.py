"""Tiles of solid stone and of the wall behind it. Each is drawn a little past its cell."""

from itertools import product
from random import Random

from arenas.shapes import circle, clipped, group, outline, path, rect, stroke
from palette import INK, YELLOW, mix, shade, tint

from .themes import Theme

TILE = 64
HALF = TILE // 2
OVERHANG = 16
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

Joins = tuple[bool, ...]  # Whether each of the neighbours is stone too.


def simplified(joins: Joins) -> Joins:
    """A corner only matters between two joined sides, which leaves 47 shapes of 256."""
    return tuple(
        joined and (index % 2 == 0 or (joins[index - 1] and joins[(index + 1) % 8]))
        for index, joined in enumerate(joins)
    )


SHAPES = sorted({simplified(joins) for joins in product((False, True), repeat=8)})


def stone(theme: Theme, joins: Joins, variant: int) -> str:
    random = Random(f"{joins}{variant}")
    joined = dict(zip(NEIGHBOURS, joins))
    left, top = (-OVERHANG if joined[side] else 2.5 for side in ((-1, 0), (0, -1)))
    right, bottom = (TILE + (OVERHANG if joined[side] else -2.5) for side in ((1, 0), (0, 1)))
    body = (left, top, right - left, bottom - top)
    inner_corners = [
        circle(HALF + dx * HALF, HALF + dy * HALF, 5, INK) for dx, dy in NEIGHBOURS[1::2]
        if joined[dx, 0] and joined[0, dy] and not joined[dx, dy]
    ]
    return group(
        clipped(
            rect(*body, INK, 9), _brickwork(theme.core, random, 0.07),
            _facing(theme, joined, random), "" if joined[0, -1] else _topping(theme, random),
        ),
        group(rect(*body, "none", 9), **outline(INK, 5)), *inner_corners,
    )


def _facing(theme: Theme, joined: dict[tuple[int, int], bool], random: Random) -> str:
    """Bright blocks in each quarter of the tile that touches the air."""
    blocks = []
    for y, dy in ((0, -1), (HALF, 1)):
        exposed = [x for x, dx in ((0, -1), (HALF, 1)) if not joined[dx, dy]]
        whole = len(exposed) == 2 and (dy < 0 or random.random() < 0.5)
        for x, width in [(0, TILE)] if whole else [(x, HALF) for x in exposed]:
            colour = mix(theme.stone, theme.core, random.choice((0, 0.1, 0.22)))
            blocks += [
                rect(x - 1, y - 1, width + 2, HALF + 2, shade(theme.core, 0.25), 3),
                rect(x + 1.5, y + 1.5, width - 3, 29, mix(colour, theme.core, 0.4), 6),
                rect(x + 1.5, y + 1.5, width - 3, 23, colour, 6),
                stroke(f"M{x + 9} {y + 8}h{random.randint(5, width - 20)}", tint(colour, 0.5), 3),
            ]
    return group(*blocks)


def _topping(theme: Theme, random: Random) -> str:
    colour = theme.topping
    if theme.overgrown:
        drips = "".join(f"q8 {random.choice((7, 11, 17))} 16 0" for _ in range(4))
        turf = f"M-16-4V17q8 11 16 0{drips}q8 11 16 0V-4Z"
        return group(
            path(turf, shade(colour, 0.12), **outline(shade(colour, 0.6), 2.5)),
            rect(-16, 0, 96, 14, colour), rect(-16, 5, 96, 3, tint(colour, 0.45)),
        )
    trim = tint(YELLOW, 0.8) if colour == YELLOW else YELLOW
    return group(
        *(circle(x, 19, 6, trim, **outline(shade(colour, 0.6), 2)) for x in range(-8, 80, 16)),
        rect(-16, 0, 96, 19, colour, **outline(shade(colour, 0.6), 2)),
        rect(-16, 5, 96, 3, tint(colour, 0.4)), rect(-16, 14, 96, 4, shade(colour, 0.15)),
    )


def _brickwork(colour: str, random: Random, contrast: float) -> str:
    """Only the brick that lies wholly in the tile varies, so that any two tiles match."""
    odd_one = random.choice((colour, colour, tint(colour, contrast), shade(colour, contrast * 0.6)))
    bricks = [
        rect(x + 1.5, y + 1.5, TILE - 3, HALF - 3, odd_one if x == y == 0 else colour, 6)
        for y in (-HALF, 0, HALF, TILE) for x in range(-TILE + y % TILE, TILE + 1, TILE)
    ]
    return group(rect(-16, -16, 96, 96, shade(colour, contrast * 1.2)), *bricks)


def wall(theme: Theme, variant: int) -> str:
    marks = {
        6: stroke("M22 3l5 9l-6 6l7 10M27 12l9 3", shade(theme.wall, 0.1), 2),
        7: group(*(circle(x, y, 2.5, shade(theme.wall, 0.07)) for x, y in ((40, 12), (49, 19)))),
    }
    return _brickwork(theme.wall, Random(variant), 0.06) + marks.get(variant, "")


def battlement(theme: Theme) -> str:
    """The top of the wall, against the sky."""
    edge = "M-20 90V34H14V6H50V34H84V90Z"
    return clipped(
        path(edge, INK), wall(theme, 0), path(edge, "none", **outline(tint(theme.wall, 0.25), 10))
    )


def corner(theme: Theme, side: int) -> str:
    """The dressed stones where the wall ends, on its left (-1) or its right (1)."""
    light = tint(theme.wall, 0.25)
    blocks = [
        rect(-16 if side < 0 else TILE - width, y + 1.5, width + 16, HALF - 3, light, 5)
        for y, width in ((-HALF, 16), (0, 28), (HALF, 16), (TILE, 28))
    ]
    return wall(theme, 0) + group(*blocks)


def shadow() -> str:
    """What stone casts on the wall below it."""
    return "".join(rect(-16, -16, 96, 16 + depth, INK, opacity=0.1) for depth in (12, 24))


def pilaster(theme: Theme, is_capital: bool) -> str:
    light = tint(theme.wall, 0.16)
    return group(
        rect(10, -16, 50, 96, shade(theme.wall, 0.14)), rect(10, -16, 44, 96, light),
        *(rect(x, -16, 5, 96, tint(theme.wall, 0.03)) for x in (18, 29.5, 41)),
        path("M2-4H62V16Q62 28 54 34H10Q2 28 2 16Z", tint(theme.wall, 0.24)) if is_capital else "",
    )
