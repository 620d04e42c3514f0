"""The city at dusk that lies beyond the rooftop, in stage coordinates."""

from random import Random

from palette import CREAM, mix, shade

from . import sky
from .calm import Calm
from .field import Stage
from .shapes import (
    Box, at, circle, clipped, gradient, group, halo, line, path, polygon, rect, steps, stroke,
)

ZENITH = "#3a3184"
SUNSET = "#ffb070"
LAMPLIGHT = "#ffd98a"
TWILIGHT = Calm("#82688c", 0.42, 0.34)


def city(stage: Stage) -> str:
    return group(
        _dusk(stage),
        TWILIGHT.over(
            _skyline(stage, "#e9838f", 95, 190, 0.65, 0),
            _bridge(),
            _skyline(stage, "#c06ca0", 52, 270, 0.85, 0.25),
            _skyline(stage, "#925aa8", 30, 300, 1.15, 0.4),
        ),
    )


def _dusk(stage: Stage) -> str:
    colours = [
        (stage.top - 30, ZENITH), (-440, "#6f4ba6"), (-330, "#98609e"), (-235, "#b06f94"),
        (-130, "#bc7c88"),
    ]
    night = Box(stage.sky.x, stage.sky.y, stage.sky.width, -430 - stage.sky.y)
    clouds = ((-0.5, -350, 1.3), (0.42, -385, 1.1), (-0.13, -262, 0.8), (0.2, -222, 0.9),
              (0.85, -440, 1.2), (-0.9, -455, 1), (-0.1, -440, 0.7))
    return group(
        gradient(stage.sky, colours),
        sky.stars(night, 130, ("#b9a4ee", "#e5c8f0")),
        # A low red sun, because a yellow kit would vanish against a golden one.
        halo(0, -150, 250, "#e08484", 0.12),
        circle(0, -150, 108, "#dc8a80"),
        *(at(share * stage.edge, y, _streak(y), scale=size) for share, y, size in clouds),
        at(-190, -300, sky.birds("#8f4a9a"), scale=0.8),
    )


def _streak(y: float) -> str:
    """A long evening cloud, lit from beneath."""
    body = "#b06c92" if y > -300 else "#a462a4" if y > -400 else "#9458b4"
    bars = ((-100, 0, 190), (-55, -11, 105), (-20, 11, 140))
    tones = ((3, "#c8828e" if y > -360 else "#cc78b0"), (0, body))
    return "".join(
        rect(x, top + drop, width, 13, colour, 6.5) for drop, colour in tones
        for x, top, width in bars
    )


def _bridge() -> str:
    colour = "#cf7098"
    hangers = [line([(x, -128 - 66 * (x / 130) ** 2), (x, -118)], colour, 1.2)
               for x in steps(-117, 117, 13)]
    towers = [
        path(f"M{x - 9} 0V-200h18V0h-5V-150h-8V0ZM{x - 4} -188v28h8v-28Z", colour,
             fill_rule="evenodd")
        for x in (-130, 130)
    ]
    cable = stroke("M-300-120Q-190-130-130-194Q0-62 130-194Q190-130 300-120", colour, 3)
    return group(*hangers, *towers, cable, rect(-320, -120, 640, 7, colour))


def _skyline(
    stage: Stage, colour: str, lowest: float, rise: float, size: float, glow: float
) -> str:
    """A row of towers, low in the middle so that play happens against open sky."""
    random = Random(colour)
    towers = []
    x = -stage.reach
    while x < stage.reach:
        width = random.choice((52, 66, 80)) * size
        outwards = min(1.1, abs(x + width / 2) / stage.edge) ** 1.2
        height = lowest + random.uniform(0, 22) + rise * outwards * random.uniform(0.55, 1.1)
        towers.append(at(x, 0, _tower(random, width / size, height / size, colour, glow, x < 0),
                         scale=size))
        x += width + random.uniform(-3, 9)
    return group(stage.band(-lowest * 0.8, lowest, shade(colour, 0.06)), *towers)


def _tower(
    random: Random, width: float, height: float, colour: str, glow: float, faces_right: bool
) -> str:
    middle, top = width / 2, -height
    crown = random.choice([
        rect(-2, top - 4, width + 4, 6, colour),
        rect(8, top - 14, width - 16, 15, colour) + rect(17, top - 25, width - 34, 12, colour)
        + line([(middle, top), (middle, top - 52)], colour, 2.5),
        polygon([(0, top + 1), (middle, top - 26), (width, top + 1)], colour),
        polygon([(0, top + 1), (0, top - 20), (width, top + 1)], colour),
        path(f"M8 {top + 1:.1f}a{middle - 8:.1f} 20 0 0 1 {width - 16:.1f} 0Z", colour),
        path(f"M10 {top + 1:.1f}v-22l9-7l9 7v22h-3v-7h-12v7Z", colour),
    ])
    body = rect(0, top, width, height + 4, colour)
    sunlit = rect(width - 4 if faces_right else 0, top, 4, height, mix(colour, SUNSET, 0.3))
    lit, unlit = mix(colour, LAMPLIGHT, glow), shade(colour, 0.1)
    tall = random.choice((7, 10))
    windows = [
        rect(x, y, 8, tall, lit if random.random() < 0.33 else unlit, 1.5)
        for x in steps(8, width - 14, 14) for y in steps(top + 11, -20, tall + 8) if glow
    ]
    glints = [rect(x, top + 10, 2, height, mix(colour, CREAM, 0.1))
              for x in steps(10, width - 10, 11) if not glow]
    return group(crown, body, sunlit, clipped(body, *windows, *glints))
