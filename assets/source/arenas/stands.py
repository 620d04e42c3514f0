"""The stadium's building, in stage coordinates."""

from random import Random

from palette import (
    BLUE, CREAM, GREEN, MIST, NAVY, NIGHT, ORANGE, PINK, RED, SKY, SLATE, TEAL, VIOLET, WHITE,
    YELLOW, mix, shade, tint,
)

from .calm import Calm
from .crowd import SKINS, haze
from .field import Stage
from .shapes import (
    Point, at, centred_steps, circle, clipped, group, halo, lettering, line, outline, path,
    polygon, rect, sparkle, steps, stroke,
)

SECTION = 180
BOARDS_TOP = -42
BALCONY_BOTTOM = -146
BALCONY_TOP = -170
BOXES_BOTTOM = -238
BOXES_TOP = -260
CONCRETE = "#b4c3ec"
EDGE = "#6a74b4"
# The stands are in the roof's shade, because nearly all play is seen against them.
SHADE = Calm("#6b748a", 0.32, 0.33)
EAVES = Calm("#7884a6", 0.42, 0.5)
BRIGHTS = (RED, BLUE, YELLOW, TEAL, ORANGE, VIOLET, PINK, GREEN)
ADVERTS = (
    ("KICKABOUT", BLUE, CREAM), ("FIZZOOP", RED, CREAM), ("PUNTZO", VIOLET, YELLOW),
    ("WOBLOO", ORANGE, CREAM), ("HOOFUP", "#189c9c", CREAM),
)


def roof_front(stage: Stage, x: float) -> float:
    """The roof rises towards the ends, as a bowl's does when seen from inside."""
    return -322 - 112 * (x / stage.edge) ** 2


def _roof_back(stage: Stage, x: float) -> float:
    return -280 - 72 * (x / stage.edge) ** 2


def building(stage: Stage) -> str:
    return group(
        _arch(stage),
        *(_floodlight(stage, side) for side in (-1, 1)),
        SHADE.over(_top_tier(stage)),
        EAVES.over(_roof(stage)),
        SHADE.over(
            _boxes(stage),
            _terrace(stage, BOXES_BOTTOM, BALCONY_BOTTOM, 7.5, "#6470b4"),
            _terrace(stage, BALCONY_BOTTOM, 0, 10, "#6878b8"),
        ),
    )


def _arch(stage: Stage) -> str:
    def point(share: float, lift: float) -> Point:
        return share * stage.edge * 0.56, -300 - (152 + lift) * (1 - share ** 2) - lift

    shares = steps(-1, 1, 0.04)
    steel = "#a8d4f4"
    return group(
        *(line([point(share, 0), (share * stage.edge * 0.4, -300)], steel, 1, opacity=0.7)
          for share in steps(-0.72, 0.72, 0.16)),
        line([point(share, 7 * (index % 2)) for index, share in enumerate(shares)], steel, 1.8),
        *(line([point(share, lift) for share in shares], steel, 3.6) for lift in (0, 7)),
    )


def _floodlight(stage: Stage, side: int) -> str:
    steel, edge = "#dbe6fb", "#7f93cf"
    lattice = [((4 + y / 16) * (-1) ** index, y) for index, y in enumerate(steps(20, 190, 14))]
    lamps = [
        circle(x, y, 8.5, "#ffe98f") + circle(x - 1, y - 1, 5.5, "#fffdf0")
        for x in steps(-40, 40, 20) for y in (-20, 0, 20)
    ]
    return at(
        side * stage.edge * 0.66, -478,
        halo(0, 0, 118, CREAM, 0.11),
        line(lattice, edge, 2.5),
        *(line([(way * 5, 20), (way * 16, 190)], colour, width)
          for colour, width in ((edge, 7), (steel, 3.5)) for way in (-1, 1)),
        at(0, 0, rect(-57, -36, 114, 72, steel, 11, **outline(edge, 2.5)),
           rect(-52, -31, 104, 62, "#8598d2", 8), *lamps, sparkle(side * 40, -21, 24, WHITE),
           turn=-side * 8),
    )


def _top_tier(stage: Stage) -> str:
    """So far off, and so deep in the roof's shade, that its crowd need not move."""
    random = Random("top tier")
    fade = haze("#707cc8", 0.68)
    xs = centred_steps(stage.reach, 20)
    wall = [*((x, _roof_back(stage, x) - 4) for x in xs), (xs[-1], -200), (xs[0], -200)]
    fans = []
    for row in reversed(range(16)):
        for seat in centred_steps(stage.reach, 10):
            x, y = seat + row % 2 * 5, BOXES_TOP - 7 - row * 10 + random.uniform(-1, 1)
            if y > _roof_back(stage, x) and 10 < (x + SECTION / 2) % SECTION < SECTION - 10:
                fans.append(rect(x - 4.5, y + 2, 9, 11, fade(random.choice(BRIGHTS)), 3.5))
                fans.append(circle(x, y, 3.6, fade(random.choice(SKINS))))
    pillars = [
        rect(x + SECTION / 2 - 4, -480, 8, 240, "#909cd8")
        for x in centred_steps(stage.reach, SECTION)
    ]
    shadow = line(wall[:-2], NIGHT, 34, opacity=0.15)
    return polygon(wall, "#6670ba") + clipped(polygon(wall, WHITE), *fans, *pillars, shadow)


def _roof(stage: Stage) -> str:
    panel = 45
    xs = centred_steps(stage.reach * 1.1, panel)
    front = [(x, roof_front(stage, x)) for x in xs]
    back = [(x * 0.9, _roof_back(stage, x * 0.9)) for x in xs]
    parts = []
    for index in range(len(xs) - 1):
        corners = [front[index], front[index + 1], back[index + 1], back[index]]
        parts.append(polygon(corners, "#93a2dc" if index % 2 else "#8695d4"))
    parts += [line(rib, "#6f7cc0", 2.5) for rib in zip(front, back)]
    purlin = [((fx + bx) / 2, fy * 0.4 + by * 0.6) for (fx, fy), (bx, by) in zip(front, back)]
    parts += [line(purlin, "#6f7cc0", 1.5), line(back, "#626bb4", 5)]
    for index, x in enumerate(centred_steps(stage.reach, 30)):
        left, right = roof_front(stage, x - 15), roof_front(stage, x + 15)
        scallop = f"M{x - 15} {left:.1f}v7C{x - 15} {left + 24:.1f} {x + 15} {right + 24:.1f} " \
            f"{x + 15} {right + 7:.1f}v-7Z"
        parts.append(path(scallop, "#f6eeea" if index % 2 else "#f0738a", **outline(EDGE, 1.5)))
    rim = [(x, y - 3) for x, y in front]
    return group(*parts, line(rim, EDGE, 14), line(rim, "#eaf1ff", 10))


def _boxes(stage: Stage) -> str:
    parts = [stage.band(BOXES_TOP, BOXES_BOTTOM - BOXES_TOP, "#97a6de"),
             stage.band(BOXES_TOP, 3, "#b9c6f0")]
    for x in centred_steps(stage.reach, 45):
        parts.append(rect(x - 19, BOXES_TOP + 6, 38, 12, "#639bdc", 3))
        parts.append(stroke(f"M{x - 10} {BOXES_TOP + 16}l6-8m1 8l6-8", "#93c4f0", 2))
    return group(*parts)


def _terrace(stage: Stage, top: float, bottom: float, step: float, colour: str) -> str:
    parts = [stage.band(top, bottom - top, colour)]
    parts += [stage.band(y, 2, shade(colour, 0.15)) for y in steps(top, bottom, 2 * step)]
    for middle in centred_steps(stage.reach, SECTION):
        x = middle + SECTION / 2
        parts.append(rect(x - 13, top, 26, bottom - top, mix(colour, CONCRETE, 0.6)))
        parts += [
            rect(x - 13, y, 26, step / 3, mix(colour, CONCRETE, 0.25))
            for y in steps(top, bottom - step, step)
        ]
        parts.append(rect(x - 12, top + 3, 24, step * 3, "#575ea8", 5, **outline("#97a6de", 2.5)))
    return group(*parts, stage.band(top, 10, NIGHT, 0.22))


def balcony(stage: Stage) -> str:
    """The wall in front of the upper crowd."""
    fade = haze(CONCRETE, 0.35)
    parts = [
        stage.band(BALCONY_TOP, BALCONY_BOTTOM - BALCONY_TOP, CONCRETE),
        stage.band(BALCONY_TOP, 4, tint(CONCRETE, 0.5)),
        stage.band(BALCONY_BOTTOM - 3, 3, EDGE),
    ]
    for index, x in enumerate(centred_steps(stage.reach, 15)):
        colour = fade(BRIGHTS[index % 5])
        y = BALCONY_TOP + 4
        parts.append(polygon([(x - 6.5, y), (x + 6.5, y), (x, y + 13)], colour))
    for x in centred_steps(stage.reach, 2 * SECTION):
        colour = fade(VIOLET if x == 0 else RED if x < 0 else BLUE)
        parts.append(rect(x - 52, BALCONY_TOP + 1, 104, 22, colour, 3, **outline(EDGE, 1.5)))
        parts += [
            sparkle(x + way * 28, BALCONY_TOP + 12, 7 if way else 9.5, fade(YELLOW))
            for way in (-1, 0, 1)
        ]
    return SHADE.over(*parts)


def advert_boards(stage: Stage) -> str:
    """Muted, because the players' shirts are always seen against them."""
    fade = haze("#7f93cf", 0.1)
    edge = mix(NAVY, SLATE, 0.5)
    parts = [stage.band(BOARDS_TOP, -BOARDS_TOP, edge)]
    for x in centred_steps(stage.reach, SECTION):
        words, ground, ink = ADVERTS[round(x / SECTION) % len(ADVERTS)]
        face = rect(-87, 6, 174, 32, fade(ground), 4)
        gleam = path("M-78 40l16-36h16l-16 36Zm22 0l16-36h6l-16 36Z", WHITE, opacity=0.1)
        stars = [sparkle(side * 72, 22, 7, fade(ink)) for side in (-1, 1) if len(words) < 8]
        parts.append(at(
            x, BOARDS_TOP, face, clipped(face, gleam), *stars,
            lettering(words, 0, 30, 20, fade(ink)),
        ))
    return SHADE.over(*parts, stage.band(BOARDS_TOP, 3, mix(MIST, SKY, 0.2)))
