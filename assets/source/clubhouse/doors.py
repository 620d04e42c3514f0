"""The doorways. Each stands on the origin, and stays below its label, 150 px up."""

from random import Random

from arenas.shapes import (
    at, circle, clipped, ellipse, group, lettering, mirrored, outline, path, polygon, rect, steps,
    stroke,
)
from castle.furnishings import flame, football
from castle.landmarks import EDGE, arch, doorway
from palette import (
    BLUE, CREAM, GREEN, INK, LIME, MIST, NAVY, NIGHT, ORANGE, PINK, RED, SKY, SLATE, TEAL, VIOLET,
    WHITE, WOOD, YELLOW, shade, tint,
)

BRIGHTS = (RED, YELLOW, SKY, LIME, ORANGE, VIOLET)


def _pitch(sky: str) -> str:
    return group(
        rect(-90, -150, 180, 150, sky), rect(-90, -48, 180, 48, GREEN),
        *(rect(-90, y, 180, 9, tint(GREEN, 0.18)) for y in (-42, -22)),
        ellipse(0, -24, 34, 11, "none", **outline(WHITE, 2.5)), stroke("M0-48V0", WHITE, 2.5),
    )


def _goal(sign: str, stripes: str) -> str:
    opening = rect(-58, -124, 116, 124, INK)
    net = "".join(f"M{x}-124l76 76M{x}-48l76-76" for x in steps(-140, 60, 19))
    posts = "M-60-6V-126H60V-6"
    return group(
        clipped(opening, _pitch(SKY), stroke(net, WHITE, 1.5, opacity=0.6)),
        lettering(sign, 0, -68, 36, NAVY, 0.32), lettering(sign, 0, -68, 36, WHITE, 0.1),
        stroke(posts, INK, 21), stroke(posts, WHITE, 13),
        stroke(posts, stripes, 13, stroke_dasharray="20 20", stroke_linecap="butt"),
        at(0, -24, football(13, WHITE, INK)),
    )


def duel() -> str:
    return _goal("1v1", RED)


def doubles() -> str:
    return _goal("2v2", VIOLET)


def match() -> str:
    """The players' tunnel, with a full stadium beyond."""
    random = Random("crowd")
    opening = "M-62 0V-92Q-62-120-34-120H34Q62-120 62-92V0Z"
    frame = "M-82 0V-96Q-82-138-40-138H40Q82-138 82-96V0Z"
    crowd = [
        circle(x + y % 8, y, 4, tint(random.choice(BRIGHTS), 0.1))
        for y in (-72, -63, -54) for x in steps(-68, 62, 9)
    ]
    bulbs = mirrored(*(circle(x, y, 4.5, YELLOW) for x, y in
                       ((72, -18), (72, -46), (72, -74), (70, -104), (48, -127), (16, -129))))
    return group(
        path(frame, BLUE, **EDGE), bulbs,
        clipped(path(opening, INK), _pitch(NAVY), rect(-70, -78, 140, 30, NIGHT), *crowd),
        lettering("4v4", 0, -80, 36, INK, 0.32), lettering("4v4", 0, -80, 36, YELLOW, 0.1),
        path(opening, "none", **EDGE),
    )


def castle() -> str:
    opening = path(arch(46, 118), NIGHT, **EDGE)
    turret = group(
        path("M58 0V-104H53V-132H64V-122H73V-132H83V-122H92V-132H101V-104H96V0Z", MIST, **EDGE),
        stroke("M60-104H94M60-30H94M77-30V-4M60-50h12M84-90h10", SLATE, 2),
        path("M71-56H83L80-42H74Z", SLATE, **outline(INK, 2.5)), at(77, -56, flame(1), scale=0.7),
    )
    return group(
        doorway(66, 138, tint(MIST, 0.3)), opening,
        clipped(
            opening, circle(0, -30, 50, "#5a4590"), circle(0, -26, 32, "#8a5c9c"),
            *(rect(-w, y, 2 * w, 11, tint(SLATE, 0.1 + w / 200), 2, **outline(NIGHT, 2))
              for w, y in ((26, -33), (36, -22), (46, -11))),
            polygon([(-10, -33), (10, -33), (24, 0), (-24, 0)], RED),
            stroke("M-30-120v42M-10-120v42M10-120v42M30-120v42M-46-102H46M-46-88H46", WOOD, 5),
        ),
        path(arch(46, 118), "none", **EDGE), mirrored(turret),
    )


def _ball(x: float, y: float, radius: float, colour: str) -> str:
    return circle(x, y, radius, colour, **outline(INK, 2.5)) + circle(
        x - radius * 0.3, y - radius * 0.35, radius * 0.25, WHITE, opacity=0.75
    )


def ball_pit() -> str:
    random = Random("balls")
    bow = "M-62-10V-64a62 62 0 0 1 124 0V-10"
    balls = [
        _ball(x + random.uniform(-4, 4), y + random.uniform(-4, 4), 11, random.choice(BRIGHTS))
        for y in (-44, -28, -12) for x in steps(-54 + y % 20, 60, 20)
    ]
    return group(
        clipped(path(arch(62, 126), INK), rect(-70, -130, 140, 130, "#c4e8fb"), *balls,
                _ball(-18, -86, 9, RED), _ball(20, -74, 10, YELLOW)),
        stroke(bow, INK, 30), stroke(bow, PINK, 22),
        stroke(bow, YELLOW, 22, stroke_dasharray="27.5 27.5", stroke_linecap="butt"),
        at(-3, -4, stroke(bow, WHITE, 4, opacity=0.5)),
    )


def mat(colour: str) -> str:
    """Lies on the floor in front of a door."""
    return group(
        rect(-58, -6, 116, 62, colour, 10, **outline(shade(colour, 0.4), 3)),
        rect(-50, -6, 100, 54, "none", 6, **outline(tint(colour, 0.4), 2)),
        stroke("M-16 34L0 20L16 34", CREAM, 7),
    )


STYLES = ((duel, GREEN), (doubles, VIOLET), (match, BLUE), (castle, RED), (ball_pit, TEAL))
