"""The footballers' hairstyles from the front and from behind.

Each takes a colour and a sway: the degrees by which loose hair swings clockwise.
"""

from footballers import hair as side
from footballers.cel import flat, heading, line, oval, pivoted, placed, solid, trinket
from footballers.hair import Hair, Style, curls, mass
from palette import BLUE, GREEN, LIME, ORANGE, RED, SKY, WHITE, WOOD, YELLOW, mix, shade, tint

from .symmetry import mirrored, paired, symmetric

CROWN_GLOSS = "M-22,-27Q-12,-35 2,-35M9,-34h2"
CROWN = "M0,-39C25,-39 39,-26 38,-3"
NAPE = "Q37,10 30,17Q22,27 0,27"
COMBED_BACK = symmetric(CROWN + NAPE)


def _flowing_front(colour: str, sway: float) -> Hair:
    cap = symmetric("M0,-37C14,-46 42,-36 40,-4L35,6Q30,0 29,-11Q10,-14 0,-27")
    mane = symmetric("M0,-20L38,-14Q43,2 44,12Q46,19 51,21Q47,27 41,25Q41,31 44,34Q30,38 0,24")
    band = "M-38,-16Q0,-42 38,-16"
    return Hair(
        cap,
        mass(cap, colour, "M0,-27V-37", "M-24,-32Q-16,-37 -8,-36")
        + line(band, 7) + line(band, 3.8, SKY),
        pivoted(mass(mane, shade(colour, 0.1)), -20j, sway * 0.25),
    )


def _flowing_back(colour: str, sway: float) -> Hair:
    mane = symmetric(
        "M0,-38C14,-45 41,-37 41,-4Q42,16 50,21Q46,27 40,25Q40,31 43,34Q32,37 25,31"
        "Q22,37 15,39L10,33Q6,39 0,40"
    )
    strands = "M25,31Q28,18 26,6M10,33Q12,22 11,10M-25,31Q-28,18 -26,6M-10,33Q-12,22 -11,10"
    band = "M-40,-14Q0,4 40,-14"
    drawing = mass(mane, colour, strands, CROWN_GLOSS) + line(band, 7) + line(band, 3.8, SKY)
    return Hair(mane, pivoted(drawing, -20j, sway * 0.15))


def _cloud(colour: str, ringlets: list[complex]) -> str:
    rim = (heading(turn) for turn in range(0, 360, 24))
    puffs = "".join(oval(complex(35 * at.real, 26 * at.imag - 7), 11.5) for at in rim)
    shine = line(curls(ringlets, 3.4), 2, tint(colour, 0.28))
    return mass(puffs + oval(-7j, 35, 27), colour) + shine


def _curly_front(colour: str, sway: float) -> Hair:
    band = symmetric("M0,-31Q26,-31 36,-12L34,-2Q24,-21 0,-21")
    stripe = line("M-35,-7Q-25,-26 0,-26Q25,-26 35,-7", 2.6, GREEN)
    ringlets = [-39 - 19j, -26 - 31j, -9 - 36j, 9 - 36j, 26 - 31j, 39 - 19j]
    return Hair(
        band,
        flat(symmetric("M0,-36Q30,-36 36,-12L0,-26"), colour) + solid(band, YELLOW, stripe),
        placed(_cloud(colour, ringlets), sway * 0.08 + 0j),
    )


def _curly_back(colour: str, sway: float) -> Hair:
    ringlets = [-30 - 20j, -14 - 30j, 6 - 32j, 25 - 24j, -6 - 15j, 14 - 10j, -22 - 3j, 33 - 4j,
                -36 + 4j, -4 + 5j, 19 + 10j, -17 + 16j]
    band = symmetric("M0,22Q22,22 34,8L34,19Q22,32 0,32")
    stripe = line("M-34,14Q-22,28 0,28Q22,28 34,14", 2.6, GREEN)
    cloud = placed(_cloud(colour, ringlets), sway * 0.08 - 3j, scale=0.95)
    return Hair(band, solid(band, YELLOW, stripe) + cloud)


TOUSLED_TOP = (
    "M-34,7Q-40,-2 -38,-14L-45,-19L-36,-24L-39,-33L-26,-33Q-18,-41 -4,-39L-3,-44Q8,-44 14,-38"
    "Q24,-37 31,-42Q36,-36 34,-30Q39,-28 45,-29Q44,-19 38,-15Q40,-2 34,7"
)


def _tousled_front(colour: str, _sway: float) -> Hair:
    cap = TOUSLED_TOP + (
        "L30,-8L25,-19Q18,-14 8,-15L9,-22Q0,-14 -11,-15L-10,-21Q-18,-14 -28,-14L-30,-6Z"
    )
    strands = "M9,-22Q13,-26 12,-31M-10,-21Q-7,-25 -8,-29M25,-19Q28,-24 27,-28"
    return Hair(cap, mass(cap, colour, strands, CROWN_GLOSS))


def _tousled_back(colour: str, _sway: float) -> Hair:
    cap = TOUSLED_TOP + "L29,20L23,17L17,27L9,22L1,30L-7,22L-16,27L-22,17L-29,20Z"
    strands = "M2,-14q8,-6 15,0M2,-14q-3,-8 -13,-7M2,-14q-7,4 -7,12M9,22l2,-9M-22,17l-2,-9M23,17v-9"
    return Hair(cap, mirrored(mass(cap, colour, strands, CROWN_GLOSS)))


def _twists(colour: str, sway: float, rows: tuple[tuple[int, float], ...]) -> str:
    """Each row is a number of twists and the height of its middle."""
    twist = "M0,-4.2L9,-4.8A4.8,4.8 0 0 1 9,4.8L0,4.2A4.2,4.2 0 0 1 0,-4.2Z"
    bleached_tip = flat("M8,-6L6,-2L8.5,0L6,2L8,6H16V-6Z", mix(YELLOW, WOOD, 0.25))
    drawing = solid(twist, colour, bleached_tip, light=2 + 1j)
    places = ((index - (count - 1) / 2, y) for count, y in rows for index in range(count))
    return "".join(
        placed(drawing, complex(across * 10.5, y + across**2), across * 21 - 90 + sway * 0.4)
        for across, y in places
    )


def _twists_front(colour: str, sway: float) -> Hair:
    fade = symmetric("M0,-35C24,-35 38,-26 35,5L31,4L29,-13Q26,-19 0,-19")
    return Hair(fade, solid(fade, colour) + _twists(colour, sway, ((6, -30), (5, -23))))


def _twists_back(colour: str, sway: float) -> Hair:
    fade = symmetric("M0,-35C24,-35 37,-26 35,-3Q35,10 29,16Q22,25 0,25")
    parting = line("M33,0L19,4M31,6L20,9", 1.6, WOOD)
    twists = _twists(colour, sway, ((6, -30), (5, -21), (4, -11)))
    return Hair(fade, solid(fade, colour, parting) + twists)


def _plait(colour: str, root: complex, turn: float) -> str:
    links = "".join(
        placed(mass(oval(0j, radius, radius - 0.6), colour, "M-5,-4Q2,-2 4,3"), along)
        for along, radius in ((23, 6.6), (14, 7.4), (5, 8))
    )
    tip = mass("M28,-2Q34,-8 41,-4L38,0L41,4Q33,7 28,2Z", colour) + trinket(oval(30, 2, 4.5), RED)
    return placed(tip + links, root, turn)


def _plait_front(colour: str, sway: float) -> Hair:
    cap = (
        "M-35,8C-46,-22 -28,-40 0,-40C28,-40 46,-22 35,8L30,-8Q17,-13 12,-25"
        "Q-2,-12 -29,-10Z"
    )
    strands = "M12,-25Q12,-33 9,-39M3,-28Q-10,-19 -31,-18M19,-27Q26,-18 35,-16"
    gloss = "M-24,-28Q-14,-35 0,-35M20,-33l4,3"
    return Hair(cap, mass(cap, colour, strands, gloss), _plait(colour, -29 + 16j, 102 + sway * 0.6))


def _plait_back(colour: str, sway: float) -> Hair:
    strands = "M0,-38V14M-18,-24Q-20,0 -4,16M18,-24Q20,0 4,16M-33,-4Q-26,14 -8,20M33,-4Q26,14 8,20"
    drawing = mass(COMBED_BACK, colour, strands, CROWN_GLOSS) + _plait(colour, 16j, 90 + sway)
    return Hair(COMBED_BACK, drawing)


def _quiff_front(colour: str, _sway: float) -> Hair:
    cap = (
        "M-34,7C-41,-10 -40,-26 -29,-31C-22,-43 6,-42 22,-44C38,-43 40,-32 36,-25Q41,-10 34,7"
        "L30,4L28,-16Q14,-23 0,-19Q-14,-23 -28,-16L-30,4Z"
    )
    strands = "M-16,-21Q-18,-31 -6,-35M0,-19Q-1,-30 12,-34M16,-21Q18,-30 29,-33"
    return Hair(cap, mass(cap, colour, strands, "M-16,-36Q-2,-40 20,-39"))


def _quiff_back(colour: str, _sway: float) -> Hair:
    strands = "M-20,-24Q-26,0 -14,18M-6,-28Q-9,0 -3,22M9,-26Q13,0 7,16M23,-22Q28,0 18,18"
    crest = mass("M28,-28C22,-43 -6,-42 -22,-44C-38,-43 -40,-32 -35,-22Z", colour)
    return Hair(COMBED_BACK, crest + mass(COMBED_BACK, colour, strands, CROWN_GLOSS))


BOB = "M0,-40C30,-40 44,-24 44,2Q44,18 40,27"


def _bob_gloss(colour: str) -> str:
    return line("M-28,-22Q-20,-30 -9,-31M-1,-32H11M19,-30l5,3", 3.2, mix(colour, SKY, 0.42))


def _blossom(at: complex) -> str:
    petals = "".join(oval(at + 4.4 * heading(turn), 3.2) for turn in range(-90, 270, 72))
    return trinket(petals, tint(RED, 0.55)) + flat(oval(at, 2.3), RED)


def _bob_front(colour: str, sway: float) -> Hair:
    cap = symmetric(BOB + "Q34,31 28,28Q32,10 28,-12L17,-13L14,-21L11,-13L0,-13")
    inside = pivoted(mass("M-38,0H38V28Q0,35 -38,28Z", shade(colour)), -20j, sway * 0.1)
    drawing = mass(cap, colour) + _bob_gloss(colour) + _blossom(-32 - 14j)
    return Hair(cap, drawing, inside, covers_ear=True)


def _bob_back(colour: str, sway: float) -> Hair:
    cap = symmetric(BOB + "Q22,35 0,35")
    strands = "M-26,4Q-27,18 -24,31M-9,10V34M9,10V34M26,4Q27,18 24,31"
    drawing = _blossom(40 - 14j) + mass(cap, colour, strands) + _bob_gloss(colour)
    return Hair(cap, pivoted(drawing, -20j, sway * 0.12), covers_ear=True)


SPIKES = "M0,-45L8,-35L20,-43L23,-32L37,-36L35,-23L45,-19L37,-9"
SPIKE_GLOSS = "M-17,-30l-1,-6M0,-31v-6M17,-30l1,-6"


def _ribbons(knot: complex, turns: tuple[float, float], sway: float) -> str:
    ribbon = solid("M0,0Q10,-6 20,-4L17,0L20,5Q8,5 0,0Z", RED)
    return "".join(placed(ribbon, knot, turn + sway * 1.5) for turn in turns)


def _spiky_front(colour: str, sway: float) -> Hair:
    cap = symmetric(SPIKES + "L34,7L30,4L29,-14L0,-20")
    band = symmetric("M0,-27Q22,-27 37,-18L37,-9Q22,-18 0,-18")
    stripe = line("M-37,-13.5Q-22,-22.5 0,-22.5Q22,-22.5 37,-13.5", 2.2, WHITE)
    return Hair(
        band,
        mass(cap, colour, "", SPIKE_GLOSS) + solid(band, RED, stripe, light=-2j),
        _ribbons(-32 - 12j, (150, 185), sway),
    )


def _spiky_back(colour: str, sway: float) -> Hair:
    cap = symmetric(SPIKES + "Q37,8 29,20L22,18L16,27L8,22L0,29")
    band = symmetric("M0,-10Q22,-10 37,-18L37,-9Q22,-1 0,-1")
    stripe = line("M-37,-13.5Q-22,-5.5 0,-5.5Q22,-5.5 37,-13.5", 2.2, WHITE)
    drawing = mass(cap, colour, "", SPIKE_GLOSS) + solid(band, RED, stripe, light=-2j)
    return Hair(cap, drawing + _ribbons(-4j, (58, 118), sway) + solid(oval(-5j, 5), RED))


def _tail(colour: str, root: complex, turn: float) -> str:
    tail = "M0,-4C16,-6 17,16 10,28Q6,38 9,46C-8,42 -15,26 -13,10Q-12,-3 0,-4Z"
    return placed(mass(tail, colour, "M-4,10Q-6,24 0,35M5,8Q7,18 3,26", "M-7,4l-1,9"), root, turn)


def _ponytail_front(colour: str, sway: float) -> Hair:
    cap = (
        "M-35,7C-45,-22 -28,-39 0,-39C28,-39 45,-22 35,7L30,-9Q20,-13 16,-22L13,-15"
        "Q0,-16 -6,-25Q-13,-14 -30,-10Z"
    )
    strands = "M-6,-25Q-8,-32 -14,-36M16,-22Q14,-31 6,-37"
    tail = _tail(colour, -32 - 33j, 16 + sway * 0.7) + placed(
        solid(oval(0j, 4.5, 8), BLUE), -25 - 34j, 50
    )
    return Hair(cap, mass(cap, colour, strands, "M-2,-34Q12,-35 24,-28"), tail)


def _ponytail_back(colour: str, sway: float) -> Hair:
    strands = "M-30,8Q-22,-10 -6,-18M30,8Q22,-10 6,-18M-32,-18L-8,-22M32,-18L8,-22"
    strap = "M-37,0Q0,12 37,0"
    return Hair(COMBED_BACK, "".join((
        mass(COMBED_BACK, colour, strands, CROWN_GLOSS),
        line(strap, 5.2) + line(strap, 2.5, ORANGE),
        solid(oval(-21j, 9, 6.5), BLUE),
        _tail(colour, -15j, sway),
    )))


def _braid(colour: str, root: complex, turn: float, length: int) -> str:
    twists = "".join(f"M{x},-2l2,4" for x in range(4, length, 5))
    rope = solid(f"M0,-3.5H{length}v7H0Z", colour, line(twists, 1.4, tint(colour, 0.3)))
    beads = trinket(oval(length - 4, 3, 4.2), WHITE) + solid(oval(length + 3, 4.4), LIME)
    return placed(rope + beads, root, turn)


def _cuffs(*places: complex) -> str:
    return "".join(trinket(oval(at, 2.2), YELLOW, 1) for at in places)


def _braids_front(colour: str, sway: float) -> Hair:
    cap = symmetric(CROWN + "L34,7L30,-4Q26,-22 0,-22")
    rows = paired(line("M5,-22L7,-38M16,-19Q20,-26 21,-33M25,-13Q30,-17 33,-22", 1.9,
                       tint(colour, 0.3)))
    braids = "".join(
        _braid(colour, complex(side_sign * x, y), 90 - side_sign * splay + sway * 0.5, 36)
        for side_sign in (-1, 1)
        for x, y, splay in ((34, -14, 20), (30, -1, 11))
    )
    return Hair(cap, mass(cap, colour) + rows + _cuffs(-13 - 28j, -30j, 13 - 28j), braids)


def _braids_back(colour: str, sway: float) -> Hair:
    rows = paired(line("M4,-38Q6,-14 5,10M14,-36Q20,-14 16,8M25,-30Q32,-12 27,4", 1.9,
                       tint(colour, 0.3)))
    braids = "".join(
        _braid(colour, complex(index * 11, 10 - index**2 * 1.5), 90 - index * 7 + sway * 0.7, 27)
        for index in (-2, 2, -1, 1, 0)
    )
    cuffs = _cuffs(-12 - 18j, -22j, 12 - 18j)
    return Hair(COMBED_BACK, mass(COMBED_BACK, colour) + rows + cuffs + braids)


FRONT_AND_BACK: dict[Style, tuple[Style, Style]] = {
    side.flowing: (_flowing_front, _flowing_back),
    side.curly: (_curly_front, _curly_back),
    side.tousled: (_tousled_front, _tousled_back),
    side.tipped_twists: (_twists_front, _twists_back),
    side.plait: (_plait_front, _plait_back),
    side.quiff: (_quiff_front, _quiff_back),
    side.bob: (_bob_front, _bob_back),
    side.spiky: (_spiky_front, _spiky_back),
    side.ponytail: (_ponytail_front, _ponytail_back),
    side.beaded_braids: (_braids_front, _braids_back),
}
