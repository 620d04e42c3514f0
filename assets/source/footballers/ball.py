"""The ball, 128 square: a truncated icosahedron blown up to a sphere."""

import math
from itertools import permutations

from palette import INK, NIGHT, SLATE, WHITE

from .cel import clipped, flat, heading, line, oval, placed, polygon, xy

Vector = tuple[float, ...]

SIZE = 128
CENTRE = 64 + 64j
RADIUS = 56.5
EDGE_STEPS = 6
PATCH = 0.29  # a real ball's is a third, which looks too dark when small


def _icosahedron() -> list[Vector]:
    """Corners on the unit sphere, with one facing the viewer so that the ball spins true."""
    corners: list[Vector] = [(0, 0, 1), (0, 0, -1)]
    for index in range(10):
        around = heading(36 * index - 90) * 2 / math.sqrt(5)
        corners.append((around.real, around.imag, (-1) ** index / math.sqrt(5)))
    return corners


def _towards(start: Vector, stop: Vector, share: float) -> Vector:
    return tuple(a + (b - a) * share for a, b in zip(start, stop))


def _arc(start: Vector, stop: Vector) -> list[complex]:
    """An edge as seen on the ball. What lies round the back falls outside the outline."""
    points = []
    for step in range(EDGE_STEPS + 1):
        x, y, z = _towards(start, stop, step / EDGE_STEPS)
        tilt = math.atan2(math.hypot(x, y), z)
        # Flatter than a true view, which would squeeze the outer patches into slivers.
        reach = RADIUS * 1.5 * math.sin(tilt * 0.6)
        points.append(CENTRE + reach * complex(x, y) / math.hypot(x, y))
    return points


def ball() -> str:
    corners = _icosahedron()
    edges = [(a, b) for a, b in permutations(corners, 2) if math.dist(a, b) < 1.1 and a[2] > 0]
    panels = ""
    for a, b in edges:
        seam = _arc(_towards(a, b, PATCH), _towards(a, b, 1 - PATCH))
        panels += line("M" + "L".join(map(xy, seam)), 3.4, SLATE)
    for corner in (corner for corner in corners if corner[2] > 0):
        ring = [_towards(a, b, PATCH) for a, b in edges if a == corner]
        ring.sort(key=lambda point: math.atan2(point[1] - corner[1], point[0] - corner[0]))
        patch = polygon([at for a, b in zip(ring, ring[1:] + ring[:1]) for at in _arc(a, b)])
        panels += line(patch, 3.4) + flat(patch, NIGHT)
    leather = oval(CENTRE, RADIUS)
    return flat(oval(CENTRE, SIZE / 2 - 0.2), INK) + flat(leather, WHITE) + clipped(leather, panels)


def shine() -> str:
    leather = oval(CENTRE, RADIUS + 1)
    crescents = (
        flat(leather + oval(CENTRE - shift, RADIUS + 3), NIGHT, fill_rule="evenodd", opacity=0.24)
        for shift in (15 + 19j, 7 + 10j)
    )
    gloss = placed(flat(oval(0j, 19, 9), WHITE, opacity=0.6), 37 + 32j, -40)
    return clipped(leather, *crescents, gloss)
