"""Puts an adventurer together in a pose, about the ground between the feet."""

from dataclasses import dataclass

from footballers.cel import flat, heading, inked, line, oval, placed, solid, trinket
from footballers.countries import Country
from footballers.head import Expression, head, skin_shadow
from footballers.kit import Kit
from footballers.limbs import Limb
from palette import BARK, CREAM, INK, MIST, SAND, WHITE, WOOD, YELLOW, tint
from svg import element

from .cape import COLOURS, cape

PLANTED = -10j  # an ankle whose boot is flat on the ground
LEG_LENGTH = 18
ARM_LENGTH = 19
RIM_WIDTH = 11

TUNIC = "M-9,-29Q-16,-27 -16,-17L-16,-7L-20,3Q0,10 20,3L16,-7Q18,-26 9,-29Z"  # about the hips
BOOT = "M-6,-6H5V-2Q14,-3 15,3Q15,7 11,7H-4Q-7.5,7 -7,2Z"  # about the ankle
NECK = -27j
NECK_TO_HEAD = -1 - 33j


@dataclass(frozen=True)
class Pose:
    """Ankles are about the ground, so that they stay planted; hands are about the chest."""

    hips: complex = -27j
    lean: float = 0
    nod: float = 0
    shoulder_spread: float = 14
    near_ankle: complex = PLANTED - 13
    far_ankle: complex = PLANTED + 9
    near_toe: float = 0
    far_toe: float = 0
    near_hand: complex = -21 + 15j
    far_hand: complex = 25 + 11j
    sway: float = 0
    cape_trail: float = 135
    cape_ripple: float = 8
    cape_phase: float = 0
    face: Expression = Expression()


def _leg(hip: complex, ankle: complex, toe: float) -> str:
    hose = Limb.reaching(hip, ankle, LEG_LENGTH, -1).tube(0, 1, (5.6, 4.8), True)
    boot = solid(BOOT, tint(WOOD, 0.1), line("M8,1q3,0 4,2", 1.8, SAND), light=2 - 2j)
    cuff = solid("M-7.5,-8H6.5L6,-3.5H-7Z", SAND, light=0j)
    return solid(hose, CREAM) + placed(boot + cuff, ankle, toe)


def _arm(shoulder: complex, hand: complex, skin: str, sleeve: str) -> str:
    limb = Limb.reaching(shoulder, hand, ARM_LENGTH, 1)
    return (
        solid(limb.tube(0, 0.9, (4.8, 4.6), True), sleeve, light=1.5 - 1.5j)
        + solid(oval(hand, 6), skin, shadow=skin_shadow(skin), light=1.6 - 1.6j)
    )


def _tunic(kit: Kit) -> str:
    belt = line("M-18,-5Q0,0 18,-5", 5.5, BARK)
    buckle = trinket("M1,-5.5H8V.5H1Z", YELLOW, 1.2)
    return solid(TUNIC, kit.shirt, placed(kit.pattern, -15j, 0, 0.9), belt) + buckle


def _collar(cloth: str) -> str:
    return solid("M-15,-4H14Q15,3 5,5Q-10,6 -15,-4Z", cloth) + trinket(oval(5 + 4j, 3.2), YELLOW)


def _pauldron() -> str:
    return solid("M-8,4Q-9,-6 0,-6Q8,-6 7,3Q0,6 -8,4Z", MIST, flat(oval(1 - 2j, 3, 1.6), WHITE))


def _rimmed(drawing: str) -> str:
    """A pale edge outside the ink keeps dark hair from melting into dark stone."""
    rim = element("g", drawing.replace(INK, CREAM), stroke_width=RIM_WIDTH, opacity=0.6)
    return rim + inked(drawing)


def adventurer(country: Country, pose: Pose) -> str:
    skin, kit, upright = country.person.skin, country.light, heading(pose.lean)
    cloth, _ = COLOURS[country.id]
    neck = pose.hips + NECK * upright
    chest = neck + 8j * upright
    shoulder = pose.shoulder_spread * upright
    head_centre = neck + NECK_TO_HEAD * heading(pose.nod)
    hanging_hair, face = head(country.person, pose.face, pose.sway)
    return _rimmed("".join((
        cape(country.id, neck, pose.cape_trail, pose.cape_ripple, pose.cape_phase),
        placed(hanging_hair, head_centre, pose.nod),
        _arm(chest + shoulder * 0.85, chest + pose.far_hand, skin, cloth),
        _leg(pose.hips + 6, pose.far_ankle, pose.far_toe),
        _leg(pose.hips - 7, pose.near_ankle, pose.near_toe),
        placed(_tunic(kit), pose.hips, pose.lean),
        placed(_collar(cloth), neck, pose.lean),
        _arm(chest - shoulder, chest + pose.near_hand, skin, cloth),
        placed(_pauldron(), chest - shoulder, pose.lean - 20),
        placed(face, head_centre, pose.nod),
    )))
