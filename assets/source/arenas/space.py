"""The sky and the hills of the moon, in stage coordinates."""

import math
from random import Random

from palette import CREAM, NAVY, PINK, SKY, mix, shade, tint

from . import sky
from .calm import Calm
from .field import Stage
from .shapes import (
    at, centred_steps, circle, clipped, ellipse, gradient, group, halo, line, path, polygon, stroke,
)

ZENITH = "#1f1d55"
# A real lunar sky is black, which would swallow dark kits and ink outlines.
HORIZON_GLOW = "#6c80a8"
EARTHLIGHT = Calm("#727496", 0.4, 0.36)


def landscape(stage: Stage) -> str:
    glow = [(stage.top - 30, ZENITH), (-420, "#464080"), (-290, "#625f92"), (-130, HORIZON_GLOW)]
    return group(
        gradient(stage.sky, glow),
        _nebula(stage),
        # None is low enough to be taken for the ball.
        sky.stars(stage.sky._replace(height=-370 - stage.sky.y), 260,
                  ("#9fa8ee", "#c9c4f6", "#8fd8f0", "#e9d6b0")),
        at(-stage.edge * 0.58, stage.top * 0.77, _earth()),
        at(stage.edge * 0.56, stage.top * 0.82, _ringed_planet(), turn=-16),
        at(stage.edge * 0.2, stage.top * 0.74, _comet(), turn=-24),
        EARTHLIGHT.over(
            _mountains(stage),
            _hills(stage, -112, 14, "#9595d6", 0.8),
            _hills(stage, -70, 9, "#a8a4de", 1.2),
        ),
    )


def crater(radius: float, ground: str) -> str:
    squash = 0.3
    bowl = ellipse(0, 0, radius, radius * squash, shade(ground, 0.24))
    floor = ellipse(radius * 0.12, radius * 0.14, radius, radius * squash, shade(ground, 0.1))
    rim = ellipse(0, radius * 0.04, radius * 1.2, radius * squash * 1.35, tint(ground, 0.2))
    return group(rim, bowl, clipped(bowl, floor))


def _nebula(stage: Stage) -> str:
    def bank(x: float, side: int, width: float) -> tuple[float, float]:
        billow = 1 + 0.3 * math.sin(x / 67 + side + width) + 0.14 * math.sin(x / 29 + width)
        return x, -370 - x * 0.17 + 34 * math.sin(x / 210) + side * width * billow

    xs = centred_steps(stage.reach, 6)
    return "".join(
        polygon([bank(x, side, width) for side in (-1, 1) for x in xs[::side]], colour,
                opacity=0.11)
        for width, colour in ((104, "#a05be0"), (66, "#c86bd8"), (30, PINK))
    )


def _earth() -> str:
    globe = circle(0, 0, 78, "#4a94e8")
    land = (
        "M-62-48Q-38-72-10-62Q4-50-12-40Q-8-24-26-20Q-36-8-22 0Q4 0 4 20Q-6 36-14 60Q-28 62-28 36"
        "Q-46 22-38 2Q-66-14-62-48ZM26-58Q56-60 76-24Q84 10 62 16Q58 46 42 42Q34 24 36 10"
        "Q14 4 22-16Q40-22 26-34Q16-46 26-58Z"
    )
    weather = "M-70 14h26m-14 9h24M-4-28h30m-18-9h22M8 52h34m-44-122h24M48-4h24"
    night = path("M-90-90H90V90H-90ZM-96-12a80 80 0 1 0 160 0a80 80 0 1 0-160 0Z", NAVY,
                 fill_rule="evenodd", opacity=0.45)
    return group(
        halo(0, 0, 160, SKY, 0.06), circle(0, 0, 82, "#86c8f8", opacity=0.6), globe,
        clipped(globe, path(land, "#62c987"), stroke(weather, "#c9e6fb", 6), night),
    )


def _ringed_planet() -> str:
    globe = circle(0, 0, 40, "#e8957f")
    belts = [stroke(f"M-42 {y}Q0 {y + 12} 42 {y}", "#f2bb8c", 7) for y in (-26, -8, 20)]
    return group(
        stroke("M-76 0A76 17 0 0 1 76 0", "#9c7cc4", 8), globe,
        clipped(globe, *belts, circle(-12, -8, 55, "none", stroke=NAVY, stroke_width=22,
                                      opacity=0.3)),
        stroke("M-76 0A76 17 0 0 0 76 0", "#d2a6d8", 8),
        circle(112, 52, 9, "#62b8c8"), circle(109, 50, 2.5, "#4a98b4"),
    )


def _comet() -> str:
    return group(
        *(polygon([(0, -4), (length, 0), (0, 4)], SKY, opacity=0.25) for length in (110, 70, 36)),
        circle(0, 0, 4, mix(SKY, CREAM, 0.6)),
    )


def _mountains(stage: Stage) -> str:
    random = Random("mountains")
    peaks = []
    for foot in sorted(centred_steps(stage.reach, 105), key=lambda _: random.random()):
        x = foot + random.uniform(-25, 25)
        height = 60 + 75 * abs(x) / stage.edge + random.uniform(-12, 26)
        top, base = -90 - height, height * 1.25
        ridge = [(x, top), (x + 9, top + height * 0.35), (x - 7, top + height * 0.55), (x + 8, -80)]
        flank = [(x - base, -80), (x - base * 0.38, top + height * 0.5), (x - 14, top + 4)]
        peaks += [
            polygon([*flank, (x, top), (x + base * 0.5, top + height * 0.56), (x + base, -80)],
                    "#666cbe", stroke="#666cbe", stroke_width=4),
            polygon([*flank, *ridge], "#7d85d0"),
        ]
    return group(*peaks)


def _hills(stage: Stage, height: float, swell: float, colour: str, size: float) -> str:
    random = Random(colour)

    def crest(x: float) -> float:
        return height + swell * math.sin(x / 120 + height) + swell / 3 * math.sin(x / 47)

    skyline = [(x, crest(x)) for x in centred_steps(stage.reach, 8)]
    craters = [
        at(x + random.uniform(-20, 20), crest(x) + random.uniform(16, 30),
           crater(random.uniform(7, 20) * size, colour))
        for x in centred_steps(stage.reach, 84 * size)
    ]
    return group(
        polygon([*skyline, (stage.reach, 4), (-stage.reach, 4)], colour),
        line(skyline, tint(colour, 0.22), 3), *craters,
    )
