"""Things that hang in the sky."""

from random import Random

from palette import CREAM, RED, YELLOW

from .crowd import Fade
from .shapes import (
    Box, circle, clipped, ellipse, group, lettering, line, outline, path, rect, sparkle, stroke,
)


def cloud(seed: int, light: str, shadow: str) -> str:
    """About 200 wide, resting on the origin."""
    random = Random(seed)
    puffs = [
        (x + random.uniform(-6, 6), radius * random.uniform(0.85, 1.15))
        for x, radius in ((-72, 18), (-42, 29), (0, 42), (42, 30), (74, 19))
    ]
    body = "".join(circle(x, -radius * 0.6, radius, shadow) for x, radius in puffs)
    lit = [circle(x - 4, -radius * 0.6 - 9, radius, light) for x, radius in puffs]
    return clipped(
        rect(-120, -100, 240, 100, light), body, clipped(body, *lit),
    ) + rect(-94, -9, 190, 10, shadow, 5)


def blimp(fade: Fade) -> str:
    edge = outline(fade("#5d6399"), 2)
    hull = "M-74 0C-50-34 72-42 74 0C72 42-50 34-74 0Z"
    return group(
        path("M-44-14L-68-34H-82L-72 0L-82 34H-68L-44 14Z", fade(RED), **edge),
        rect(-6, 22, 40, 16, fade(CREAM), 7, **edge),
        *(circle(x, 32, 2.3, fade("#2f6fe4")) for x in (4, 14, 24)),
        clipped(
            path(hull, CREAM), rect(-80, -40, 160, 80, fade("#f0a93c")),
            ellipse(4, -10, 84, 28, fade(YELLOW)), rect(60, -40, 20, 80, fade(RED)),
            stroke("M-20-19Q15-27 42-19", fade(CREAM), 4),
        ),
        path(hull, "none", **edge),
        lettering("KICKABOUT", 2, 5, 14, fade(RED)),
    )


def balloon(colour: str, fade: Fade) -> str:
    envelope = "M-8 30C-44 0-28-34 0-34C28-34 44 0 8 30Z"
    return group(
        *(line([(x * 1.4, 30), (x, 40)], fade("#6b3f2e"), 1) for x in (-5, 5)),
        rect(-6.5, 39, 13, 9, fade("#b5713f"), 2),
        path(envelope, fade(colour)),
        path("M-5 30C-26 0-18-34 0-34C18-34 26 0 5 30Z", fade(CREAM)),
        ellipse(0, -2, 7.5, 32, fade(colour)),
        path(envelope, "none", **outline(fade("#5d6399"), 1.5)),
    )


def birds(colour: str) -> str:
    return "".join(
        stroke(f"M{x} {y}q5-6 9 1q4-7 9-1", colour, 1.8) for x, y in ((0, 0), (26, -12), (40, 8))
    )


def stars(box: Box, count: int, colours: tuple[str, ...]) -> str:
    random = Random("stars")
    parts = []
    for index in range(count):
        x, y = random.uniform(box.x, box.right), random.uniform(box.y, box.bottom)
        colour = random.choice(colours)
        if index % 8:
            parts.append(circle(x, y, random.uniform(0.7, 1.7), colour))
        else:
            parts.append(sparkle(x, y, random.uniform(4, 8), colour))
    return group(*parts)
