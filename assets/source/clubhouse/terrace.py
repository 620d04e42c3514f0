"""What stands outdoors."""

from arenas.shapes import at, circle, clipped, ellipse, group, path, polygon, rect, steps, stroke
from castle.furnishings import football
from palette import (
    BARK, CREAM, GREEN, INK, LIME, ORANGE, PINK, RED, SAND, WHITE, WOOD, YELLOW, mix, shade, tint,
)

from .cafe import table
from .woodwork import EDGE, THIN_EDGE, block, legs, slab


def parasol_table(colour: str) -> str:
    canopy = "M-84-122Q-60-172 0-176Q60-172 84-122q-14 16-34 8q-16 14-33 4q-17 12-34 0" \
        "q-17 10-33-4q-20 8-34-8Z"
    panels = [
        path(f"M0-176Q{left * 0.8}-160 {left}-114V-90H{right}V-114Q{right * 0.8}-160 0-176Z", CREAM)
        for left, right in ((-50, -17), (17, 50))
    ]
    return group(
        table(), slab(-3, -120, 6, 68, CREAM, 3), path(canopy, colour),
        clipped(path(canopy, INK), *panels), path(canopy, "none", **EDGE),
        circle(0, -178, 5, YELLOW, **THIN_EDGE),
    )


def lounger(colour: str) -> str:
    return group(
        legs(22, 16, WOOD), slab(-30, -78, 60, 68, WHITE, 8), slab(-30, -116, 60, 46, WHITE, 10),
        *(rect(x, -113, 10, 100, colour) for x in (-22, -5, 12)), stroke("M-30-70H30", INK, 3),
        rect(-19, -110, 38, 17, CREAM, 8, **THIN_EDGE),
    )


def flower_box() -> str:
    xs = steps(-78, 78, 26)
    blooms = [
        group(*(at(x, y, circle(0, -5, 4.2, colour), turn=turn) for turn in range(0, 360, 72)),
              circle(x, y, 3, ORANGE))
        for x, y, colour in zip(xs, (-56, -48) * 4, (PINK, WHITE, YELLOW) * 3)
    ]
    return group(
        *(circle(x, -48, 21, INK) for x in xs), *(circle(x, -48, 17.5, GREEN) for x in xs), *blooms,
        slab(-94, -32, 188, 30, CREAM), slab(-97, -37, 194, 11, WHITE, 4),
        *(stroke(f"M{x}-20v12", SAND, 3) for x in steps(-72, 72, 24)),
    )


def tree() -> str:
    puffs = ((-44, -104, 38), (44, -104, 38), (0, -96, 38), (-24, -146, 40), (26, -144, 38))
    return group(
        path("M-20-3Q-10-20-11-80H11Q10-20 20-3Z", WOOD, **EDGE), stroke("M-2-14v-30", BARK, 2.5),
        *(circle(x, y, radius + 4, INK) for x, y, radius in puffs),
        *(circle(x, y, radius, shade(GREEN, 0.1)) for x, y, radius in puffs),
        *(circle(x - 3, y - 8, radius * 0.72, mix(GREEN, LIME, 0.4)) for x, y, radius in puffs),
        *(circle(x, y, 6.5, ORANGE, **THIN_EDGE)
          for x, y in ((-50, -100), (-20, -152), (30, -134), (4, -90), (56, -98))),
    )


def bench() -> str:
    return group(
        legs(50, 76, BARK), *(slab(-64, y, 128, 14, tint(WOOD, 0.25), 4) for y in (-80, -63)),
        block(128, 22, 8, SAND, WOOD, 14),
    )


def practice_goal() -> str:
    posts = "M-72-6V-84H72V-6"
    back = rect(-72, -84, 144, 60, WHITE, opacity=0.25)
    mesh = "".join(f"M{x}-84l60 60M{x}-24l60-60" for x in steps(-136, 72, 16))
    return group(
        back, clipped(back, stroke(mesh, WHITE, 2)), stroke("M-72-6L-66-24H66L72-6", WHITE, 3),
        at(20, -22, football(14, WHITE, INK)), stroke(posts, INK, 15), stroke(posts, WHITE, 8),
        stroke(posts, RED, 8, stroke_dasharray="20 20", stroke_linecap="butt"),
    )


def cone() -> str:
    return group(
        ellipse(0, -8, 16, 6, ORANGE, **THIN_EDGE),
        path("M-3-38H3L11-9Q0-4-11-9Z", ORANGE, **THIN_EDGE),
        polygon([(-4.5, -27), (4.5, -27), (7, -19), (-7, -19)], WHITE),
    )
