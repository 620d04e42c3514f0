"""Jackets, sleeves, trousers and shoes."""

from dataclasses import dataclass

from footballers.cel import flat, line, oval, placed, solid, xy
from footballers.head import skin_shadow
from footballers.limbs import Limb
from palette import INK, WHITE

from .symmetry import symmetric

ARM_LENGTH = 22

# About the hips.
JACKET = symmetric("M0,-34L11,-34Q19,-32 19,-22L20,-5Q20,0 16,1Q8,3 0,3")
SIDE_JACKET = "M-8,-34Q-16,-30 -16,-18L-16,-2Q0,6 16,-2Q20,-18 10,-34Z"

# About the ankle.
SHOE = symmetric("M0,-4Q7,-4 8.5,3Q9,8 5,8L0,8")
SIDE_SHOE = "M-6,-4H5Q8,-2 11,-1.5Q17,-.5 16.5,5Q16,8 12,8H-4Q-8,8 -7.5,2Z"


@dataclass(frozen=True)
class Outfit:
    """The three markings are drawn on the jacket, about the hips."""

    jacket: str
    trousers: str
    shoes: str
    piping: str | None = None  # down the sleeves and trouser legs
    front: str = ""
    back: str = ""
    side: str = ""


def jacket(shape: str, outfit: Outfit, markings: str) -> str:
    under_chin = flat(oval(-33j, 20, 7), INK, opacity=0.15)
    return solid(shape, outfit.jacket, markings, under_chin, light=3 - 1j)


def _piping(limb: Limb, outfit: Outfit, shift: float) -> str:
    if outfit.piping is None:
        return ""
    path = f"M{xy(limb.root)}Q{xy(limb.control)} {xy(limb.end)}"
    return placed(line(path, 2.4, outfit.piping), shift)


def fist(at: complex, skin: str) -> str:
    return solid(oval(at, 5.8), skin, shadow=skin_shadow(skin), light=1.6 - 1.6j)


def arm(shoulder: complex, hand: complex, elbow: float, skin: str, outfit: Outfit) -> str:
    limb = Limb.reaching(shoulder, hand, ARM_LENGTH, elbow)
    sleeve = limb.tube(0, 0.8, (5.8, 5.4), True)
    return fist(hand, skin) + solid(
        sleeve, outfit.jacket, _piping(limb, outfit, 0), light=1.5 - 1.5j
    )


def trouser_leg(hip: complex, ankle: complex, outfit: Outfit, piping_shift: float) -> str:
    limb = Limb.reaching(hip, ankle - 2j, 0, -0.5)
    cloth = limb.tube(0, 1, (8, 6.4), True)
    return solid(cloth, outfit.trousers, _piping(limb, outfit, piping_shift), light=2.5 + 0j)


def toe_cap(colour: str) -> str:
    markings = line("M-10,7.4H10", 3, WHITE) + line("M1,2q2.5,0 3.5,1.5", 1.4, WHITE)
    return solid(SHOE, colour, markings, light=2 - 1j)


def heel(colour: str) -> str:
    return solid(SHOE, colour, line("M-10,7.4H10M0,-2V3", 3, WHITE), light=2 - 1j)


def side_shoe(colour: str) -> str:
    markings = line("M-9,7.4H19", 3, WHITE) + line("M6,-2l-1.5,3M9.5,-1l-1.5,3", 1.3)
    return solid(SIDE_SHOE, colour, markings, light=2 - 1j)
