"""Outlined, cel-shaded shapes. Points are complex numbers and angles are degrees clockwise."""

import cmath
import hashlib
import math

from palette import INK, shade
from svg import Value, element

# Outlines are stroked beneath their fill, so half of each width shows.
INNER_OUTLINE = 3.8
OUTER_OUTLINE = 6.6
TOWARDS_LIGHT = 2.5 - 3j


def xy(point: complex) -> str:
    return f"{point.real:.2f},{point.imag:.2f}"


def heading(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def angle_of(direction: complex) -> float:
    return math.degrees(cmath.phase(direction))


def oval(centre: complex, half_width: float, half_height: float | None = None) -> str:
    radii = f"{half_width:.2f},{half_height or half_width:.2f}"
    left, right = xy(centre - half_width), xy(centre + half_width)
    return f"M{left}A{radii} 0 1 1 {right}A{radii} 0 1 1 {left}Z"


def polygon(points: list[complex]) -> str:
    return "M" + "L".join(map(xy, points)) + "Z"


def placed(drawing: str, at: complex = 0j, turn: float = 0, scale: float = 1) -> str:
    transform = f"translate({xy(at)}) rotate({turn:.2f}) scale({scale:.3f})"
    return element("g", drawing, transform=transform)


def pivoted(drawing: str, pivot: complex, turn: float) -> str:
    return element("g", drawing, transform=f"rotate({turn:.2f} {xy(pivot)})")


def flat(path: str, colour: str, **attributes: Value) -> str:
    return element("path", d=path, fill=colour, **attributes)


def line(path: str, width: float = 2, colour: str = INK, **attributes: Value) -> str:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width, **attributes)


def clipped(path: str, *drawings: str) -> str:
    # Named after the path, so that equal names always mean equal clips.
    name = "clip" + hashlib.sha256(path.encode()).hexdigest()[:12]
    clip = element("clipPath", element("path", d=path), id=name)
    return clip + element("g", *drawings, clip_path=f"url(#{name})")


def outline(path: str) -> str:
    """Ink as wide as the enclosing `inked` asks for."""
    return element("path", d=path, fill=INK, stroke=INK)


def solid(
    path: str, colour: str, *markings: str, shadow: str = "", light: complex = TOWARDS_LIGHT
) -> str:
    """An outlined shape with `markings` on it and a crescent of shadow away from the light."""
    lit = placed(flat(path, colour), light)
    return outline(path) + flat(path, shadow or shade(colour, 0.22)) + clipped(path, lit, *markings)


def trinket(path: str, colour: str, width: float = 1.5) -> str:
    """A shape too small for shading or a full outline."""
    return line(path, width * 2) + flat(path, colour)


def edged(path: str, width: float, colour: str, ink: float = 3) -> str:
    """A line with an outline."""
    return line(path, width + 2 * ink) + line(path, width, colour)


def inked(drawing: str) -> str:
    """`drawing` twice over, which leaves its silhouette heavier than the lines inside it."""
    widths = (OUTER_OUTLINE, INNER_OUTLINE)
    return "".join(element("g", drawing, stroke_width=width) for width in widths)


def star(centre: complex, outer: float, inner: float, points: int) -> str:
    radii = [outer, inner] * points
    step = 180 / points
    return polygon([centre + radius * heading(step * i - 90) for i, radius in enumerate(radii)])
