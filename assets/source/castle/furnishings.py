"""Decoration, with soft outlines so that nobody tries to stand on it.

The origin is the bottom centre of the plan's cell.
"""

from random import Random

from arenas.crowd import haze
from arenas.shapes import (
    Box, at, circle, clipped, ellipse, gradient, group, halo, mirrored, outline, path, polygon,
    rect, sparkle, steps, stroke,
)
from arenas.sky import cloud
from palette import (
    BARK, BLUE, CREAM, GREEN, INK, LIME, MIST, ORANGE, PINK, RED, SAND, SKY, SLATE, TEAL, WHITE,
    WOOD, YELLOW, shade, tint,
)

from .landmarks import CROWN, arch, flutter
from .themes import MOONLIT, Theme

IRON = "#4d4480"
EDGE = outline(IRON, 2.5)
DIM = haze("#8a7cc0", 0.25)


def flame(frame: int) -> str:
    lean, height = ((-5, 38), (1, 43), (6, 37), (0, 34))[frame % 4]
    tongue = f"M0 0C-20-2-13-20-6-25Q{lean - 3}-30 {lean} {-height}C8-26 22-4 0 0Z"
    return path(tongue, ORANGE) + at(0, -1, path(tongue, YELLOW), scale=0.66) + circle(
        0, -7, 4, CREAM
    )


def torch(frame: int) -> str:
    return group(
        halo(0, -52, 58 + frame % 2 * 3, "#ffc86b", 0.13), circle(0, -14, 9, IRON),
        path("M-6-34H6L3 0H-3Z", WOOD, **EDGE), at(0, -38, flame(frame)),
        path("M-13-41H13L9-30H-9Z", SLATE, **EDGE),
    )


def chandelier(frame: int) -> str:
    candles = [
        at(x, 8, rect(-4, -20, 8, 20, CREAM, 2), at(0, -20, flame(frame + index), scale=0.45))
        for index, x in enumerate((-54, -27, 0, 27, 54))
    ]
    gold = DIM(YELLOW)
    return group(
        stroke("M0-64V-40M-42 12L0-42L42 12", IRON, 3), halo(0, -4, 60, "#ffc86b", 0.1), *candles,
        stroke("M-54 10Q-28 44 0 12Q28 44 54 10M-27 10Q0 52 27 10", gold, 5),
        *(ellipse(x, 9, 9, 4, gold) for x in steps(-54, 54, 27)), circle(0, 36, 6, gold),
    )


def window(theme: Theme) -> str:
    glass = path(arch(38, 150), INK)
    sky = [(-150 + 130 * depth, theme.sky_at(depth)) for depth in (0, 0.5, 1)]
    is_night = theme is MOONLIT
    stars = [sparkle(x, y, 5, CREAM) for x, y in ((-18, -112), (20, -76), (14, -126), (-20, -62))]
    return group(
        path(arch(50, 162), tint(theme.wall, 0.25)),
        clipped(
            glass, gradient(Box(-40, -150, 80, 150), sky),
            group(*stars) if is_night else at(14, -68, cloud(1, WHITE, tint(PINK, 0.6)), scale=0.3),
            ellipse(-22, 0, 46, 32, haze(theme.sky[1], 0.6)(GREEN)),
            ellipse(30, 4, 46, 28, haze(theme.sky[0], 0.4)(GREEN)),
            stroke("M0 0V-150M-40-50H40M-40-102H40", tint(theme.wall, 0.25), 5),
        ),
        path(arch(38, 150), "none", **outline(shade(theme.wall, 0.2), 4)),
        rect(-56, -4, 112, 12, tint(theme.wall, 0.32), 5),
    )


def football(radius: float, light: str, dark: str) -> str:
    patch = polygon([(0, -8), (7.6, -2.5), (4.7, 6.5), (-4.7, 6.5), (-7.6, -2.5)], dark)
    rim = [
        at(0, 0, stroke("M0-8V-14", dark, 1.5), at(0, -23, patch, turn=180), turn=turn)
        for turn in range(0, 360, 72)
    ]
    ball, rind = circle(0, 0, 20, light), circle(0, 0, 20, "none", **outline(dark, 2))
    return at(0, 0, ball, clipped(ball, patch, *rim), rind, scale=radius / 20)


def banner(colour: str) -> str:
    cloth, gold = "M-30-58H30V66L0 46L-30 66Z", DIM(YELLOW)
    return group(
        at(5, 6, path(cloth, INK, opacity=0.13)), path(cloth, DIM(colour)),
        stroke("M-23-56V53L0 38L23 53V-56", gold, 3), rect(-30, -58, 60, 10, DIM(shade(colour))),
        at(0, -24, path(CROWN, gold), scale=0.6), at(0, 6, football(16, CREAM, IRON)),
        stroke("M-36-58H36", DIM(BARK), 6), mirrored(circle(38, -58, 5, gold)),
    )


def shield() -> str:
    face = "M-22-24H22V0Q22 20 0 30Q-22 20-22 0Z"
    sword = at(
        0, 0, path("M-4 30V-42L0-50L4-42V30Z", MIST, **EDGE),
        stroke("M-10 32H10M0 32V44", DIM(YELLOW), 5), turn=42,
    )
    return at(
        0, -32, mirrored(sword), path(face, DIM(CREAM)),
        clipped(path(face, INK), rect(-22, -24, 22, 25, DIM(BLUE)), rect(0, 1, 22, 30, DIM(BLUE))),
        path(face, "none", **EDGE),
    )


def portrait() -> str:
    canvas = ellipse(0, 0, 33, 41, DIM(TEAL))
    king = group(
        ellipse(0, 44, 32, 24, DIM(RED)), circle(0, 10, 22, DIM(WHITE)), circle(0, 0, 19, SAND),
        mirrored(circle(7, -2, 2.4, IRON), path("M0 5Q12 2 17 12Q6 15 0 9Z", WHITE)),
        circle(0, 4, 4, PINK), at(0, -23, path(CROWN, YELLOW), scale=0.75),
    )
    return at(0, -32, ellipse(0, 0, 41, 49, DIM(YELLOW), **outline(DIM(WOOD), 3)), canvas,
              clipped(canvas, king), ellipse(0, 0, 33, 41, "none", **outline(DIM(WOOD), 3)))


def armour() -> str:
    steel = DIM(MIST)
    return group(
        stroke("M30 0V-112", DIM(BARK), 4), path("M30-132l7 20h-14Z", steel, **EDGE),
        mirrored(rect(2, -30, 13, 28, steel, 4, **EDGE), rect(1, -8, 19, 8, steel, 4, **EDGE),
                 rect(17, -58, 11, 28, steel, 5, **EDGE)),
        rect(-18, -62, 36, 38, steel, 10, **EDGE), rect(-17, -36, 34, 6, DIM(WOOD)),
        path("M0-96Q-4-118-24-108Q-12-104-10-92Z", DIM(RED)),
        rect(-20, -98, 40, 40, steel, 16, **EDGE), rect(-14, -83, 28, 7, IRON, 3),
        stroke("M-7-70v5M0-70v5M7-70v5", IRON, 2), stroke("M-11-90q4-3 9-3", WHITE, 3),
    )


def barrel() -> str:
    wood = DIM(WOOD)
    return group(
        path("M-19 0Q-29-26-19-52H19Q29-26 19 0Z", wood, **EDGE),
        stroke("M-8-2Q-12-26-8-50M8-2Q12-26 8-50", shade(wood, 0.15), 2),
        stroke("M-22-13H22M-22-39H22", SLATE, 5),
    )


def chain(length: float) -> str:
    return "".join(
        rect(-5, y, 10, 16, "none", 5, **outline("#8a7cb8", 3))
        + stroke(f"M0 {y + 13}v10", "#a095cc", 3.5)
        for y in steps(-66, length - 86, 20)
    )


def cage() -> str:
    """Its prisoner is a football."""
    bars = "M-28 56V10Q-28-16 0-16T28 10V56M-12 56V10Q-12-16 0-16T12 10V56M-28 14H28"
    return group(
        chain(50), at(0, 38, football(17, DIM(WHITE), IRON)), stroke(bars, "#9488c2", 3.5),
        rect(-33, 54, 66, 8, "#9488c2", 4),
    )


def mushrooms() -> str:
    def mushroom(colour: str) -> str:
        return group(
            rect(-5, -22, 10, 22, DIM(CREAM), 3), path("M-20-20Q-18-42 0-42T20-20Z", colour),
            circle(-7, -30, 4, tint(colour, 0.7)), circle(8, -27, 3, tint(colour, 0.7)),
        )

    return group(
        clipped(rect(-60, -80, 120, 80, INK), halo(0, -22, 48, TEAL, 0.1)),
        at(-6, 0, mushroom(TEAL)), at(18, 0, mushroom(SKY), scale=0.55),
    )


def treasure() -> str:
    random = Random("treasure")
    coins = [
        ellipse(x, -random.uniform(4, 38 - abs(x) * 0.65), 5, 3, random.choice((CREAM, ORANGE)))
        for x in steps(-42, 42, 6)
    ]
    return group(
        path("M-56 0Q-30-18-16-36Q0-52 16-36Q30-18 56 0Z", YELLOW, **outline(DIM(ORANGE), 3)),
        *coins, circle(-18, -14, 6, RED), circle(22, -11, 5, TEAL), sparkle(14, -46, 9, WHITE),
    )


def bush() -> str:
    puffs = ((-26, -10, 18), (0, -20, 25), (26, -10, 19))
    leaf = tint(GREEN, 0.15)
    return clipped(
        rect(-60, -60, 120, 60, INK), *(circle(x, y, r, leaf) for x, y, r in puffs),
        *(circle(x - 3, y - 6, r * 0.6, tint(LIME, 0.1)) for x, y, r in puffs),
        *(circle(x, y, 4.5, WHITE) + circle(x, y, 2, YELLOW) for x, y in ((-20, -10), (12, -26))),
        circle(28, -10, 4, PINK),
    )


def pennant(frame: int) -> str:
    return group(
        at(0, -92, path(flutter(frame, 62, 26, 1), tint(RED, 0.2))),
        stroke("M0 0V-108", DIM(CREAM), 4), circle(0, -110, 4.5, YELLOW),
    )
