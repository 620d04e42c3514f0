"""What can be touched: the mats, the ledges, and the frame along the map's edges."""

from arenas.field import TILE_HEIGHT
from arenas.shapes import at, circle, clipped, group, outline, rect, steps, stroke
from palette import BLUE, CREAM, INK, NAVY, RED, TEAL, YELLOW, shade, tint

from .layout import CANVAS, FLOOR, HEIGHT, LEDGE_WIDTH, WIDTH

EDGE = outline(INK, 4)
POLE = 40  # Its thickness, most of which is outside the map.


def floor() -> str:
    mats = [
        group(
            rect(x, FLOOR + 1, 160, 80, shade(colour, 0.15), 12),
            rect(x, FLOOR + 1, 160, 34, colour, 12),
            stroke(f"M{x + 16} {FLOOR + 11}h84m14 0h10", tint(colour, 0.45), 5),
            stroke(f"M{x + 14} {FLOOR + 46}h134", tint(colour, 0.3), 2.5, stroke_dasharray="8 9"),
            rect(x, FLOOR + 1, 160, 80, "none", 12, **EDGE),
        )
        for x, colour in zip(range(-320, WIDTH + 320, 160), (BLUE, TEAL) * 6)
    ]
    return group(rect(CANVAS.x, FLOOR + 4, CANVAS.width, HEIGHT - FLOOR, NAVY), *mats)


def _bolster(length: float, thickness: float, colour: str, stripe: str, spacing: float) -> str:
    shape = (0, 0, length, thickness)
    stripes = [rect(x, 0, spacing, thickness, stripe) for x in steps(spacing, length, 2 * spacing)]
    return group(
        clipped(
            rect(*shape, INK, 13), rect(*shape, colour), *stripes,
            rect(0, thickness * 0.68, length, thickness, INK, opacity=0.16),
            stroke(f"M14 8H{length - 14}", CREAM, 4, opacity=0.55),
        ),
        rect(0, 0, length, thickness, "none", 13, **EDGE),
    )


def ledge(colour: str) -> str:
    eyelets = [circle(x, 0, 7, "none", **outline(NAVY, 3.5)) for x in (24, LEDGE_WIDTH - 24)]
    bolster = _bolster(LEDGE_WIDTH, TILE_HEIGHT - 1, colour, tint(colour, 0.6), LEDGE_WIDTH / 7)
    return group(*eyelets, at(0, 1, bolster))


def frame() -> str:
    upright = _bolster(FLOOR + 60, POLE, RED, YELLOW, 72)
    return group(
        at(9, -40, upright, turn=90), at(WIDTH + POLE - 9, -40, upright, turn=90),
        at(CANVAS.x - 20, 9 - POLE, _bolster(CANVAS.width + 40, POLE, YELLOW, RED, 80)),
    )
