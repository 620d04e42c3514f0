"""Arms and legs: tapered tubes that bend to reach a point, and stretch when they must."""

import math
from dataclasses import dataclass

from palette import WHITE, shade

from .cel import angle_of, heading, line, oval, placed, polygon, solid, xy
from .head import skin_shadow
from .kit import Kit

LEG_LENGTH = 28
ARM_LENGTH = 25
TUBE_STEPS = 8
BOOT = "M-6,-4Q0,-2 5,-4Q8,-2 12,-1.5Q18,-.5 17.5,4Q17,7 13,7H-5Q-8,7 -7.5,2Z"


@dataclass(frozen=True)
class Limb:
    root: complex
    control: complex
    end: complex

    @staticmethod
    def reaching(root: complex, end: complex, length: float, bend: float) -> "Limb":
        """A positive `bend` puts the joint clockwise of the line from `root` to `end`."""
        span = end - root
        slack = math.sqrt(max(length**2 - abs(span) ** 2, 4)) / 2
        # A quadratic curve gets only halfway to its control point, hence the overshoot.
        return Limb(root, root + span / 2 + span / abs(span) * 1j * slack * bend * 1.6, end)

    def at(self, share: float) -> complex:
        rest = 1 - share
        return rest**2 * self.root + 2 * rest * share * self.control + share**2 * self.end

    def direction(self, share: float) -> complex:
        tangent = (1 - share) * (self.control - self.root) + share * (self.end - self.control)
        return tangent / abs(tangent)

    def tube(self, start: float, stop: float, radii: tuple[float, float], domed: bool) -> str:
        left, right = [], []
        for step in range(TUBE_STEPS + 1):
            progress = step / TUBE_STEPS
            share = start + (stop - start) * progress
            across = self.direction(share) * 1j * (radii[0] + (radii[1] - radii[0]) * progress)
            left.append(self.at(share) - across)
            right.append(self.at(share) + across)
        spoke = self.direction(start) * radii[0]
        dome = [self.at(start) + spoke * heading(turn) for turn in range(110, 270, 20)]
        return polygon(left + right[::-1] + (dome if domed else []))

    def ring(self, share: float, width: float, colour: str) -> str:
        across = self.direction(share) * 9j
        return line(f"M{xy(self.at(share) - across)}L{xy(self.at(share) + across)}", width, colour)


def _skin(path: str, skin: str) -> str:
    return solid(path, skin, shadow=skin_shadow(skin), light=1.6 - 1.6j)


def _boot(colour: str) -> str:
    markings = line("M-9,6.6H19", 2.6, WHITE) + line("M5,-3l-1.5,3M8.5,-2l-1.5,3", 1.3)
    toe_gloss = line("M12,1q2,.3 3,1.4", 1.4, WHITE)
    return solid(BOOT, colour, markings, toe_gloss, light=2 - 1j)


def leg(hip: complex, ankle: complex, toe: float, skin: str, kit: Kit, boots: str) -> str:
    limb = Limb.reaching(hip, ankle, LEG_LENGTH, -1)
    return (
        _skin(limb.tube(0.1, 0.8, (5.4, 4.8), False), skin)
        + solid(limb.tube(0.58, 1, (5.5, 4.8), False), kit.socks, limb.ring(0.6, 2.6, kit.trim),
                light=2 - 1j)
        + placed(_boot(boots), ankle, toe)
        + solid(limb.tube(0, 0.32, (7.5, 7.8), True), kit.shorts, limb.ring(0.32, 2.4, kit.trim))
    )


def arm(shoulder: complex, hand: complex, elbow: float, skin: str, kit: Kit) -> str:
    limb = Limb.reaching(shoulder, hand, ARM_LENGTH, elbow)
    along = limb.direction(1)
    thumb = hand - along * 1.2 - along * 4.6j * math.copysign(1, elbow)
    flesh = limb.tube(0.1, 1, (4.2, 3.6), False) + oval(hand, 6) + oval(thumb, 2.7)
    knuckles = line("M3,-1.6H6M2.8,1.8H5.6", 1.1, shade(skin_shadow(skin), 0.45))
    return (
        _skin(flesh, skin)
        + placed(knuckles, hand, angle_of(along))
        + solid(limb.tube(0, kit.sleeve, (6, 6), True), kit.shirt,
                limb.ring(kit.sleeve, 4.4, kit.trim), light=1.5 - 2j)
    )
