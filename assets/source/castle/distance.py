"""What is seen beyond the walls."""

import math

from arenas.shapes import at, circle, group, halo, path, polygon, rect, steps
from palette import CREAM, YELLOW, mix, shade, tint

from .landmarks import arch

RANGE_WIDTH = 768
RANGE_DEPTH = 130  # How far a range reaches below its origin.


def _ridge(x: float, height: float, swell: float, phase: float) -> float:
    turn = x / RANGE_WIDTH * math.tau
    return -height - swell * (math.sin(turn + phase) + 0.5 * math.sin(2 * turn + 3 * phase))


def _hill(colour: str, height: float, swell: float, phase: float) -> str:
    crest = [(x, _ridge(x, height, swell, phase)) for x in steps(-8, RANGE_WIDTH + 8, 8)]
    return polygon([*crest, (RANGE_WIDTH + 8, RANGE_DEPTH), (-8, RANGE_DEPTH)], colour)


def _far_castle(colour: str, roof: str) -> str:
    towers = [
        rect(x - 11, -height, 22, height + 30, colour)
        + polygon([(x - 16, -height), (x, -height - 34), (x + 16, -height)], roof)
        + at(x, 24 - height, path(arch(3.5, 13), tint(YELLOW, 0.5)))
        for x, height in ((-44, 52), (-8, 96), (16, 70), (46, 46))
    ]
    return group(rect(-44, -30, 90, 60, colour), *towers)


def hills(land: str, air: str) -> str:
    """Repeats sideways."""
    far, middle, near = (mix(land, air, share) for share in (0.75, 0.55, 0.35))
    peaks = [
        polygon([(x - height, 0), (x, -height), (x + height, 0)], far)
        + at(x, -height, path("M0 0L44 44L20 36L4 54L-14 36L-44 44Z", tint(far, 0.4)))
        for shift in (-RANGE_WIDTH, 0, RANGE_WIDTH)
        for x, height in ((shift + 120, 270), (shift + 330, 210), (shift + 640, 230))
    ]
    firs = [
        at(x, _ridge(x, 20, 20, 4) + 8, path("M0-52L13-28H7L19 0H-19L-7-28H-13Z", near))
        for x in (60, 92, 130, 330, 362, 610, 648, 680)
    ]
    castle = _far_castle(shade(middle, 0.06), shade(middle, 0.2))
    return group(
        *peaks, at(480, _ridge(480, 90, 24, 3.6), castle), _hill(middle, 90, 24, 3.6), *firs,
        _hill(near, 20, 20, 4),
    )


def moon() -> str:
    craters = ((-26, -20, 15), (24, 12, 20), (-16, 36, 9), (22, -38, 8))
    return group(
        halo(0, 0, 150, CREAM, 0.07), circle(0, 0, 70, CREAM),
        *(circle(*crater, "#ece0d4") for crater in craters),
    )


def sun() -> str:
    return halo(0, 0, 120, CREAM, 0.2) + circle(0, 0, 50, tint(YELLOW, 0.55))
