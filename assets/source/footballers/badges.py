"""The power-ups' badges, 96 square. Pictograms are drawn about the middle."""

from palette import (
    BLUE, GREEN, INK, NIGHT, ORANGE, PINK, RED, SKY, SLATE, TEAL, VIOLET, WHITE, YELLOW, mix, shade, tint,
)

from .cel import clipped, edged, flat, heading, line, oval, placed, polygon, trinket, xy


def _badge(colour: str, pictogram: str) -> str:
    face = oval(0j, 39.5)
    lit = clipped(face, flat(face, shade(colour, 0.22)), flat(oval(1 - 5j, 39), colour))
    return placed(trinket(oval(0j, 44), WHITE, 3.5) + lit + pictogram, 48 + 48j)


def _ball(at: complex, radius: float) -> str:
    """Plainer than the real one, whose seams would blur at this size."""
    leather = oval(0j, 20)
    patch = polygon([7.5 * heading(turn) for turn in range(-90, 270, 72)])
    rim = "".join(placed(flat(patch, NIGHT), 20 * heading(turn), turn - 90) for turn in range(-90, 270, 72))
    drawing = trinket(leather, WHITE, 60 / radius) + clipped(leather, flat(patch, NIGHT), rim)
    return placed(drawing, at, 0, radius / 20)


def _goal(half_width: float, top: float, foot: float) -> str:
    frame = f"M{-half_width},{foot}V{top}H{half_width}V{foot}"
    cords = "".join(f"M{n},-40V40M-40,{n}H40" for n in range(-35, 40, 10))
    return clipped(frame, flat(frame, INK, opacity=0.35), line(cords, 1.6, WHITE)) + edged(frame, 5.5, WHITE)


def _arrow(at: complex, turn: float) -> str:
    return placed(trinket("M0,-15L14,1H6V14H-6V1H-14Z", YELLOW, 3), at, turn)


def _weight() -> str:
    iron = oval(7j, 22)
    gloss = line("M-14,3Q-12,-6 -4,-8", 4.5, WHITE)
    body = trinket(iron, NIGHT, 3) + clipped(iron, flat(oval(-3 + 3j, 20), SLATE))
    return edged("M-13,-8C-24,-36 24,-36 13,-8", 6, SLATE) + body + gloss


def _bouncing() -> str:
    spring = edged("M-10,1L12,8L-12,14L12,21L-10,27", 4.5, YELLOW)
    return placed(spring + _ball(-15j, 17), 0j, 16)


def _snowflake() -> str:
    arms = "".join(
        f"M0,0L{xy(29 * way)}M{xy((23 - 8j) * way)}L{xy(15 * way)}L{xy((23 + 8j) * way)}"
        for way in map(heading, range(30, 390, 60))
    )
    return edged(arms, 4.6, WHITE)


def _bolt() -> str:
    bolt = "M2,-30H17L7,-8H22L-10,32L-3,5H-19Z"
    return trinket(bolt, YELLOW, 3) + line("M4,-25L-11,1", 2.6, tint(YELLOW, 0.7))


BADGES = {
    "power-big-goal": _badge(GREEN, _goal(24, -19, 21) + _arrow(5j, 0)),
    "power-small-goal": _badge(RED, _goal(17, 11, 25) + _arrow(-15j, 180)),
    "power-heavy-ball": _badge(ORANGE, _weight()),
    "power-bouncy-ball": _badge(mix(PINK, "#ff2fa8", 0.55), _bouncing()),
    "power-second-ball": _badge(TEAL, _ball(12 - 11j, 17) + _ball(-11 + 10j, 18)),
    "power-freeze": _badge(mix(SKY, BLUE, 0.6), _snowflake()),
    "power-speed": _badge(VIOLET, _bolt()),
}
