"""The harbour's timber: its railing, its masts, the ledges' cableway and the goals' plinths."""

from palette import BARK, CREAM, INK, ORANGE, RED, SAND, SLATE, TEAL, WOOD, mix, shade, tint

from .calm import Calm
from .field import PLINTH_COLUMNS, TILE_WIDTH, Field, Stage
from .fixtures import LEDGE_THICKNESS, Ledge
from .goal import FAR_DEPTH, NEAR_DEPTH
from .pitch import GOAL_LINE_LEAN
from .shapes import (
    at, centred_steps, circle, clipped, group, lettering, line, mirrored, outline, path, polygon, rect,
    steps, stroke,
)

RAIL_TOP = -40
PLINTH_BACK = -22
BRASS = "#e0a850"
CALM = Calm("#7c7488", 0.32, 0.34)
EDGE = outline(INK, 2.5)


def masts(stage: Stage) -> str:
    """A mooring mast behind each goal, with bunting that runs off the map."""
    top = -380
    lattice = [((10 + (y - top) / 16) * (-1) ** index, y) for index, y in enumerate(steps(top, 0, 29))]
    flags = [at(x, top + x * 0.62 - x * x / 900, path("M-9 0L0 22L9 0Z", (RED, TEAL, SAND)[index % 3]),
                turn=round(30 - x / 8))
             for index, x in enumerate(steps(30, 300, 26))]
    return CALM.over(mirrored(at(
        stage.edge - 70, 0, *flags, stroke(f"M0 {top}q150 93 300 86", INK, 2), line(lattice, BARK, 5),
        mirrored(line([(10, top), (34, 0)], INK, 11), line([(10, top), (34, 0)], WOOD, 7)),
        rect(-30, top - 6, 60, 12, WOOD, 4, **EDGE), rect(-13, top - 34, 26, 28, ORANGE, 4, **EDGE),
        path(f"M-20 {top - 34}l20-20l20 20Z", TEAL, **EDGE),
    )))


def cableway(field: Field) -> str:
    """What the ledges run along, in map coordinates. It is faint, because nothing can stand on it."""
    parts = []
    for ledge in field.fixtures:
        if isinstance(ledge, Ledge):
            left = ledge.x + min(0, ledge.travel_x)
            right = ledge.x + ledge.width + max(0, ledge.travel_x)
            y = field.floor - ledge.height + LEDGE_THICKNESS / 2
            parts += [line([(left, y + side), (right, y + side)], BARK, 2) for side in (-9, 9)]
            parts += [
                rect(x - 5, y, 10, field.horizon - y, WOOD, **EDGE) + circle(x, y, 13, BRASS, **EDGE)
                + circle(x, y, 4, BARK) for x in (left, right)
            ]
    return CALM.over(*parts)


def railing(stage: Stage) -> str:
    names = ("KICKABOUT", "PIER 2", "ZEPPLO", "PIER 1")
    parts = [stage.band(RAIL_TOP, -RAIL_TOP, BARK)]
    parts += [stage.band(y, 9, WOOD) for y in steps(RAIL_TOP + 7, -9, 11)]
    for x in centred_steps(stage.reach, 240):
        lifebelt = circle(0, 0, 11, "none", **outline(INK, 11)) \
            + circle(0, 0, 11, "none", **outline(CREAM, 7)) \
            + circle(0, 0, 11, "none", stroke_dasharray="8.64", stroke_linecap="butt", **outline(RED, 7))
        parts.append(at(
            x, RAIL_TOP, rect(-70, 11, 140, 24, shade(TEAL, 0.55), 6, **EDGE),
            lettering(names[round(x / 240) % len(names)], 0, 29, 15, SAND), at(120, 23, lifebelt),
        ))
    return CALM.over(*parts, stage.band(RAIL_TOP, 7, INK), stage.band(RAIL_TOP, 5, SAND))


def plinth(height: int) -> str:
    """The left one, with the origin where the map's edge meets the floor. It is solid, so it is bold."""
    width = PLINTH_COLUMNS * TILE_WIDTH
    near, far = (width - depth * GOAL_LINE_LEAN for depth in (NEAR_DEPTH, FAR_DEPTH))
    front = rect(PLINTH_BACK, NEAR_DEPTH - height, near - PLINTH_BACK, height, WOOD)
    side = [(near, NEAR_DEPTH - height), (far, FAR_DEPTH - height), (far, FAR_DEPTH), (near, NEAR_DEPTH)]
    top = [(PLINTH_BACK, NEAR_DEPTH - height), (PLINTH_BACK + 22, FAR_DEPTH - height), side[1], side[0]]
    bold = outline(INK, 3.5)
    return group(
        polygon([(PLINTH_BACK, NEAR_DEPTH + 8), (near + 8, NEAR_DEPTH + 8), (far + 14, FAR_DEPTH),
                 (near, FAR_DEPTH)], INK, opacity=0.25),
        front,
        clipped(front, *(rect(PLINTH_BACK, y, near + 30, 2.5, BARK)
                         for y in steps(NEAR_DEPTH - height, NEAR_DEPTH, 15))),
        *(rect(x, NEAR_DEPTH - height, 15, height, SLATE, **EDGE)
          + "".join(circle(x + 7.5, y, 2.4, BRASS) for y in steps(NEAR_DEPTH - height + 14, 12, 16))
          for x in (8, near - 15)),
        rect(PLINTH_BACK, NEAR_DEPTH - height, near - PLINTH_BACK, height, "none", **bold),
        polygon(side, mix(BRASS, BARK, 0.4), **bold), polygon(top, tint(WOOD, 0.25), **bold),
    )
