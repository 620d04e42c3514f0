"""The café's furniture."""

from arenas.shapes import at, circle, ellipse, group, path, rect, steps, stroke
from palette import (
    BARK, CREAM, INK, LIME, MIST, ORANGE, PINK, RED, SAND, SKY, SLATE, TEAL, WHITE, YELLOW, shade,
    tint,
)

from .woodwork import EDGE, THIN_EDGE, block, round_top, slab


def cup(colour: str) -> str:
    return group(
        circle(9, -9, 4.5, "none", **THIN_EDGE),
        path("M-8-16H8V-6Q8 0 0 0T-8-6Z", colour, **THIN_EDGE), ellipse(0, -14, 6, 2, BARK),
    )


def _cake() -> str:
    return group(
        ellipse(0, -2, 27, 7, WHITE, **THIN_EDGE), rect(-19, -26, 38, 23, SAND, 5, **THIN_EDGE),
        path("M-19-17V-23Q0-35 19-23V-17q-5 7-10 0q-4 7-9 0q-5 7-9 0q-5 7-10 0Z", PINK,
             **THIN_EDGE),
        circle(0, -32, 4.5, RED, **THIN_EDGE),
    )


def _coffee_machine() -> str:
    return group(
        slab(-34, -52, 68, 52, MIST), rect(-25, -28, 50, 22, SLATE, 3), slab(-34, -56, 68, 24, RED),
        circle(-18, -44, 5, WHITE), circle(8, -44, 3, LIME), circle(20, -44, 3, YELLOW),
        at(-12, -5, cup(WHITE), scale=0.8), at(11, -5, cup(WHITE), scale=0.8),
    )


def _half_time_oranges() -> str:
    fruit = [circle(x, y, 8, ORANGE, **THIN_EDGE) for x, y in ((0, -25), (-11, -16), (11, -16))]
    return group(*fruit, path("M-24-14H24Q20 0 0 0T-24-14Z", SKY, **THIN_EDGE))


def counter() -> str:
    return group(
        slab(-170, -60, 340, 58, CREAM),
        *(rect(x, -54, 22, 46, TEAL) for x in steps(-165, 150, 44)),
        slab(-170, -12, 340, 10, BARK, 3), block(352, 40, 10, tint(SAND, 0.2), BARK, 48),
        at(116, -68, _coffee_machine()), at(-116, -68, _cake()), at(-36, -68, _half_time_oranges()),
        at(34, -70, cup(YELLOW)),
    )


def _pedestal(height: float, foot: float) -> str:
    base = ellipse(0, -11, foot, foot / 2, SLATE, **EDGE)
    return base + slab(-4, -height, 8, height - 10, MIST, 3)


def stool() -> str:
    gloss = stroke("M-9-43q5-4 12-3", tint(RED, 0.5), 3)
    return _pedestal(34, 13) + round_top(19, -40, RED) + gloss


def table() -> str:
    juice = stroke("M2-18l4-12h6", INK, 2.5) + path("M-7-20H7L5 0H-5Z", ORANGE, **THIN_EDGE)
    return group(
        _pedestal(44, 18), round_top(44, -52, WHITE),
        ellipse(0, -52, 33, 17, "none", stroke=shade(WHITE, 0.08), stroke_width=2),
        at(-15, -46, cup(TEAL)), at(16, -50, juice),
    )
