"""Everything that lies flat: floorboards, rugs, the terrace and the pool."""

import math
from random import Random

from arenas.shapes import (
    Box, Style, at, circle, clipped, ellipse, group, lettering, mirrored, outline, rect, sparkle,
    steps, stroke,
)
from palette import (
    BARK, BLUE, CREAM, GREEN, INK, LIME, ORANGE, PINK, RED, VIOLET, WHITE, WOOD, YELLOW, mix,
    shade, tint,
)

from .doors import STYLES, mat
from .layout import CENTRE, DOORS, HALL_END, HEDGE, HEIGHT, POOL, SIDE_WALL, WALL_BASE, WIDTH

BOARD = "#e8ac68"
LAWN = "#6fce5a"
PAVING = "#f6e6cc"
WATER = "#4fcdf0"


def ground() -> str:
    mats = [at(door.x, WALL_BASE, mat(colour)) for door, (_, colour) in zip(DOORS, STYLES)]
    return group(
        _lawn(), _paving(), _pool(), _floorboards(), _cafe_tiles(), at(*CENTRE, _pitch_rug()),
        at(256, 590, _round_rug()), *mats, rect(0, WALL_BASE, WIDTH, 14, INK, opacity=0.12),
    )


def boundary() -> str:
    return _side_walls() + _hedges()


def _rounded(area: Box, fill: str, radius: float, edge: Style) -> str:
    return rect(area.x, area.y, area.width, area.height, fill, radius, **edge)


def _floorboards() -> str:
    random = Random("boards")
    boards = []
    for y in range(WALL_BASE, HALL_END, 32):
        for x in range(-random.randrange(0, 192, 32), WIDTH, 192):
            colour = mix(BOARD, random.choice((WOOD, CREAM)), random.uniform(0, 0.13))
            grain = f"M{x + random.randint(16, 110)} {y + random.randint(9, 23)}h40m8 0h10"
            boards += [rect(x + 1, y + 1, 190, 30, colour, 3),
                       stroke(grain, mix(colour, WOOD, 0.2), 2)]
    return group(
        rect(0, WALL_BASE, WIDTH, HALL_END - WALL_BASE, mix(BOARD, WOOD, 0.55)), *boards,
        rect(0, HALL_END, WIDTH, 22, INK, opacity=0.12),
        rect(-4, HALL_END - 4, WIDTH + 8, 14, WOOD, **outline(BARK, 2.5)),
    )


def _cafe_tiles() -> str:
    area = Box(1504, WALL_BASE - 16, 400, 496)
    squares = [
        rect(area.x + column * 48, area.y + 16 + row * 48, 48, 48, "#ffc9b8")
        for column in range(9) for row in range(10) if (column + row) % 2
    ]
    floor = rect(*area, CREAM, 16)
    return group(floor, clipped(floor, *squares), _rounded(area, "none", 16, outline(WOOD, 5)))


def _pitch_rug() -> str:
    chalk = outline(tint(LAWN, 0.75), 4)
    turf = rect(-330, -150, 660, 300, LAWN, 18)
    return group(
        stroke("".join(f"M-350 {y}H350" for y in range(-138, 139, 12)), CREAM, 4),
        rect(-340, -160, 680, 320, GREEN, 24, **outline(shade(GREEN, 0.3), 3)), turf,
        clipped(turf, *(rect(x, -150, 55, 300, tint(LAWN, 0.1)) for x in range(-330, 330, 110))),
        rect(-308, -130, 616, 260, "none", 4, **chalk), ellipse(0, 0, 76, 56, "none", **chalk),
        rect(0, -130, 0.1, 260, "none", **chalk), ellipse(0, 0, 7, 5, tint(LAWN, 0.75)),
        mirrored(rect(218, -74, 90, 148, "none", **chalk), rect(272, -36, 36, 72, "none", **chalk)),
        group(lettering("KICKABOUT", -154, 116, 22, WHITE), lettering("CLUB", 154, 116, 22, WHITE),
              opacity=0.6),
    )


def _round_rug() -> str:
    rings = zip((0, 12, 24, 52, 62), (shade(VIOLET, 0.1), CREAM, tint(VIOLET), CREAM, PINK))
    return group(
        *(ellipse(0, 0, 200 - inset, 128 - inset, colour) for inset, colour in rings),
        *(sparkle(162 * math.cos(turn), 90 * math.sin(turn), 8, CREAM)
          for turn in steps(0, 6.2, math.tau / 20)),
    )


def _lawn() -> str:
    random = Random("lawn")
    spots = [(random.uniform(0, WIDTH), random.uniform(HALL_END, HEIGHT)) for _ in range(170)]
    return group(
        rect(0, HALL_END, WIDTH, HEIGHT - HALL_END, LAWN),
        *(rect(x, HALL_END, 96, 400, tint(LAWN, 0.09)) for x in range(0, WIDTH, 192)),
        *(stroke(f"M{x:.0f} {y:.0f}l-4-7m7 7v-9m3 9l4-7", shade(LAWN, 0.1), 2)
          for x, y in spots[:130]),
        *(_flower(x, y, WHITE) for x, y in spots[130:]),
    )


def _flower(x: float, y: float, colour: str) -> str:
    petals = [at(x, y, circle(0, -4, 3, colour), turn=turn) for turn in range(0, 360, 72)]
    return group(*petals, circle(x, y, 2.4, ORANGE))


def _paving() -> str:
    random = Random("paving")
    slabs = [
        rect(x + 1.5, y + 1.5, 61, 45, mix(PAVING, random.choice((WHITE, BOARD)), 0.14), 6)
        for row, y in enumerate(range(HALL_END, HEIGHT, 48))
        for x in range(row % 2 * 32 - 32, WIDTH, 64)
    ]
    areas = (Box(-20, HALL_END - 20, WIDTH + 40, 116), Box(800, HALL_END, 1140, 332))
    joint = mix(PAVING, WOOD, 0.22)
    return group(
        *(_rounded(area, joint, 24, outline(shade(joint, 0.1), 8)) for area in areas),
        clipped("".join(rect(*area, INK, 24) for area in areas),
                rect(0, HALL_END, WIDTH, 400, joint), *slabs),
    )


def _pool() -> str:
    x, y, width, height = POOL
    water = rect(x + 10, y + 10, width - 20, height - 20, WATER, 26)
    grid = "".join(f"M{left} {y}v{height}" for left in steps(x, x + width, 26)) + "".join(
        f"M{x} {top}h{width}" for top in steps(y + 8, y + height, 26)
    )
    rails = f"M{x + 60} {y + 44}v-52q0-10 0 6M{x + 88} {y + 44}v-52M{x + 60} {y + 18}h28m0 14h-28"
    return group(
        rect(x - 6, y - 6, width + 12, height + 12, WHITE, 38, **outline(INK, 4)), water,
        clipped(water, rect(x, y, width, 34, mix(WATER, BLUE, 0.5)),
                stroke(grid, WHITE, 1.5, opacity=0.2)),
        rect(x + 10, y + 10, width - 20, height - 20, "none", 26, **outline(shade(BLUE, 0.2), 3)),
        stroke(rails, INK, 9), stroke(rails, WHITE, 4),
    )


def ripples(frame: int) -> str:
    """Drawn from the pool's top left."""
    random = Random("ripples")
    waves = []
    for index, x in enumerate(steps(34, POOL.width - 70, 34)):
        age = (frame + index) % 4
        wave = f"M{x + age * 2} {random.randint(56, 134)}q6-6 12 0t12 0"
        waves.append(stroke(wave, WHITE, 3, opacity=(0.25, 0.6, 0.85, 0.5)[age]))
    ring = group(
        ellipse(0, 0, 23, 15, "none", **outline(INK, 18)),
        ellipse(0, 0, 23, 15, "none", **outline(WHITE, 12)),
        ellipse(0, 0, 23, 15, "none", stroke_dasharray="15.1 15.1", stroke_linecap="butt",
                **outline(RED, 12)),
    )
    return group(*waves, at(338, 104 + (0, 1.5, 3, 1.5)[frame], ring))


def _side_walls() -> str:
    return "".join(
        rect(x, -8, SIDE_WALL + 8, HALL_END + 18, BARK, 4, **outline(INK, 4))
        for x in (-10, WIDTH - SIDE_WALL + 2)
    )


def _hedges() -> str:
    random = Random("hedge")
    puffs = [(x, y) for y in range(HALL_END + 36, HEDGE, 36) for x in (4, WIDTH - 4)]
    puffs += [(x, HEDGE + 28) for x in range(0, WIDTH + 1, 40)]
    return group(
        *(circle(x, y, 32, INK) for x, y in puffs),
        *(circle(x, y, 28, shade(GREEN, 0.12)) for x, y in puffs),
        *(circle(x, y - 7, 17, mix(GREEN, LIME, 0.25)) for x, y in puffs),
        *(_flower(x + random.randint(-14, 14), y - 8, random.choice((PINK, WHITE, YELLOW)))
          for x, y in puffs[::3]),
    )
