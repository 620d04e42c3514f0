"""The swimmer, who floats in a rubber ring and explains the ball pit."""

from footballers.cel import flat, inked, line, oval, pivoted, placed, solid, trinket
from footballers.hair import Hair, mass
from footballers.head import Expression, Eyes, Feature, Mouth, Person, skin_shadow
from footballers.limbs import Limb
from footballers.poses import wave
from palette import BARK, INK, ORANGE, PINK, RED, SKY, TEAL, VIOLET, WHITE, YELLOW, tint

from ..clothes import JACKET
from ..heads import front_head
from ..sheet import standing
from ..symmetry import paired, symmetric

WATERLINE = -19j
RING = -29j


def _swimming_cap(colour: str, _sway: float) -> Hair:
    cap = symmetric("M0,-40C25,-40 39,-26 36,0Q28,-18 0,-18")
    tufts = paired(mass("M30,-8Q46,-10 46,0Q40,-2 38,3L31,2Z", colour))
    strap = "M-36,-15Q0,-36 36,-15"
    lens = trinket(oval(11 - 27j, 9, 7), TEAL) + flat(oval(11 - 27j, 6, 4.2), tint(SKY, 0.6))
    rubber = solid(cap, YELLOW, line("M-20,-33Q-12,-37 -4,-37", 2.6, tint(YELLOW, 0.6)))
    return Hair(cap, tufts + rubber + line(strap, 6) + line(strap, 3, TEAL) + paired(lens))


PERSON = Person("#b9784b", BARK, "#4d3438", _swimming_cap, INK, Mouth.LAUGH,
                (Feature.LASHES, Feature.FRECKLES), nose_size=0.85)


def _ripples(beat: float) -> str:
    return "".join(
        line(oval(WATERLINE, 44 + 19 * age, 11 + 8 * age), 2.6, WHITE, opacity=0.9 * (1 - age))
        for age in (beat % 1, (beat + 0.5) % 1)
    )


def _bare_arm(shoulder: complex, hand: complex, elbow: float) -> str:
    limb = Limb.reaching(shoulder, hand, 26, elbow)
    flesh = limb.tube(0, 1, (4.6, 4), True) + oval(hand, 6.2)
    armband = solid(limb.tube(0.3, 0.58, (7.5, 7.5), False), ORANGE, light=1 - 2j)
    return solid(flesh, PERSON.skin, shadow=skin_shadow(PERSON.skin), light=1.6 - 1.6j) + armband


def _ring() -> tuple[str, str]:
    """The whole ring, and its near side alone."""
    near_side = "M-44,0C-44,26 44,26 44,0Q43,-7 24,-6C20,4 -20,4 -24,-6Q-43,-7 -44,0Z"
    stripes = paired(flat("M9,-2L20,-6L36,16L16,24Z", WHITE))
    gloss = line("M-6,6H5M33,-2l5,2", 2.6, tint(PINK, 0.5))
    return solid(oval(0j, 44, 16), RED), solid(near_side, RED, stripes, gloss, light=1 - 4j)


def _swimmer(beat: float, eyes: Eyes) -> str:
    bob = 1.2j * wave(beat)
    far_side, near_side = _ring()
    shoulders = RING - 26j + bob
    costume = line("M-22,-20H22M-22,-11H22", 3.5, WHITE)
    hair = PERSON.hairstyle(PERSON.hair_colour, 0)
    face = front_head(PERSON, hair, Expression(eyes, brow_lift=-1, gaze=0.2j))
    figure = inked("".join((
        placed(far_side, RING + bob),
        _bare_arm(shoulders + 15, shoulders + 50 - 10j + (2 + 5j) * wave(beat), 1),
        placed(solid(JACKET, VIOLET, costume), shoulders + 27j),
        placed(near_side, RING + bob),
        _bare_arm(shoulders - 16, shoulders - 36 + 22j, 1),
        placed(face, shoulders - 38j, 3 * wave(beat / 2 - 0.1)),
    )))
    foam = line("M-38,-15q6,6 13,4q6,6 14,3q11,5 22,0q8,3 14,-3q7,2 13,-4", 4, tint(SKY, 0.75))
    return _ripples(beat) + pivoted(figure, WATERLINE, 2 * wave(beat / 2)) + foam


SWIMMER = standing(
    "swimmer", "Marina", _swimmer,
    "Dive into the ball pit! Drag a ball with the mouse and let go to throw it. "
    "G switches gravity!",
    ("drift = { x = 0.05, y = 0.02, period-ms = 3400 }",),
)
