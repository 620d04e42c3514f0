"""A swallow-tailed cape that ripples, in each country's colours."""

from footballers.cel import heading, line, polygon, solid, xy
from footballers.poses import wave
from palette import BLUE, GREEN, LIME, ORANGE, PINK, RED, SKY, TEAL, WHITE, YELLOW, mix, shade

LENGTH = 60
STEPS = 14

# Cloth and hem. All are bright, because the castle is dark.
COLOURS = {
    "argentina": (SKY, WHITE),
    "brazil": (YELLOW, GREEN),
    "england": (RED, WHITE),
    "france": (BLUE, RED),
    "germany": (mix(RED, ORANGE, 0.2), YELLOW),
    "italy": (mix(BLUE, TEAL, 0.45), WHITE),
    "japan": (PINK, WHITE),
    "mexico": (GREEN, RED),
    "netherlands": (ORANGE, WHITE),
    "nigeria": (LIME, WHITE),
}


def _seam(root: complex, trail: float, ripple: float, phase: float) -> list[complex]:
    points = [root]
    for step in range(STEPS):
        share = step / STEPS
        turn = trail + ripple * (0.3 + share) * wave(phase - share * 1.2)
        points.append(points[-1] + LENGTH / STEPS * heading(turn))
    return points


def _through(points: list[complex]) -> str:
    return "M" + "L".join(map(xy, points))


def cape(country_id: str, neck: complex, trail: float, ripple: float, phase: float) -> str:
    """Streams from `neck` towards `trail` degrees, bent by up to `ripple` degrees."""
    cloth, hem = COLOURS[country_id]
    top = _seam(neck - 4 - 4j, trail + 15, ripple, phase)
    middle = _seam(neck - 2, trail - 1, ripple, phase - 0.08)
    bottom = _seam(neck + 5j, trail - 17, ripple, phase - 0.16)[:-2]
    tails = [top[-1], middle[-4], bottom[-1]]
    underside = line(_through(bottom), 13, shade(cloth, 0.22))
    fold = line(_through(middle[4:-5]), 2, shade(cloth, 0.35))
    shape = polygon(top + tails[1:2] + bottom[::-1])
    return solid(shape, cloth, underside, fold, line(_through(tails), 9, hem), light=-2j)
