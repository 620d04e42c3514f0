"""What stands on the shore of the frozen lake, in stage coordinates."""

from random import Random

from palette import INK, MIST, ORANGE, PINK, SKY, SLATE, TEAL, WHITE, mix

from .calm import Calm
from .field import Stage
from .shapes import (
    at, centred_steps, circle, clipped, ellipse, group, lettering, mirrored, outline, path, rect, steps,
    stroke,
)

WALL_TOP = -38
STEAM_FRAMES = 4
CALM = Calm("#62849a", 0.3, 0.3)
EDGE = outline(INK, 2.5)


def igloo() -> str:
    dome = "M-80 0A80 84 0 0 1 80 0Z"
    joints = [f"M{x + row % 2 * 16} {-21 * row}v-21" for row in range(4) for x in steps(-80, 80, 32)]
    return CALM.over(
        path(dome, WHITE),
        clipped(path(dome, WHITE), stroke("M-80-21H80M-80-42H80M-80-63H80" + "".join(joints), SLATE, 2),
                circle(-26, -30, 100, "none", stroke=SLATE, stroke_width=36, opacity=0.3)),
        path(dome, "none", **EDGE), path("M-32 0V-22A32 32 0 0 1 32-22V0Z", WHITE, **EDGE),
        path("M-19 0V-22A19 19 0 0 1 19-22V0Z", ORANGE, **EDGE),
        stroke("M0-84v-34", INK, 3), path("M0-118l30 9l-30 9Z", PINK, **EDGE),
    )


def geyser() -> str:
    return CALM.over(
        *(group(
            path(f"M{-half - 22} {top + 44}Q{-half} {top + 26} {-half} {top}H{half}"
                 f"Q{half} {top + 26} {half + 22} {top + 44}Z", mix(SLATE, MIST, 0.3), **EDGE),
            *(path(f"M{x - 6} {top}l6 {16 + index % 3 * 6}l6 {-16 - index % 3 * 6}Z", WHITE)
              for index, x in enumerate(steps(10 - half, half - 8, 15))),
            ellipse(0, top, half, 8, WHITE, **EDGE), ellipse(0, top, half - 9, 4, TEAL),
        ) for half, top in ((40, -112), (62, -86), (84, -60)))
    )


def steam(frame: int) -> str:
    """Puffs that each rise to the place of the next but one, from the origin up to about 300."""
    puffs = []
    for index in range(-2, 14):
        rise = (index + 2 * frame / STEAM_FRAMES) / 13
        if 0 <= rise <= 1:
            radius = (17 + 40 * rise) * min(1, (1 - rise) * 6)
            puffs.append(circle((-1) ** index * (5 + 24 * rise), -12 - 290 * rise, radius, "#b8e8ec"))
    return group(*puffs, opacity=0.17)


def wall(stage: Stage) -> str:
    random = Random("ice blocks")
    blocks = [
        rect(x + row * 22, WALL_TOP + 4 + row * 17, 42, 15, mix(SKY, SLATE, random.uniform(0.1, 0.5)), 4)
        for row in range(2) for x in centred_steps(stage.reach + 44, 44)
    ]
    adverts = (("KICKABOUT", TEAL), ("BRRRZO", PINK), ("FLIPPO", ORANGE))
    signs = []
    for x in centred_steps(stage.reach, 330):
        words, colour = adverts[round(x / 330) % len(adverts)]
        signs.append(at(x, WALL_TOP, rect(-74, 9, 148, 26, mix(colour, INK, 0.55), 6, **EDGE),
                        lettering(words, 0, 28.5, 16, mix(colour, WHITE, 0.4))))
    snow = [ellipse(x, WALL_TOP + 4, 17, random.uniform(4, 8), WHITE) for x in steps(0, stage.reach, 24)]
    return CALM.over(stage.band(WALL_TOP, -WALL_TOP, SLATE), *blocks, *signs, mirrored(*snow),
                     stage.band(WALL_TOP, 4, WHITE))
