"""The emotes, 64 square. Each is drawn about the middle."""

from palette import BLUE, INK, ORANGE, PINK, RED, SKY, WHITE, YELLOW, mix, tint

from .cel import clipped, flat, line, oval, placed, solid, star, trinket
from .head import MOUTH_INSIDE

GOLD_SHADOW = mix(YELLOW, ORANGE, 0.6)
FACE = oval(0j, 27.5)


def _face(*features: str, colour: str = YELLOW, shadow: str = GOLD_SHADOW) -> str:
    skin = line(FACE, 7) + solid(FACE, colour, shadow=shadow, light=2 - 4j)
    return skin + "".join(features)


def _both(drawing: str) -> str:
    """With its mirror image."""
    return f'{drawing}<g transform="scale(-1 1)">{drawing}</g>'


def _mouth(path: str, teeth: float) -> str:
    """`teeth` is the height at which they end."""
    tongue = flat(oval(21j, 9, 7), mix(RED, PINK, 0.5))
    return trinket(path, MOUTH_INSIDE, 2.4) + clipped(path, tongue, flat(f"M-20,-9H20V{teeth}H-20Z", WHITE))


def _cheer() -> str:
    eye = trinket(star(11.5 - 9j, 9.5, 4.6, 5), RED, 1.6)
    return _face(_both(eye), _mouth("M-15,5Q0,8 15,5Q13,20 0,20Q-13,20 -15,5Z", 10))


def _laugh() -> str:
    tear = placed(trinket("M0,-7Q7,2 4,5Q0,8 -4,5Q-7,2 0,-7Z", SKY, 2), 24 + 1j, -35)
    eye = line("M16,-15L6,-10L17,-6", 3.6)
    return placed(_face(_mouth("M-16,2H16Q15,20 0,20Q-15,20 -16,2Z", 7), _both(eye + tear)), 0j, -14)


def _wow() -> str:
    eye = trinket(oval(10 - 6j, 6, 7.5), WHITE, 2) + flat(oval(9.5 - 5.5j, 3.2), INK)
    return _face(_both(eye + line("M6,-20Q11,-22 15,-18", 2.6)), _mouth(oval(14j, 5.5, 7), 0))


def _cry() -> str:
    stream = clipped(FACE, flat("M10,-5H19L21,30H11Z", SKY), line("M14,1V11", 2, tint(SKY, 0.7)))
    eye = line("M6,-5Q13,-9 20,-4", 3.6) + line("M5,-18Q9,-13 17,-13", 2.6)
    return _face(_both(stream + eye), _mouth("M-8,18Q-8,5 0,5Q8,5 8,18Q0,16 -8,18Z", 8))


def _angry() -> str:
    eye = trinket("M5,-3L18,-9Q19,2 11,2Q6,2 5,-3Z", WHITE, 1.6) + flat(oval(10.5 - 2j, 2.8), INK)
    teeth = trinket("M-12,18Q-13,9 0,9Q13,9 12,18Z", WHITE, 2.4) + line("M-4,9V18M4,9V18", 1.6)
    return _face(_both(eye + line("M4,-5L19,-12", 4.6)), teeth, colour=RED, shadow=mix(RED, INK, 0.25))


def _thumbs_up() -> str:
    hand = (
        "M-15,0Q-5,-7 -4,-22Q-3,-28 3,-27Q11,-24 6,-7H21Q28,-5 25,2Q28,7 23,10Q25,16 20,18"
        "Q21,25 14,25H-2Q-10,25 -15,21Z"
    )
    fingers = line("M25,2H14M23,10H13M20,18H12", 2.2)
    cuff = trinket("M-26,-2H-16V25H-26Z", BLUE, 3.2)
    return line(hand, 7) + solid(hand, YELLOW, fingers, shadow=GOLD_SHADOW) + cuff


EMOTES = {
    f"emote-{name}": placed(drawing, 32 + 32j)
    for name, drawing in (
        ("cheer", _cheer()), ("laugh", _laugh()), ("wow", _wow()), ("cry", _cry()), ("angry", _angry()),
        ("thumbs-up", _thumbs_up()),
    )
}
