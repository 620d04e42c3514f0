"""What stands on the roof, and the cranes that hold its platforms up."""

from random import Random

from palette import CREAM, INK, LIME, ORANGE, PINK, TEAL, WOOD, YELLOW, mix, shade, tint

from .city import LAMPLIGHT
from .crowd import haze
from .field import Field, Stage
from .shapes import (
    at, centred_steps, circle, clipped, ellipse, group, halo, lettering, line, mirrored, outline,
    path, polygon, rect, sparkle, steps, stroke,
)

WALL_TOP = -44
FENCE_TOP = -128
SLING_HEIGHT = 62
JIB_Y = 46
STEEL = "#54438c"
EDGE = outline("#4a3a80", 2)
DUSK = haze("#8a5ca8", 0.42)


def water_tower() -> str:
    wood = DUSK(WOOD)
    legs = mirrored(stroke("M32-150L44 0M32-150L-38-78L44-4M0-78H38", STEEL, 4))
    return group(
        legs,
        rect(-42, -232, 84, 80, wood, 5, **EDGE),
        rect(22, -231, 19, 78, DUSK("#ffa060")),
        *(line([(x, -230), (x, -154)], shade(wood, 0.2), 1.3) for x in steps(-30, 30, 12)),
        *(stroke(f"M-42 {y}Q0 {y + 6} 42 {y}", STEEL, 3) for y in (-214, -192, -170)),
        path("M-50-230L0-266L50-230Q0-222-50-230Z", DUSK("#2fa0a5"), **EDGE),
        path("M3-262L46-231L22-228Z", DUSK("#8fe0c5")),
        circle(0, -268, 4, STEEL), rect(-52, -154, 104, 7, STEEL, 3),
    )


def stairwell() -> str:
    brick = DUSK("#c8605c")
    cat = group(
        path("M-9 0Q-11-16-5-20L-7-32L-1-28H4L10-32L9-20Q12-10 10 0Z", "#43357a"),
        stroke("M8-2Q24 0 20-15", "#43357a", 3.5),
        *(circle(x, -23, 1.4, YELLOW) for x in (-2, 5)),
    )
    return group(
        stroke("M-54-150V-200M54-150V-200M-54-150L54-196M54-150L-54-196", STEEL, 3),
        rect(-84, -150, 168, 154, brick, **EDGE),
        clipped(rect(-83, -149, 166, 150, INK), _bricks(-84, 84, -150, brick)),
        rect(-92, -158, 184, 11, DUSK("#e8c0b8"), 3, **EDGE),
        rect(-58, -112, 46, 112, DUSK("#2fa0a5"), 4, **EDGE),
        rect(16, -116, 44, 36, LAMPLIGHT, 3, **EDGE), stroke("M38-116v36M16-98h44", STEEL, 2.5),
        halo(-35, -124, 30, LAMPLIGHT, 0.15), circle(-35, -124, 5, LAMPLIGHT),
        at(-76, -158, cat),
    )


def neon_sign(frame: int) -> str:
    bulbs = [
        circle(x, y, 2.4, LAMPLIGHT if (index + frame * way) % 3 == 0 else "#8a62a8")
        for y, way in ((-22, -1), (22, 1)) for index, x in enumerate(steps(-77, 77, 11))
    ]
    return group(
        rect(-88, -29, 176, 58, "#4b3888", 10, **EDGE),
        lettering("KICKABOUT", 0, 9, 23, "#94459e", 0.34),
        lettering("KICKABOUT", 0, 9, 23, "#ffb0d6", 0.05), *bulbs,
    )


def fence(stage: Stage) -> str:
    height = -FENCE_TOP
    wires = [
        line([(x, FENCE_TOP), (x + way * height, 0)], STEEL, 0.9)
        for x in centred_steps(stage.reach + height, 16) for way in (-1, 1)
    ]
    parts = [group(*wires, opacity=0.16), stage.band(FENCE_TOP - 1, 2.5, STEEL, 0.5)]
    colours = (YELLOW, PINK, TEAL, ORANGE)
    for middle in centred_steps(stage.reach, 240):
        parts.append(line([(middle + 120, -180), (middle + 120, 0)], STEEL, 3.5))
        parts.append(stroke(f"M{middle - 120} -178q120 64 240 0", STEEL, 1.3))
        for index, x in enumerate(steps(-105, 105, 30)):
            y, colour = -142 - 32 * (x / 120) ** 2, colours[index % 4]
            parts.append(circle(middle + x, y, 9, colour, opacity=0.25))
            parts.append(ellipse(middle + x, y, 3.4, 4.4, tint(colour), **outline(STEEL, 0.8)))
    return group(*parts)


def wall(stage: Stage) -> str:
    brick = DUSK("#d0685f")
    tags = (("KICKABOUT", YELLOW), ("HOOFO", TEAL), ("ZWOOP", LIME), ("THWOK", PINK))
    parts = [stage.band(WALL_TOP, -WALL_TOP, brick),
             _bricks(-stage.reach, stage.reach, WALL_TOP + 8, brick)]
    for x in centred_steps(stage.reach, 240):
        words, colour = tags[round(x / 240) % len(tags)]
        parts.append(at(
            x, -10, lettering(words, 0, 0, 20, "#5d4390", 0.42),
            lettering(words, 0, 0, 20, DUSK(colour), 0.14),
            mirrored(sparkle(len(words) * 8 + 22, -8, 8, DUSK(colour))), turn=-2,
        ))
        parts.append(rect(x + 109, WALL_TOP, 22, -WALL_TOP, DUSK("#d8a8a8"), **outline(STEEL, 1)))
    return group(*parts, stage.band(WALL_TOP, 9, STEEL), stage.band(WALL_TOP, 7, DUSK("#ffd0b8")))


def _bricks(left: float, right: float, top: float, colour: str) -> str:
    random = Random("bricks")
    tones = (shade(colour, 0.1), shade(colour, 0.16), mix(colour, ORANGE, 0.14))
    return "".join(
        rect(x - row % 2 * 11, y + 1, 20, 7, random.choice(tones), 1.5)
        for row, y in enumerate(steps(top, -8, 9)) for x in steps(left, right + 11, 22)
    )


def cranes(field: Field) -> str:
    """In map coordinates, because their cables must meet the platforms."""
    colour = "#7040a0"
    jib = "#9a62bc"
    centre = field.width / 2
    mast = centre - 56
    hung = [(centre - p.centre, field.floor - p.height) for p in field.left_platforms]
    tip = min(x for x, _ in hung) - 44
    rungs = [(mast + 13 * (-1) ** index, y)
             for index, y in enumerate(steps(JIB_Y, field.horizon, 24))]
    braces = [(x, JIB_Y - 18 * (index % 2)) for index, x in enumerate(steps(tip, mast + 130, 18))]
    peak = (mast, JIB_Y - 70)
    return at(centre, 0, mirrored(
        # The jib is lighter than the mast, as the sky is darker up there.
        line(rungs, colour, 2.5), line(braces, jib, 2.5),
        *(line([(x, JIB_Y), (x, field.horizon)], colour, 4) + line([peak, (x, JIB_Y)], jib, 4)
          for x in (mast - 13, mast + 13)),
        line([(tip, JIB_Y), (mast + 130, JIB_Y)], jib, 5),
        line([(tip + 18, JIB_Y - 18), (mast + 130, JIB_Y - 18)], jib, 3.5),
        line([((tip + mast) / 2, JIB_Y - 18), peak, (mast + 120, JIB_Y - 18)], jib, 1.5),
        rect(mast + 84, JIB_Y - 22, 48, 44, shade(jib, 0.15), 4),
        rect(mast - 44, JIB_Y + 2, 34, 30, jib, 6),
        rect(mast - 40, JIB_Y + 8, 16, 13, LAMPLIGHT, 3),
        *(line([(x, JIB_Y), (x, y - SLING_HEIGHT + 6)], STEEL, 2.2)
          + rect(x - 13, JIB_Y, 26, 10, jib, 3) for x, y in hung),
    ))


def girder(width: int) -> str:
    """A platform, with the origin in the middle of its top."""
    half = width / 2
    hook = -SLING_HEIGHT + 18
    tip = rect(half - 26, 1, 25, 21, YELLOW, 3)
    warning = [polygon([(x, 24), (x + 12, 0), (x + 19, 0), (x + 7, 24)], INK)
               for x in steps(half - 36, half, 14)]
    return group(
        line([(28 - half, 2), (0, hook), (half - 28, 2)], STEEL, 2.2),
        circle(0, hook - 2, 4, "none", **outline(STEEL, 2.5)),
        rect(-6, hook - 18, 12, 13, DUSK(YELLOW), 4, **EDGE),
        rect(-half + 1, 1, width - 2, 21, "#e8702e", 3),
        rect(-half + 1, 7, width - 2, 3, "#b8482c"),
        rect(-half + 1, 18, width - 2, 4, ORANGE),
        *(circle(x, 14, 2, "#ffc27a") for x in steps(40 - half, half - 40, 20)),
        mirrored(tip, clipped(tip, *warning)),
        rect(-half + 1, 1, width - 2, 6.5, mix(YELLOW, CREAM, 0.3), 3),
        rect(-half + 1, 1, width - 2, 21, "none", 4, **outline(INK, 3.5)),
    )
