"""The knight, who stands guard with a flag and explains the castle race."""

from footballers.cel import flat, inked, line, oval, pivoted, placed, solid, star, trinket
from footballers.hair import Hair, mass
from footballers.head import Expression, Eyes, Feature, Mouth, Person
from footballers.poses import wave
from palette import BARK, BLUE, MIST, RED, SLATE, VIOLET, WHITE, WOOD, YELLOW, mix, tint

from ..clothes import JACKET, Outfit, arm, jacket
from ..heads import front_head
from ..rig import HIPS, HIPS_TO_HEAD, HIPS_TO_SHOULDERS, legs
from ..sheet import standing
from ..symmetry import paired, symmetric

STEEL = tint(MIST, 0.2)
MAIL = mix(MIST, SLATE, 0.45)
HEAD_SCALE = 0.9  # leaves room in the cell for the plume


def _helmet(colour: str, sway: float) -> Hair:
    shell = symmetric("M0,-40C28,-40 41,-24 41,0Q41,22 30,32L24,29Q31,14 29,-12L0,-16")
    visor = symmetric("M0,-35Q22,-33 39,-18L38,-8Q20,-18 0,-16")
    slits = paired(line("M6,-28v6M14,-26.5v6M22,-24v5", 2.4))
    plume = "M-3,-38C-8,-54 14,-58 28,-49Q38,-43 41,-30Q34,-35 30,-33Q22,-42 4,-36Z"
    return Hair(shell, "".join((
        pivoted(mass(plume, colour, "M6,-43Q18,-48 30,-39", "M4,-49q6,-3 12,-2"), -38j, sway),
        solid(shell, STEEL, line("M36,4Q36,14 33,21", 2.4, WHITE)),
        solid(visor, MAIL, slits),
        paired(trinket(oval(38 - 11j, 3.8), YELLOW)),
    )), covers_ear=True)


PERSON = Person("#f6c39c", BLUE, RED, _helmet, BARK, Mouth.GRIN, (Feature.LASHES,), 8.6, 0.9)
ARMOUR = Outfit(STEEL, MAIL, STEEL)


def _tabard() -> str:
    cloth = "M-11,-34H11L13,4H-13Z"
    belt = line("M-21,-6Q0,-2 21,-6", 4.5, BARK) + trinket("M-3,-7H3V-1H-3Z", YELLOW, 1.1)
    return trinket(cloth, VIOLET) + flat(star(-17j, 7.5, 3.4, 5), YELLOW) + belt


def _shield() -> str:
    shape = symmetric("M0,-18Q8,-14 15,-15Q17,10 0,20")
    door = trinket("M-5.5,8V-3A5.5,5.5 0 0 1 5.5,-3V8Z", YELLOW, 1.2) + line("M2.5,2v.1", 2)
    return solid(shape, VIOLET, line(shape, 5, STEEL), door)


def _flag(beat: float) -> str:
    bulge, tip = 3.5 * wave(beat), 3 * wave(beat - 0.3)
    pennant = (
        f"M0,-78Q-9,{-78 + bulge:.1f} -18,{-74 + tip:.1f}L-12,{-68 + tip / 2:.1f}"
        f"L-18,{-61 + tip:.1f}Q-9,{-59 + bulge:.1f} 0,-59Z"
    )
    pole = solid("M-1.8,-80H1.8V42H-1.8Z", WOOD, light=1 + 0j)
    return solid(pennant, RED) + pole + solid(oval(-83j, 4), YELLOW, light=1 - 1j)


def _knight(beat: float, eyes: Eyes) -> str:
    hips = HIPS + 1j + 0.9j * wave(beat)
    shoulders = hips + HIPS_TO_SHOULDERS
    grip = -43 - 46j
    hair = PERSON.hairstyle(PERSON.hair_colour, 4 * wave(beat - 0.2))
    face = front_head(PERSON, hair, Expression(eyes, gaze=0.6 * wave(beat / 2) + 0.2j))
    gilding = line("M13,3Q20,8 28,4", 4, YELLOW)
    pauldrons = paired(solid("M12,-6Q26,-10 28,4Q20,8 13,3Z", STEEL, gilding))
    return inked("".join((
        placed(_flag(beat), grip),
        arm(shoulders - 17, grip, -1, MAIL, ARMOUR),
        legs(ARMOUR, hips),
        placed(jacket(JACKET, ARMOUR, _tabard()), hips),
        placed(pauldrons, shoulders),
        placed(face, hips + HIPS_TO_HEAD + 4j, scale=HEAD_SCALE),
        placed(_shield(), shoulders + 28 + 20j, 6),
    )))


KNIGHT = standing(
    "knight", "Dame Portcullis", _knight,
    "Hail, racer! First to the golden door wins. Flags save your place, "
    "and down drops you through planks.",
)
