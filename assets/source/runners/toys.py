"""The ball pit's ball, and the glove that picks it up."""

from footballers.cel import clipped, flat, inked, line, oval, placed, solid, star
from palette import INK, MIST, WHITE, mix
from svg import ASSETS, render

GLOVE_SHADOW = mix(WHITE, MIST, 0.75)


def _grey(darkness: float) -> str:
    """Neutral, so that the game's tint keeps its hue."""
    return mix(WHITE, "#000000", darkness)


def _ball() -> str:
    # The stripe curves and the star is off centre, or the ball would pass for a coin.
    centre = 64 + 64j
    skin = oval(centre, 57.5)
    stripe = "M0,62Q56,112 128,62V84Q56,136 0,84Z"
    emblem = star(0j, 18, 9, 5)
    rim_shadow = oval(centre, 60) + oval(centre - 3 - 5j, 54)
    return flat(oval(centre, 63.5), INK) + clipped(
        skin,
        flat(skin, _grey(0.11)),
        line(stripe, 7, _grey(0.42)) + flat(stripe, WHITE),
        placed(line(emblem, 4, _grey(0.36)) + flat(emblem, _grey(0.36)), 73 + 50j, 14),
        flat(rim_shadow, _grey(1), opacity=0.17, fill_rule="evenodd"),
        line("M22,52A44,44 0 0 1 40,27M53,21h1", 10, WHITE),
    )


def _cloth(path: str, creases: str = "") -> str:
    return solid(path, WHITE, line(creases, 1.8), shadow=GLOVE_SHADOW, light=-1.5 - 2.5j)


def _cuff(at: complex) -> str:
    return placed(_cloth("M-11,-3Q0,-1 11,-3Q15,1 12,5Q0,8 -12,5Q-15,1 -11,-3Z"), at)


def _open_hand() -> str:
    glove = (
        "M25,50Q17,46 7,36C3,30 9,25 14,29L20,34L16,14C15,6 25,4 26.5,12L29,24L29.5,9"
        "C30,2 40,2 40,9.5L40.5,24L45,14C48,7 57,11 54.5,18L50,33Q51,45 44,50Z"
    )
    return inked(_cloth(glove, "M29,33l1,8M35.5,32.5v9M42,33l-1,8") + _cuff(34.5 + 52j))


def _closed_hand() -> str:
    glove = (
        "M24,47Q15,44 12,36C10,29 15,26 19,28L19,23C19,15 28,14 30,19C32,12 41,13 42,20"
        "C46,15 53,19 53,26Q54,42 44,47Z"
    )
    creases = "M19,28v6M30,19v7M42,20l-.5,7M29,34l.6,6M35.5,34v6M42,34l-.6,6"
    return inked(_cloth(glove, creases) + _cuff(34 + 49j))


def write_toys() -> None:
    for name, drawing, side in (
        ("toy-ball", _ball(), 128),
        ("hand-open", placed(_open_hand(), 1.5 + 1.5j, scale=0.96), 64),
        ("hand-closed", placed(_closed_hand(), 1.5 + 1.5j, scale=0.96), 64),
    ):
        render(drawing, side, side, ASSETS / "sprites" / f"{name}.png")
