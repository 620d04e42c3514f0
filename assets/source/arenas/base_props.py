"""The moonbase's buildings, its barrier and its floating platforms."""

import math

from palette import (
    CREAM, GREEN, INK, LIME, MIST, NIGHT, ORANGE, PINK, RED, SKY, SLATE, TEAL, WHITE, YELLOW, tint,
)

from .crowd import haze
from .field import SOLID_ROWS, TILE_HEIGHT, Stage
from .shapes import (
    at, centred_steps, circle, clipped, ellipse, group, lettering, line, mirrored, outline, path,
    polygon, rect, sparkle, steps, stroke,
)

BARRIER_TOP = -40
JET_FRAMES = 4
BLOCK_HEIGHT = SOLID_ROWS * TILE_HEIGHT
FAR = haze("#7f84d0", 0.42)
HULL = FAR(WHITE)
EDGE = outline("#575aa6", 2)


def greenhouse() -> str:
    glass = path("M-104-22A104 100 0 0 1 104-22Z", FAR("#63dcdc"))
    trees = [
        line([(x, -20), (x, -top)], FAR("#6b3f2e"), 5) + circle(x, -top, size, FAR(GREEN))
        + circle(x - size / 4, -top - size / 4, size * 0.62, FAR(LIME))
        for x, top, size in ((-58, 48, 19), (52, 52, 22), (-8, 72, 27), (22, 36, 14), (-32, 32, 12))
    ]
    ribs = mirrored(stroke("M0-122Q40-100 42-22M0-122Q80-108 80-22M0-52Q60-52 96-60"
                           "M0-88Q44-88 70-95", HULL, 1.8, opacity=0.7))
    return group(
        glass, clipped(glass, *trees, ribs),
        stroke("M-84-60Q-70-94-36-106", WHITE, 5, opacity=0.4),
        stroke("M-104-22A104 100 0 0 1 104-22", "#575aa6", 2),
        rect(-14, -129, 28, 9, HULL, 4, **EDGE), rect(-112, -26, 224, 60, HULL, 7, **EDGE),
        *(rect(x - 8, -17, 16, 8, FAR(YELLOW), 4) for x in steps(-90, 90, 30)),
    )


def control_tower() -> str:
    return group(
        rect(-150, -24, 300, 26, FAR(MIST), 8, **EDGE),
        mirrored(
            path("M84 30V-14A44 40 0 0 1 172-14V30Z", HULL, **EDGE),
            rect(85, -14, 86, 6, FAR(ORANGE)),
            *(circle(x, -29, 6, FAR(YELLOW), **EDGE) for x in (108, 128, 148)),
        ),
        polygon([(-28, 30), (-14, -80), (14, -80), (28, 30)], HULL, **EDGE),
        polygon([(-19, -40), (-17, -52), (17, -52), (19, -40)], FAR(ORANGE)),
        stroke("M0-116V-146M-8-134H8", FAR(MIST), 2.5), circle(0, -148, 4, FAR(RED)),
        path("M-46-104L-34-78H34L46-104Z", FAR("#63dcdc"), **EDGE),
        mirrored(stroke("M14-104L10-78", "#575aa6", 1.5)),
        path("M-54-102Q0-134 54-102Z", HULL, **EDGE), rect(-40, -81, 80, 8, HULL, 4, **EDGE),
    )


def rocket() -> str:
    body = path("M0-230C42-186 44-100 26-36H-26C-44-100-42-186 0-230Z", HULL)
    gantry = [(62 + 11 * (-1) ** index, y) for index, y in enumerate(steps(-180, 20, 18))]
    return group(
        line(gantry, FAR(ORANGE), 2.5),
        stroke("M51 20V-180H73V20M51-160H28M51-100H34", FAR(ORANGE), 4),
        rect(-66, -6, 150, 40, FAR(SLATE), 4, **EDGE),
        polygon([(-17, -38), (17, -38), (23, -18), (-23, -18)], FAR(SLATE), **EDGE),
        mirrored(path("M30-96Q62-66 54-6Q44-36 22-42Z", FAR(RED), **EDGE)),
        body,
        clipped(body, path("M-50-240H50V-184Q0-172-50-184Z", FAR(RED)),
                rect(-50, -62, 100, 9, FAR(RED)), rect(14, -240, 40, 210, NIGHT, opacity=0.13)),
        stroke("M0-230C42-186 44-100 26-36H-26C-44-100-42-186 0-230Z", "#575aa6", 2),
        circle(0, -142, 18, FAR(MIST), **EDGE), circle(0, -142, 12, FAR("#2f9fe4"), **EDGE),
        rect(-4, -88, 8, 74, FAR(RED), 4, **EDGE),
    )


def dish() -> str:
    return group(
        polygon([(-20, 30), (-5, -52), (5, -52), (20, 30)], FAR(MIST), **EDGE),
        at(0, -62, path("M-44-10Q0 38 44-10Z", HULL, **EDGE),
           ellipse(0, -10, 44, 9, FAR(MIST), **EDGE), stroke("M-22-10L0-44L22-10", HULL, 2),
           circle(0, -45, 4, FAR(RED)), turn=30),
    )


def saucer(frame: int) -> str:
    """Someone watching without a ticket."""
    return at(
        0, 2 * math.sin(frame * math.tau / 6),
        path("M-17-4A17 20 0 0 1 17-4Z", FAR(SKY), **EDGE), ellipse(0, -10, 8, 8, FAR(LIME)),
        circle(0, -12, 3.6, CREAM), circle(-1, -11, 1.7, INK),
        ellipse(0, 8, 16, 6, FAR(SLATE)), ellipse(0, 2, 38, 9, FAR(PINK), **EDGE),
        *(circle(x, 3, 2.6, YELLOW if (index - frame) % 3 == 0 else FAR(SLATE))
          for index, x in enumerate(steps(-25, 25, 10))),
    )


def barrier(stage: Stage) -> str:
    words = ("KICKABOUT", "ZORPLO", "MOONOOP", "BLEEBO")
    colours = ("#8fe8e4", "#f5b0d8", "#f2dc98", "#b8e89c")
    parts = [stage.band(BARRIER_TOP, -BARRIER_TOP, "#7c82c6")]
    for x in centred_steps(stage.reach, 220):
        index = round(x / 220) % len(words)
        parts.append(at(
            x, BARRIER_TOP, rect(-84, 9, 168, 26, "#5558a8", 8, **outline("#9aa0da", 1.5)),
            lettering(words[index], 0, 29, 17, colours[index]),
            mirrored(sparkle(71, 22, 6, colours[index])),
            rect(99, 4, 22, 36, "#9aa0da"), rect(107, 12, 6, 20, "#6fe0dc", 3),
        ))
    return group(*parts, stage.band(BARRIER_TOP, 6, "#575aa6"), stage.band(BARRIER_TOP, 4.5, HULL))


def hover_pad(width: int, frame: int) -> str:
    """A one-way platform, thin and airy. The origin is the middle of its top."""
    half = width / 2
    return group(
        mirrored(at(half - 28, 20, _jet(frame), scale=0.75)),
        rect(-half + 1, 1, width - 2, 20, CREAM, 9),
        rect(-half + 3, 1, width - 6, 9, YELLOW, 4.5),
        *(rect(x - 4, 13, 8, 3.5, TEAL if (index + frame) % 2 else SLATE, 1.5)
          for index, x in enumerate(steps(20 - half, half - 20, 16))),
        rect(-half + 1, 1, width - 2, 20, "none", 9, **outline(INK, 3.5)),
    )


def cargo_block(width: int, frame: int) -> str:
    """A solid platform, heavy and hazard-striped. The origin is the middle of its top."""
    half = width / 2
    body = rect(-half + 1, 1, width - 2, BLOCK_HEIGHT - 2, ORANGE, 6)
    warning = [polygon([(x, 60), (x + 12, 46), (x + 22, 46), (x + 10, 60)], INK)
               for x in steps(-half - 10, half, 20)]
    return group(
        mirrored(at(half - 22, BLOCK_HEIGHT - 3, _jet(frame), scale=0.9)),
        body,
        clipped(
            body, *(rect(x - 2, 15, 4, 26, "#d9652c", 2) for x in centred_steps(half, 12)),
            rect(-half, 46, width, 14, YELLOW), *warning, rect(-half, 44, width, 2.5, INK),
            rect(-half, 0, width, 10, "#ffc27a"),
            mirrored(rect(half - 13, -2, 16, 47, MIST, **outline(INK, 2.5)),
                     *(circle(half - 7, y, 1.8, SLATE) for y in (11, 35))),
        ),
        circle(0, 27, 12, NIGHT, **outline(INK, 2.5)),
        sparkle(0, 27, 9 - abs(frame - 2), tint(TEAL)),
        rect(-half + 1, 1, width - 2, BLOCK_HEIGHT - 2, "none", 6, **outline(INK, 4)),
    )


def _jet(frame: int) -> str:
    length = (30, 24, 33, 22)[frame]
    return group(
        path(f"M-9 7Q-10 20 0 {length + 6}Q10 20 9 7Z", TEAL, opacity=0.75),
        path(f"M-5 7Q-5 14 0 {length - 4}Q5 14 5 7Z", "#d8fffb"),
        polygon([(-9, 0), (9, 0), (12, 8), (-12, 8)], SLATE, **outline(INK, 3)),
    )
