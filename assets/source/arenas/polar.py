"""The night sky and the mountains round the frozen lake, in stage coordinates."""

import math
from random import Random

from palette import mix, shade

from . import sky
from .field import Stage
from .shapes import Point, at, centred_steps, circle, clipped, gradient, group, line, path, polygon

ZENITH = "#141f48"
HAZE = "#588796"


def landscape(stage: Stage) -> str:
    high = stage.sky._replace(height=-380 - stage.sky.y)
    return group(
        gradient(stage.sky, [(stage.top, ZENITH), (-400, "#24506c"), (-290, "#417484"), (-150, HAZE)]),
        sky.stars(high, 220, ("#7fa8d8", "#8fd8d0", "#a9a0e0")),
        _aurora(stage, stage.top * 0.84, 2.2, "#c070e8", "#7a5be0", 110),
        _aurora(stage, stage.top * 0.71, 0.3, "#5cf5b0", "#2fb8c5", 150),
        _range(stage, 130, 130, "#527c92", "#7099aa"),
        _range(stage, 70, 110, "#4a6e86", "#7ba0b2"),
        _forest(stage, -62, 0.75, "#3a6674"),
        _drift(stage, -60, "#7094a8"),
    )


def _aurora(stage: Stage, height: float, phase: float, hem: str, crown: str, reach: float) -> str:
    """A curtain in flat layers, which survive a 256-colour palette better than a blur."""
    def edge(x: float) -> float:
        return height + 34 * math.sin(x / 150 + phase) + 12 * math.sin(x / 61 + 2 * phase)

    def pleat(x: float) -> float:
        return 0.72 + 0.2 * math.sin(x / 83 + phase) + 0.1 * math.sin(x / 17) + 0.07 * math.sin(x / 6.5)

    xs = centred_steps(stage.reach, 3)
    foot = [(x, edge(x)) for x in xs]
    layers = [
        polygon([*foot, *((x, edge(x) - reach * share * pleat(x)) for x in xs[::-1])],
                mix(hem, crown, share), opacity=0.15)
        for share in (1, 0.78, 0.58, 0.4, 0.25, 0.12)
    ]
    return group(line(foot, hem, 22, opacity=0.08), *layers, line(foot, hem, 3, opacity=0.5))


def _range(stage: Stage, lowest: float, rise: float, rock: str, snow: str) -> str:
    """Low in the middle, so that play happens against open sky."""
    random = Random(rock)
    peaks = []
    for foot in sorted(centred_steps(stage.reach, 150), key=lambda x: -abs(x)):
        x = foot + random.uniform(-35, 35)
        height = 50 + lowest + rise * abs(x) / stage.edge + random.uniform(-20, 20)
        peaks.append(at(x, 0, _peak(rock, snow), scale=height / 100))
    return group(*peaks)


def _peak(rock: str, snow: str) -> str:
    body = path("M-95 0L-42-52L-30-60L-3-99Q0-102 3-99L24-70L38-58L95 0Z", rock)
    return body + clipped(
        body, path("M-50-110V-66L-24-62L-14-70L-6-56L5-68L16-58L22-68L50-62V-110Z", snow),
        path("M0-104L6-78L-3-62L10-38L2 0H100V-104Z", "#26406a", opacity=0.17),
    )


def pine(colour: str, snow: str) -> str:
    tiers: list[list[Point]] = [
        [(-half, y), (0, y - 36), (half, y)] for half, y in ((27, -8), (21, -28), (15, -46))
    ]
    return "".join(
        polygon(tier, colour, stroke=colour, stroke_width=4) + polygon(_cap(tier), snow)
        for tier in tiers
    )


def _cap(tier: list[Point]) -> list[Point]:
    (left, foot), (_, top), _ = tier
    return [(left, foot), (0, top), (left / 4, foot - 9)]


def _forest(stage: Stage, y: float, size: float, colour: str) -> str:
    random = Random("forest")
    return "".join(
        at(x + random.uniform(-9, 9), y + random.uniform(4, 16), pine(colour, mix(colour, "#9cc0d0", 0.22)),
           scale=size * random.uniform(0.7, 1.3))
        for x in centred_steps(stage.reach, 36) if abs(x) > 120
    )


def _drift(stage: Stage, y: float, snow: str) -> str:
    crest = [(x, y + 6 * math.cos(x / 70)) for x in centred_steps(stage.reach, 10)]
    return polygon([*crest, (stage.reach, 4), (-stage.reach, 4)], snow) + line(crest, shade(snow, 0.1), 2)


def north_wind() -> str:
    """A cloud that blows to the right, to explain the wind over the goals."""
    body, lit, edge = "#7fa3c8", "#9cbedc", "#34507c"
    puffs = ((-52, 14, 36), (-30, -24, 36), (14, -26, 34), (30, 8, 36), (-6, 26, 34), (-84, 22, 22))
    return group(
        *(circle(x, y, radius + 3, edge) for x, y, radius in puffs),
        *(circle(x, y, radius, body) for x, y, radius in puffs),
        *(circle(x + 1, y - 4, radius - 6, lit) for x, y, radius in puffs),
        circle(14, 14, 16, "#c4a6d4"),
        path("M2-16q8 8 16 0M34-18q7 8 14 0M0-31l18 5M49-32l-14 5", "none", stroke=edge, stroke_width=3.5),
        circle(62, 10, 10, lit, stroke=edge, stroke_width=3), circle(64, 10, 4.5, edge),
    )
