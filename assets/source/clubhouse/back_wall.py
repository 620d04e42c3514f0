"""The back wall and all that hangs on it."""

from arenas.shapes import (
    at, circle, clipped, ellipse, group, halo, lettering, mirrored, outline, path, polygon, rect,
    steps, stroke,
)
from arenas.sky import cloud
from castle.furnishings import football
from palette import (
    BARK, BLUE, CREAM, GREEN, INK, LIME, NIGHT, PINE, RED, SKY, WHITE, WOOD, YELLOW, shade, tint,
)

from .cafe import cup
from .doors import BRIGHTS, STYLES
from .layout import DOORS, WALL_BASE, WIDTH

PLASTER = "#ffe9bd"
PANEL = "#3aa58f"
FRAME = outline(BARK, 3)


def back_wall() -> str:
    doors = [at(door.x, WALL_BASE, draw()) for door, (draw, _) in zip(DOORS, STYLES)]
    return group(
        _panelling(), at(1790, 116, _menu()), at(1610, 128, _shelves()), at(96, 116, _window()),
        at(950, 126, _shirt(RED, "9")), at(716, 146, _crest()), _bunting(),
        *(at(x, 150, _lamp()) for x in (1228, 1470)), *doors,
    )


def _panelling() -> str:
    rail = WALL_BASE - 78
    return group(
        rect(0, 0, WIDTH, WALL_BASE, PLASTER),
        *(rect(x, 0, 24, rail, "#ffe2ac") for x in range(12, WIDTH, 48)),
        rect(0, rail, WIDTH, 78, PANEL),
        *(rect(x, rail + 16, 48, 42, shade(PANEL, 0.1), 5) for x in range(8, WIDTH, 64)),
        rect(-4, rail - 4, WIDTH + 8, 10, CREAM, **outline(shade(PANEL, 0.3), 2)),
        rect(-4, WALL_BASE - 12, WIDTH + 8, 11, WOOD, **outline(INK, 3)),
        rect(0, 24, WIDTH, 10, INK, opacity=0.1),
        rect(-4, -4, WIDTH + 8, 28, BARK, **outline(INK, 4)),
    )


def _bunting() -> str:
    parts = []
    for left in range(0, WIDTH, 240):
        parts.append(stroke(f"M{left} 26q120 28 240 0", BARK, 2))
        for share, colour in zip(steps(1 / 12, 1, 1 / 6), BRIGHTS):
            flag = polygon([(-12, 0), (12, 0), (0, 22)], colour, **outline(shade(colour), 1.5))
            x, y = left + 240 * share, 26 + 56 * share * (1 - share)
            parts.append(at(x, y, flag, turn=round(13 * (1 - 2 * share))))
    return group(*parts)


def _lamp() -> str:
    return group(
        halo(0, -6, 36, WHITE, 0.22), stroke("M0 0V16", BARK, 4), circle(0, 17, 5, BARK),
        path("M-9-16H9L15 4H-15Z", YELLOW, **FRAME),
    )


def _crest() -> str:
    return group(
        path("M-28-38H28V0Q28 24 0 38Q-28 24-28 0Z", RED, **outline(INK, 3)),
        path("M-21-31H21V0Q21 19 0 30Q-21 19-21 0Z", "none", **outline(YELLOW, 2.5)),
        at(0, -4, football(15, WHITE, INK)),
    )


def _window() -> str:
    glass = rect(-42, -44, 84, 88, SKY, 5)
    return group(
        glass,
        clipped(glass, at(-6, -8, cloud(2, WHITE, tint(SKY, 0.7)), scale=0.3),
                ellipse(-20, 46, 50, 26, LIME), ellipse(34, 48, 44, 24, GREEN)),
        stroke("M0-44V44M-42 0H42", CREAM, 4), rect(-42, -44, 84, 88, "none", 5, **FRAME),
        mirrored(path("M20-48H50V48H36Q44 10 20-48Z", RED, **outline(shade(RED), 2))),
        stroke("M-54-48H54", BARK, 5),
    )


def _shirt(colour: str, number: str) -> str:
    shirt = "M-8-26Q0-19 8-26L20-22L29-6L19-1L16-7V26H-16V-7L-19-1L-29-6L-20-22Z"
    return group(
        rect(-40, -42, 80, 84, WOOD, 4, **FRAME), rect(-33, -35, 66, 70, CREAM, 2),
        path(shirt, colour, **outline(shade(colour, 0.5), 2)), lettering(number, 0, 12, 22, WHITE),
    )


def _menu() -> str:
    items = [
        stroke(f"M-14 {y}h{length}M46 {y}h10", CREAM, 3.5)
        for y, length in ((6, 40), (18, 28), (30, 46))
    ]
    return group(
        rect(-74, -46, 148, 94, WOOD, 6, **FRAME), rect(-67, -39, 134, 80, NIGHT, 3),
        lettering("CAFÉ", 0, -11, 22, YELLOW), at(-44, 32, cup(WHITE), scale=1.4), *items,
    )


def _shelves() -> str:
    jars = [
        rect(x - 9, -50, 18, 26, colour, 5, **outline(BARK, 2)) + rect(x - 7, -54, 14, 6, BARK, 2)
        for x, colour in zip(steps(-52, 52, 26), (RED, YELLOW, LIME, CREAM, PINE))
    ]
    cups = [at(x, 18, cup(glaze)) for x, glaze in zip(steps(-48, 48, 32), (SKY, WHITE, BLUE, RED))]
    return group(*jars, *cups, *(rect(-72, y, 144, 8, WOOD, 3, **FRAME) for y in (-24, 18)))
