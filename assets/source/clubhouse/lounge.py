"""The furniture of the hall."""

from arenas.shapes import (
    at, circle, clipped, ellipse, group, mirrored, path, polygon, rect, sparkle, steps, stroke,
)
from castle.furnishings import football
from palette import (
    BARK, BLUE, CREAM, GREEN, INK, LIME, MIST, NAVY, ORANGE, RED, SAND, SKY, WHITE, WOOD, YELLOW,
    shade, tint,
)

from .cafe import cup
from .woodwork import EDGE, THIN_EDGE, block, legs, slab


def sofa(seats: int, colour: str) -> str:
    half = seats * 28 + 4
    lefts = [-half + 4 + 56 * seat for seat in range(seats)]
    pillow = rect(-15, -15, 30, 30, CREAM if colour == YELLOW else YELLOW, 8, **THIN_EDGE)
    return group(
        legs(half + 6, 14, BARK), slab(-half - 10, -96, 2 * half + 20, 70, shade(colour, 0.15), 20),
        *(rect(x + 2, -88, 52, 42, colour, 13) + circle(x + 28, -70, 3, shade(colour))
          for x in lefts),
        slab(-half - 8, -30, 2 * half + 16, 22, shade(colour, 0.2)),
        *(slab(x, -54, 56, 34, tint(colour, 0.18), 11) for x in lefts),
        at(-half + 24, -60, pillow, turn=-14),
        mirrored(slab(half - 6, -66, 26, 58, colour, 12),
                 stroke(f"M{half + 7}-56v16", tint(colour, 0.4), 6)),
    )


def coffee_table() -> str:
    magazine = rect(-15, -10, 30, 20, SKY, 2, **THIN_EDGE) + circle(0, 0, 5, WHITE)
    return group(
        legs(48, 22, BARK), block(124, 38, 9, SAND, WOOD, 14), at(-26, -42, magazine, turn=-10),
        at(26, -36, cup(RED)),
    )


def trophy(colour: str) -> str:
    handles = mirrored(stroke("M12-34q13-2 9 8q-3 6-12 6", INK, 6.5),
                       stroke("M12-34q13-2 9 8q-3 6-12 6", colour, 2.5))
    return group(
        handles, path("M-14-38H14Q14-18 4-15V-7H-4V-15Q-14-18-14-38Z", colour, **THIN_EDGE),
        rect(-11, -8, 22, 8, BARK, 2, **THIN_EDGE), stroke("M-7-32q0 7 3 10", WHITE, 2.5),
    )


def trophy_cabinet() -> str:
    glass = rect(-86, -166, 172, 116, NAVY, 4, **EDGE)
    return group(
        block(192, 22, 174, tint(WOOD, 0.2), WOOD), glass,
        *(at(x, -110, trophy(colour), scale=scale)
          for x, colour, scale in ((-56, MIST, 0.95), (0, YELLOW, 1.25), (56, ORANGE, 0.95))),
        at(-58, -54, trophy(YELLOW)), at(58, -54, trophy(YELLOW)),
        at(0, -74, football(17, YELLOW, BARK)), rect(-86, -110, 172, 6, SAND, **THIN_EDGE),
        clipped(glass, polygon([(-70, -50), (-10, -170), (20, -170), (-40, -50)], WHITE,
                               opacity=0.14)),
        sparkle(18, -154, 8, WHITE),
        mirrored(rect(5, -40, 80, 30, tint(WOOD, 0.15), 4, **THIN_EDGE),
                 circle(18, -25, 4, YELLOW)),
    )


def table_football() -> str:
    rods = []
    for x, colour, men in zip(steps(-55, 55, 22), (RED, RED, BLUE, RED, BLUE, BLUE),
                              (1, 2, 3, 3, 2, 1)):
        handle = -116 if colour == RED else -38
        rods += [
            stroke(f"M{x}-106V-36", INK, 5), stroke(f"M{x}-106V-36", MIST, 2),
            rect(x - 4, handle, 8, 16, colour, 4, **THIN_EDGE),
            *(rect(x - 5, -77 + (man - (men - 1) / 2) * 16, 10, 11, colour, 4, **THIN_EDGE)
              for man in range(men)),
        ]
    return group(
        legs(64, 30, BARK), block(160, 66, 20, SAND, WOOD, 18),
        rect(-70, -96, 140, 50, GREEN, 3, **THIN_EDGE), stroke("M0-94V-48", WHITE, 2),
        ellipse(0, -71, 14, 10, "none", stroke=WHITE, stroke_width=2),
        mirrored(rect(66, -81, 8, 20, INK, 2)), *rods, circle(22, -58, 4, WHITE),
    )


def plant(pot: str) -> str:
    leaves = [
        at(0, -34, path("M0 0C-22-24-14-52 0-68C14-52 22-24 0 0Z", colour, **EDGE),
           stroke("M0-8V-50", shade(colour, 0.2), 2), turn=turn, scale=scale)
        for turn, scale, colour in ((-58, 0.75, GREEN), (58, 0.75, GREEN), (-28, 1, GREEN),
                                    (28, 1, GREEN), (0, 1.1, LIME))
    ]
    return group(
        *leaves, path("M-20-32H20L15-2H-15Z", pot, **EDGE),
        slab(-24, -40, 48, 13, tint(pot, 0.2), 5), stroke("M-10-20l1 10", tint(pot, 0.5), 3),
    )


def floor_lamp() -> str:
    return group(
        ellipse(0, -9, 16, 7, BARK, **EDGE), slab(-3, -96, 6, 88, WOOD, 3),
        path("M-15-130H15L26-92Q0-84-26-92Z", tint(YELLOW, 0.4), **EDGE),
        stroke("M-8-122l-5 24", WHITE, 4),
    )


def ball_rack() -> str:
    balls = [
        at(x, y, football(14, colour, INK), turn=x * 3)
        for y, colours in ((-62, (WHITE, YELLOW, WHITE)), (-26, (ORANGE, WHITE, WHITE)))
        for x, colour in zip((-29, 0, 29), colours)
    ]
    return group(
        *balls, *(slab(-46, y, 92, 8, SAND, 3) for y in (-51, -15)), legs(48, 66, WOOD),
    )


def jukebox() -> str:
    bow = "M-25-12V-74a25 25 0 0 1 50 0V-12"
    return group(
        path("M-36-2V-76a36 36 0 0 1 72 0V-2Z", RED, **EDGE), path(bow, CREAM),
        circle(0, -72, 15, INK), circle(0, -72, 5, RED), rect(-22, -46, 44, 36, NAVY),
        stroke("M-10-40v24M0-40v24M10-40v24", SKY, 3), stroke(bow, INK, 11), stroke(bow, YELLOW, 7),
    )
