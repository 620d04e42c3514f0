"""The inside of the pinball machine, in stage coordinates."""

import math

from palette import CREAM, INK, MIST, ORANGE, PINK, RED, SLATE, TEAL, VIOLET, YELLOW, shade, tint

from .calm import Calm
from .field import Stage
from .shapes import (
    Point, at, centred_steps, circle, clipped, gradient, group, lettering, line, mirrored, outline, path,
    polygon, rect, sparkle, steps, stroke,
)

CABINET = "#2a1b4d"
PLAYFIELD = "#80608f"
MAGENTA = "#ff5fb0"
CYAN = "#4fe8e0"
BARRIER_TOP = -40
BULB_FRAMES = 3
CALM = Calm("#7a5e8c", 0.3, 0.27)
EDGE = outline(INK, 3)


def arch(stage: Stage, degrees: float, inset: float = 0) -> Point:
    """The rail round the top of the playfield, from 0 degrees on the right to 180 on the left."""
    angle = math.radians(degrees)
    spring = -250
    return (stage.edge + 30 - inset) * math.cos(angle), \
        spring + (stage.top + 16 + inset - spring) * math.sin(angle)


def _rail(stage: Stage, inset: float) -> list[Point]:
    curve = [arch(stage, degrees, inset) for degrees in steps(0, 180, 2)]
    return [(curve[0][0], 4), *curve, (curve[-1][0], 4)]


def machine(stage: Stage) -> str:
    return group(
        _cabinet(stage),
        clipped(polygon(_rail(stage, 0), INK), _playfield(stage)),
        line(_rail(stage, 22), INK, 30, opacity=0.2),
        line(_rail(stage, 0), INK, 46), line(_rail(stage, 0), "#55308a", 38),
        _neon(_rail(stage, -19), MAGENTA), _neon(_rail(stage, 19), CYAN),
        *(at(side * (stage.edge - 88), stage.top + 56, _sign(words, colour), scale=0.86, turn=side * 19)
          for side, words, colour in ((-1, "TILT!", CYAN), (1, "BONUS", MAGENTA))),
    )


def _neon(points: list[Point], colour: str) -> str:
    return line(points, colour, 15, opacity=0.2) + line(points, colour, 5.5) \
        + line(points, tint(colour, 0.6), 1.6)


def _cabinet(stage: Stage) -> str:
    grid = [
        *(line([(x, stage.sky.y), (x, 0)], "#3d2870", 2) for x in centred_steps(stage.reach, 44)),
        *(stage.band(y, 2, "#3d2870") for y in steps(stage.sky.y, 0, 44)),
    ]
    stars = [
        sparkle(x, stage.top - 60 - index * 53 % 130, 9 + index % 3 * 5, (MAGENTA, CYAN, VIOLET)[index % 3])
        for index, x in enumerate(centred_steps(stage.reach, 110)) if abs(x) > 260
    ]
    # Only a tall window shows the machine's name.
    title = at(0, stage.top - 96, _sign("PINBALL", MAGENTA), scale=2.2)
    return group(rect(*stage.sky, CABINET), *grid, *stars, title)


def _sign(words: str, colour: str) -> str:
    half = len(words) * 12 + 18
    return group(
        rect(-half, -28, 2 * half, 56, INK, 16, stroke=colour, stroke_width=13, stroke_opacity=0.22),
        rect(-half, -28, 2 * half, 56, "none", 16, **outline(colour, 3.5)),
        lettering(words, 0, 11, 29, shade(colour, 0.55), 0.32),
        lettering(words, 0, 11, 29, tint(colour, 0.4), 0.08),
    )


def _playfield(stage: Stage) -> str:
    def towards(degrees: float) -> Point:
        return 1400 * math.cos(math.radians(degrees)), -60 - 1400 * math.sin(math.radians(degrees))

    rays = [polygon([(0, -60), towards(a - 3.75), towards(a + 3.75)], MAGENTA, opacity=0.08)
            for a in steps(0, 180, 15)]
    return group(
        gradient(stage.sky, [(stage.top, "#452a80"), (-330, "#6f5090"), (-170, PLAYFIELD)]),
        *rays,
        CALM.over(
            _dial(),
            mirrored(
                _ramp(stage),
                *(at(x, y, _arrow(colour), turn=turn) for x, y, turn, colour in (
                    (176, -196, 46, TEAL), (202, -221, 46, ORANGE), (228, -246, 46, PINK))),
                *(at(stage.edge - x, 0, _upright(colour), scale=size) for x, colour, size in (
                    (150, TEAL, 1), (238, RED, 0.94), (322, VIOLET, 0.88))),
            ),
        ),
        mirrored(*(at(x, stage.top + 104 + x * x / 900, _star(size, size / 2, 5, colour), turn=x // 9)
                   for x, size, colour in (
                       (128, 21, "#5f86b8"), (180, 17, "#a858a8"), (224, 13, "#a86c88")))),
    )


def _dial() -> str:
    """The ring of bonus lamps, over a pair of flippers."""
    colours = (PINK, TEAL, ORANGE)
    lamps = [at(0, 0, rect(-11, -137, 22, 30, colours[index % 3], 7, **EDGE), turn=turn)
             for index, turn in enumerate(steps(0, 345, 15))]
    flipper = "M0-26L-128-11A11 11 0 0 0-128 11L0 26A26 26 0 0 0 0-26Z"
    return group(
        at(0, -160, circle(0, 0, 150, SLATE, **EDGE), *lamps, circle(0, 0, 94, VIOLET, **EDGE),
           _star(84, 38, 5, ORANGE), _star(50, 23, 5, PINK)),
        mirrored(at(196, -128, path(flipper, MIST, **outline(INK, 15)),
                    path(flipper, MIST, **outline(RED, 9)), circle(0, 0, 10, SLATE, **EDGE), turn=-16)),
    )


def _star(outer: float, inner: float, points: int, colour: str) -> str:
    corners = [
        (radius * math.sin(index * math.pi / points), -radius * math.cos(index * math.pi / points))
        for index, radius in enumerate((outer, inner) * points)
    ]
    return polygon(corners, colour)


def _ramp(stage: Stage) -> str:
    """A wire ramp, which passes behind the uprights."""
    x = stage.edge
    course = f"M{x - 390:.0f} 0C{x - 390:.0f} -250 {x - 110:.0f} -170 {x - 110:.0f} -310" \
        f"C{x - 110:.0f} -420 {x - 270:.0f} -470 {x - 380:.0f} {stage.top + 10:.0f}"
    return group(
        stroke(course, INK, 44), stroke(course, TEAL, 38), stroke(course, shade(TEAL, 0.55), 26),
        stroke(course, TEAL, 26, stroke_dasharray="4 22", stroke_linecap="butt"),
    )


def _arrow(colour: str) -> str:
    return path("M0-20L20 14L0 6L-20 14Z", colour, **EDGE)


def _upright(colour: str) -> str:
    """An arcade cabinet, with a spare life on its screen."""
    sprite = (".##.##.", "#######", "#######", ".#####.", "..###..", "...#...")
    pixels = [rect(column * 5 - 17.5, row * 5 - 141, 5.2, 5.2, tint(colour, 0.4))
              for row, cells in enumerate(sprite) for column, cell in enumerate(cells) if cell == "#"]
    return group(
        rect(-36, -176, 72, 180, colour, 4, **EDGE), rect(-40, -188, 80, 26, tint(colour), 6, **EDGE),
        *(sparkle(x, -175, 8, RED if x else VIOLET) for x in (-20, 0, 20)),
        rect(-28, -153, 56, 54, INK, 8), *pixels,
        polygon([(-36, -92), (36, -92), (42, -74), (-42, -74)], shade(colour), **EDGE),
        stroke("M-18-82v-12", INK, 3), circle(-18, -96, 5, RED),
        *(circle(x, -83, 4, YELLOW) for x in (8, 22)),
    )


def socket(radius: float) -> str:
    """The decal that a bumper is mounted on."""
    return group(_star(radius * 1.75, radius * 1.25, 12, MAGENTA), opacity=0.3) \
        + circle(0, 0, radius * 1.14, CABINET, opacity=0.4)


def bulb(frame: int) -> str:
    if frame:
        return circle(0, 0, 6, ("#c2609a", "#7a48a0")[frame - 1], **outline(INK, 2))
    return circle(0, 0, 12, ORANGE, opacity=0.35) + circle(0, 0, 6.5, "#ffb870")


def barrier(stage: Stage) -> str:
    adverts = (("KICKABOUT", TEAL), ("EXTRA BALL", PINK), ("JACKPOT", ORANGE), ("FREE PLAY", MIST))
    parts = [stage.band(BARRIER_TOP, -BARRIER_TOP, SLATE)]
    for x in centred_steps(stage.reach, 220):
        words, colour = adverts[round(x / 220) % len(adverts)]
        parts.append(at(
            x, BARRIER_TOP, rect(-92, 10, 184, 25, INK, 12, **outline(colour, 2)),
            lettering(words, 0, 29, 16, colour), sparkle(110, 22, 9, CREAM),
        ))
    return CALM.over(*parts, stage.band(BARRIER_TOP, 7, INK), stage.band(BARRIER_TOP, 5, PINK))
