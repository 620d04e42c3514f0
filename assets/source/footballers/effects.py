"""Effects that the game tints, fades or spins, and so are mostly white."""

from palette import ORANGE, WHITE, YELLOW, mix, tint
from svg import element

from .cel import flat, heading, line, oval, placed, polygon


def gust() -> str:
    streak = "M2,14Q44,11 80,11.5V16.5Q44,17 2,14Z"
    curl = line("M76,14H84C95,14 95,3 86,3.5Q81,4 82,8", 3.6, WHITE)
    return flat(streak + "M24,6L66,4Q69,6 66,8ZM34,21L72,19.5Q75,21 72,23Z", WHITE) + curl


def ring() -> str:
    band = oval(64 + 20j, 61, 17) + oval(64 + 19j, 47, 9)
    return line(band, 5) + flat(band, WHITE, fill_rule="evenodd")


def glow() -> str:
    stops = (
        element("stop", offset=step / 8, stop_color=WHITE, stop_opacity=(1 - (step / 8) ** 2) ** 2)
        for step in range(9)
    )
    return element("radialGradient", *stops, id="glow") + flat(oval(48 + 48j, 48), "url(#glow)")


def spin() -> str:
    """Each arc is thickest at its clockwise end, which leads."""
    shares = [step / 16 for step in range(17)]
    outer = [(39 + 5 * share) * heading(88 * share) for share in shares]
    inner = [(39 - 5 * share) * heading(88 * share) for share in shares]
    arc = flat(polygon(outer + inner[::-1]), WHITE) + flat(oval(39 * heading(88), 5), WHITE)
    return "".join(placed(arc, 48 + 48j, turn) for turn in (0, 120, 240))


def flame() -> str:
    tongue = (
        "M2,-38Q4,-26 12,-20Q16,-23 17,-29Q27,-14 25,1C23,15 12,22 0,22C-14,22 -25,13 -25,-1"
        "Q-25,-13 -18,-23Q-16,-16 -12,-14Q-12,-29 2,-38Z"
    )
    layers = ((mix(YELLOW, ORANGE, 0.3), 1, 39j), (tint(YELLOW, 0.35), 0.76, 41j), (WHITE, 0.48, 43j))
    return "".join(placed(flat(tongue, colour), 32 + at, 0, scale) for colour, scale, at in layers)
