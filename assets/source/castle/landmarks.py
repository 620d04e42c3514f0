"""What a racer looks out for: doors, flags and signs. Each stands on the origin."""

import math

from arenas.shapes import (
    at, circle, clipped, group, halo, mirrored, outline, path, polygon, rect, sparkle, steps,
    stroke,
)
from palette import CREAM, INK, MIST, ORANGE, RED, WHITE, YELLOW, mix, shade, tint

EDGE = outline(INK, 4)
CROWN = "M-20 12L-24-12L-11-2L0-18L11-2L24-12L20 12Z"


def arch(half_width: float, height: float) -> str:
    return (
        f"M{-half_width} 0V{half_width - height}"
        f"a{half_width} {half_width} 0 0 1 {2 * half_width} 0V0Z"
    )


def doorway(half_width: float, height: float, colour: str) -> str:
    """An arch of cut stones."""
    centre = half_width - height
    joint = stroke(f"M0 0V{-half_width}", shade(colour, 0.35), 2.5)
    return group(
        path(arch(half_width, height), colour),
        *(at(0, centre, joint, turn=turn) for turn in steps(-75, 75, 30)),
        *(stroke(f"M{-half_width} {y}H{half_width}", shade(colour, 0.35), 2.5)
          for y in steps(centre + 10, -12, 24)),
        path(arch(half_width, height), "none", **EDGE),
    )


def golden_door(frame: int) -> str:
    leaf = path(arch(42, 122), YELLOW, **EDGE)
    spots = ((-66, -120), (62, -136), (72, -62), (-26, -84), (-72, -40))
    glints = [
        sparkle(x, y, (5, 10, 14, 9)[(frame + index) % 4], WHITE)
        for index, (x, y) in enumerate(spots)
    ]
    return group(
        clipped(rect(-110, -190, 220, 190, INK), halo(0, -76, 104, YELLOW, 0.17)),
        doorway(58, 138, CREAM), leaf,
        clipped(leaf, path("M-44-30L44-104v22L-44-8Z", tint(YELLOW, 0.5)),
                path(arch(42, 122), "none", **outline(ORANGE, 14))),
        path(arch(42, 122), "none", **EDGE), stroke("M0-122V0", INK, 3),
        mirrored(circle(12, -52, 6, "none", **outline(shade(ORANGE, 0.4), 3.5)),
                 *(circle(27, y, 3, ORANGE) for y in (-22, -52, -82))),
        at(0, -146, path(CROWN, YELLOW, **EDGE), circle(0, 3, 4.5, RED)), *glints,
    )


def emblem(corners: int, colour: str) -> str:
    """Pairs a door with its arrival for those who can't tell the colours apart."""
    turns = [index * math.tau / corners for index in range(corners)]
    points = [(13 * math.sin(turn), -13 * math.cos(turn)) for turn in turns]
    return polygon(points, colour, **outline(INK, 3))


def magic_door(colour: str, corners: int, frame: int) -> str:
    opening = path(arch(33, 104), shade(colour, 0.2), **EDGE)
    ripples = [
        circle(0, -52, radius + frame * 7, tint(colour, 0.45) if index % 2 else colour)
        for index, radius in enumerate((56, 42, 28, 14, 0)) if radius + frame
    ]
    return group(
        clipped(rect(-90, -160, 180, 160, INK), halo(0, -60, 84, colour, 0.14)),
        doorway(47, 118, tint(colour, 0.7)), opening,
        clipped(opening, *ripples, circle(0, -52, max(frame * 7 - 14, 0), tint(colour, 0.45))),
        sparkle(0, -52, 13, WHITE), path(arch(33, 104), "none", **EDGE),
        at(0, -117, emblem(corners, colour)),
    )


def arrival_arch(colour: str, corners: int) -> str:
    """Faint and barred, since nobody can go back through it."""
    opening = path(arch(31, 100), shade(colour, 0.65))
    bars = stroke("M-16 0V-100M0 0V-100M16 0V-100M-31-30H31M-31-64H31", shade(colour, 0.4), 4)
    return group(
        path(arch(42, 111), mix(colour, "#6a5c9c", 0.6)), opening, clipped(opening, bars),
        at(0, -108, emblem(corners, colour), scale=0.8),
    )


def flutter(frame: int, length: float, height: float, taper: float = 0) -> str:
    """Path commands for cloth that flies to the right of the origin."""
    def edge(share: float, side: int) -> str:
        wave = 6 * share * math.sin((share - frame / 4) * math.tau)
        return f"{share * length:.1f} {wave + side * height / 2 * (1 - taper * share):.1f}"

    shares = steps(0, 1, 0.1)
    return "M" + "L".join(edge(share, side) for side in (-1, 1) for share in shares[::-side]) + "Z"


def checkpoint_flag(frame: int) -> str:
    cloth = flutter(frame, 60, 42)
    return group(
        at(3, -98, path(cloth, "#3fdc7a", **EDGE), stroke("M17 0l8 8l15-16", WHITE, 6)),
        rect(-4, -124, 8, 120, CREAM, 3, **outline(INK, 3.5)),
        circle(0, -128, 8, YELLOW, **outline(INK, 3.5)),
        path("M-17 0q0-15 17-15t17 15Z", MIST, **EDGE),
    )


def arrow(turn: float) -> str:
    """Painted on the wall, in the middle of its cell."""
    shape = path("M-21-8H1V-19L23 0L1 19V8H-21Z", CREAM, **outline(CREAM, 4))
    return group(at(0, -32, shape, turn=turn), opacity=0.7)
