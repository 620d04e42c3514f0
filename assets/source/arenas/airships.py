"""The sky round the harbour and what floats in it, in stage coordinates."""

from random import Random

from palette import BARK, CREAM, GREEN, INK, ORANGE, RED, SAND, SLATE, TEAL, VIOLET, WOOD, mix

from . import sky
from .calm import Calm
from .crowd import haze
from .field import Stage
from .shapes import (
    at, centred_steps, circle, clipped, ellipse, gradient, group, lettering, line, outline, path, rect,
    steps, stroke,
)

ZENITH = "#1f7f9c"
DISTANT = Calm("#808cae", 0.3, 0.28)
NEAR = Calm("#748ea0", 0.56, 0.66)
EDGE = outline(INK, 3)


def skyscape(stage: Stage) -> str:
    edge, top = stage.edge, stage.top
    wisps = ((-0.9, 40, 0.9), (-0.08, 96, 0.7), (0.3, 30, 0.6), (0.98, 150, 0.8), (-0.5, -70, 1.2),
             (0.6, -100, 1.1), (1.22, 10, 0.9), (-1.24, 160, 0.8))
    return group(
        gradient(stage.sky, [(top - 40, ZENITH), (-400, "#4896b0"), (-280, "#7490b8"), (-160, "#a888ac")]),
        *(at(share * edge, top + drop, sky.cloud(seed, "#74bcc6", "#5cabba"), scale=size)
          for seed, (share, drop, size) in enumerate(wisps)),
        _cloud_bank(stage, -150, 46, "#9c88ac", "#b496b0"),
        DISTANT.over(
            at(-edge * 0.5, -214, _island(_windmill()), scale=0.8),
            at(edge * 0.55, -196, _island(_lighthouse()), scale=0.9),
            at(-edge * 1.15, -260, _island(_lighthouse()), scale=0.6),
            at(-edge * 0.14, -290, airship(VIOLET, ""), scale=0.26),
            at(edge * 0.2, -250, _turned(airship(ORANGE, "")), scale=0.19),
        ),
        _cloud_bank(stage, -100, 40, "#8a7ea4", "#a08cae"),
        _cloud_bank(stage, -52, 34, "#7a749a", "#8e80a6"),
        NEAR.over(
            at(-edge * 0.5, top + 88, airship(RED, "KICKABOUT"), scale=0.92, turn=-2),
            at(edge * 0.6, top + 84, _turned(airship(VIOLET, "")), scale=0.66, turn=2),
        ),
        at(edge * 0.27, top + 150, sky.balloon(ORANGE, haze("#4a9aa8", 0.4)), scale=0.8),
        at(edge * 0.84, top + 190, sky.birds("#37788e")),
    )


def _turned(drawing: str) -> str:
    return group(drawing, transform="scale(-1 1)")


def _cloud_bank(stage: Stage, y: float, size: float, shadow: str, light: str) -> str:
    """It piles up towards the ends, and leaves open sky in the middle."""
    random = Random(shadow)
    parts = []
    for x in sorted(centred_steps(stage.reach, size * 1.3), key=lambda _: random.random()):
        radius = size * random.uniform(0.8, 1.35)
        middle = y + size * (0.7 - 1.5 * (x / stage.edge) ** 2 + random.uniform(-0.2, 0.2))
        parts.append((circle(x, middle, radius, light), circle(x + 4, middle + 9, radius, shadow)
                      + rect(x - size, middle, 2 * size, max(0, 4 - middle), shadow)))
    return group(*(lit for lit, _ in parts), *(body for _, body in parts))


def airship(colour: str, name: str) -> str:
    """It faces right, with the origin in the middle of its envelope."""
    envelope = "M-170 0C-130-82 166-92 170 0C166 92-130 82-170 0Z"
    hull = "M-84 76H-52V86H70L100 74Q84 124 40 126H-44Q-80 120-84 76Z"
    return group(
        path("M-110-34L-160-72H-192L-172 0L-192 72H-160L-110 34Z", mix(colour, INK, 0.15), **EDGE),
        *(line([(x * 1.5, 40), (x, 88)], INK, 2) for x in (-60, -20, 20, 60)),
        stroke("M-80 100H-104", INK, 5), ellipse(-106, 100, 5, 26, SAND, **EDGE),
        path(hull, WOOD), clipped(path(hull, WOOD), rect(-90, 112, 200, 20, BARK),
                                  rect(-90, 88, 200, 5, SAND)),
        path(hull, "none", **EDGE), *(circle(x, 103, 5, TEAL, **EDGE) for x in steps(-42, 48, 30)),
        clipped(
            path(envelope, colour), rect(-180, -80, 360, 160, colour), ellipse(0, 0, 176, 44, CREAM),
            ellipse(0, 0, 176, 24, colour), rect(146, -60, 40, 120, SAND, **EDGE),
            path("M-180 0Q0 84 180 6V90H-180Z", INK, opacity=0.17),
            stroke("M-50-50Q20-62 84-48", CREAM, 5, opacity=0.6),
        ),
        path(envelope, "none", **EDGE), lettering(name, 2, 10, 28, CREAM, 0.1) if name else "",
    )


def _island(building: str) -> str:
    rock = "M-96 0L-74 38L-48 46L-26 88L-4 74L14 108L42 56L70 42L96 0Z"
    return group(
        building, path(rock, WOOD), clipped(path(rock, WOOD), path("M20 0L30 40L12 110H100V0Z", BARK)),
        path(rock, "none", **EDGE),
        *(circle(x, -size, size, GREEN, **EDGE) for x, size in ((-66, 17), (-46, 12), (60, 14))),
        path("M-98-6H98Q106 12 80 12Q64 24 44 13Q20 26-4 13Q-30 25-52 13Q-104 22-98-6Z", GREEN, **EDGE),
    )


def _lighthouse() -> str:
    tower = "M-26 0L-16-112H16L26 0Z"
    return group(
        path(tower, CREAM), clipped(path(tower, CREAM), *(rect(-30, y, 60, 22, RED) for y in (-90, -46))),
        path(tower, "none", **EDGE), rect(-13, -138, 26, 24, SAND, **EDGE),
        rect(-23, -117, 46, 7, SLATE, 3, **EDGE), path("M-20-138L0-158L20-138Z", RED, **EDGE),
    )


def _windmill() -> str:
    sail = rect(0, -66, 17, 50, SAND, **EDGE) + stroke("M0 0V-66M0-50H17M0-33H17", INK, 2.5)
    return group(
        path("M-30 0L-19-76H19L30 0Z", CREAM, **EDGE), path("M-24-76Q0-118 24-76Z", RED, **EDGE),
        rect(-7, -26, 14, 26, BARK, 6), *(at(0, -80, sail, turn=turn) for turn in steps(30, 300, 90)),
        circle(0, -80, 6, BARK, **EDGE),
    )
