"""The ground in perspective: stripes and markings, in map coordinates."""

import math
from collections.abc import Iterable

from palette import INK

from .field import GOAL_WIDTH, GROUND_DEPTH, Field
from .shapes import Point, ellipse, line, polygon, rect, steps

# Depths are in pixels below the players' feet.
FAR_EDGE = -GROUND_DEPTH
NEAR_EDGE = 92
FAR_TOUCHLINE = -48
NEAR_TOUCHLINE = 74
# How far the goal line leans sideways for each pixel of depth. It is the same on every map, so
# that one picture of a goal fits them all.
GOAL_LINE_LEAN = 0.56


def project(field: Field, x: float, depth: float) -> Point:
    """Where the ground at `x` on the floor line appears at another depth."""
    centre = field.width / 2
    spread = 1 + depth * GOAL_LINE_LEAN / (centre - GOAL_WIDTH)
    return centre + (x - centre) * spread, field.floor + depth


def patch(
    field: Field, left: float, right: float, far: float = FAR_EDGE, near: float = NEAR_EDGE
) -> list[Point]:
    corners = [(left, far), (right, far), (right, near), (left, near)]
    return [project(field, x, depth) for x, depth in corners]


def band(field: Field, far: float, near: float, colour: str, opacity: float = 1) -> str:
    canvas = field.canvas
    return rect(canvas.x, field.floor + far, canvas.width, near - far, colour, opacity=opacity)


def stripe_edges(field: Field) -> list[float]:
    """Evenly spaced, falling on both goal lines and the halfway line, and out to the bleed."""
    half = field.width / 2 - GOAL_WIDTH
    width = half / round(half / 90)
    return steps(GOAL_WIDTH - 6 * width, field.width - GOAL_WIDTH + 6 * width, width)


def stripes(field: Field, colour: str, far: float = FAR_EDGE, near: float = NEAR_EDGE) -> str:
    edges = stripe_edges(field)
    return "".join(
        polygon(patch(field, left, right, far, near), colour)
        for left, right in zip(edges[::2], edges[1::2])
    )


def playing_area(field: Field) -> list[Point]:
    return patch(field, GOAL_WIDTH, field.width - GOAL_WIDTH, FAR_TOUCHLINE, NEAR_TOUCHLINE)


def penalty_areas(field: Field) -> list[list[Point]]:
    return _at_both_ends(field, patch(field, GOAL_WIDTH, _penalty_line(field), -34, 48))


def centre_circle(field: Field) -> list[Point]:
    return _arc(field, field.width / 2, field.width * 0.1, 33, steps(0, 360, 5))


def markings(field: Field, colour: str, width: float = 4) -> str:
    centre, penalty_line = field.width / 2, _penalty_line(field)
    goal_areas = _at_both_ends(field, patch(field, GOAL_WIDTH, GOAL_WIDTH + 66, -24, 28))
    closed = [playing_area(field), centre_circle(field), *penalty_areas(field), *goal_areas]
    arcs = _at_both_ends(field, _arc(field, penalty_line, 48, 21, steps(-90, 90, 10)))
    halfway = [project(field, centre, FAR_TOUCHLINE), project(field, centre, NEAR_TOUCHLINE)]
    spots = (penalty_line - 48, centre, field.width - penalty_line + 48)
    return "".join([
        *(polygon(points, "none", stroke=colour, stroke_width=width) for points in closed),
        *(line(points, colour, width) for points in (halfway, *arcs)),
        *(ellipse(x, field.floor + 2, 9, 3.5, colour) for x in spots),
    ])


def edge_shadows(field: Field) -> str:
    """The barrier's shadow, and a darker foreground that leads the eye up to the players."""
    return band(field, FAR_EDGE, FAR_EDGE + 9, INK, 0.2) + band(field, 82, NEAR_EDGE, INK, 0.12)


def _penalty_line(field: Field) -> float:
    return GOAL_WIDTH + field.width * 0.14


def _at_both_ends(field: Field, points: list[Point]) -> list[list[Point]]:
    return [points, [(field.width - x, y) for x, y in points]]


def _arc(field: Field, x: float, rx: float, ry: float, degrees: Iterable[float]) -> list[Point]:
    angles = map(math.radians, degrees)
    return [project(field, x + rx * math.cos(a), 4 + ry * math.sin(a)) for a in angles]
