"""Puts a walker together from each side, about the ground between the feet."""

from collections.abc import Callable
from dataclasses import dataclass

from footballers.cel import inked, placed
from footballers.hair import Style
from footballers.head import Expression, Eyes, Person, head

from .clothes import (
    JACKET, SIDE_JACKET, Outfit, arm, heel, jacket, side_shoe, toe_cap, trouser_leg,
)
from .heads import back_head, front_head

PLANTED = -11j  # an ankle whose shoe is flat on the ground
HIPS = -31j
HIPS_TO_SHOULDERS = -26j
HIPS_TO_HEAD = -63j


@dataclass(frozen=True)
class Walker:
    person: Person
    front_hair: Style
    back_hair: Style
    outfit: Outfit
    tool: str = ""  # held upright, and drawn about the hand


@dataclass(frozen=True)
class Pose:
    step: int = 0  # 1 has the left foot forward, and -1 the right
    breath: float = 0  # 1 is all the way out
    eyes: Eyes = Eyes.OPEN

    @property
    def hips(self) -> complex:
        return HIPS + 1.5j * self.breath + 2j * abs(self.step)

    @property
    def head(self) -> complex:
        return self.hips + HIPS_TO_HEAD + 0.9j * self.breath


View = Callable[[Walker, Pose], str]


def legs(outfit: Outfit, hips: complex = HIPS, lifted: int = 0, from_behind: bool = False) -> str:
    """Seen end on. `lifted` is the side of the picture whose foot is up the screen, if any."""
    shoe = heel(outfit.shoes) if from_behind else toe_cap(outfit.shoes)
    drawing = ""
    for side in (-1, 1) if lifted < 0 else (1, -1):
        ankle = PLANTED + side * 10.5
        if lifted:
            ankle += -side * 2 + (-8j if side == lifted else 1j)
        size = 1 - 0.1 * side * lifted
        drawing += placed(shoe, ankle, scale=size)
        drawing += trouser_leg(hips + side * 9, ankle, outfit, side * 3.5)
    return drawing


def _end_on_arm(walker: Walker, pose: Pose, side: int, swing: int) -> str:
    """A `swing` of 1 is towards the viewer."""
    shoulder = pose.hips + HIPS_TO_SHOULDERS + side * 17
    reach = {-1: 8 + 16j, 0: 9 + 20.5j, 1: -1 + 19j}[swing]
    hand = shoulder + complex(side * (reach.real + pose.breath), reach.imag)
    return arm(shoulder, hand, -side * 0.7, walker.person.skin, walker.outfit)


def _tool_arm(walker: Walker, pose: Pose, side: int) -> str:
    shoulder = pose.hips + HIPS_TO_SHOULDERS + side * 17
    hand = shoulder + side * 24 + 11j
    tool = placed(walker.tool, hand, side * 9 + pose.step * 2)
    return tool + arm(shoulder, hand, side, walker.person.skin, walker.outfit)


def _end_on_body(walker: Walker, pose: Pose, from_behind: bool) -> str:
    outfit = walker.outfit
    markings = outfit.back if from_behind else outfit.front
    # From either end, a left step leaves the foot on the picture's left further up the screen.
    lifted = -pose.step
    behind, in_front = "", ""
    for side in (-1, 1):
        swing = side * lifted
        if walker.tool and (side < 0) == from_behind:
            behind += _tool_arm(walker, pose, side)
        elif swing > 0:
            in_front += _end_on_arm(walker, pose, side, swing)
        else:
            behind += _end_on_arm(walker, pose, side, swing)
    torso = placed(jacket(JACKET, outfit, markings), pose.hips, pose.step * 2)
    return behind + legs(outfit, pose.hips, lifted, from_behind) + torso + in_front


def _sway(pose: Pose) -> float:
    return pose.step * 11 + pose.breath * 2


def front(walker: Walker, pose: Pose) -> str:
    hair = walker.front_hair(walker.person.hair_colour, _sway(pose))
    face = front_head(walker.person, hair, Expression(pose.eyes, gaze=0.2j))
    centre, roll = pose.head + pose.step * 1.5, pose.step * 2.5
    body = _end_on_body(walker, pose, from_behind=False)
    return inked(placed(hair.behind, centre, roll) + body + placed(face, centre, roll))


def back(walker: Walker, pose: Pose) -> str:
    hair = walker.back_hair(walker.person.hair_colour, _sway(pose))
    crown = placed(back_head(walker.person, hair), pose.head + pose.step * 1.5, pose.step * 2.5)
    return inked(_end_on_body(walker, pose, from_behind=True) + crown)


def _side_leg(outfit: Outfit, hip: complex, stride: int) -> str:
    ankle, toe = {
        -1: (-16 - 18j, 30), 0: (PLANTED + hip.real * 1.8, 0), 1: (13 - 13j, -18),
    }[stride]
    return placed(side_shoe(outfit.shoes), ankle, toe) + trouser_leg(hip, ankle, outfit, 0)


def profile(walker: Walker, pose: Pose) -> str:
    """Facing right."""
    outfit, skin, step = walker.outfit, walker.person.skin, pose.step
    near_shoulder = pose.hips + HIPS_TO_SHOULDERS - 6
    far_shoulder = near_shoulder + 12
    drop = 17j if step else 21j
    far_hand = far_shoulder + (36 + 10j if walker.tool else 13 - 7 * abs(step) - 21 * step + drop)
    sway = 8 * abs(step) + _sway(pose) / 2
    hanging_hair, face = head(walker.person, Expression(pose.eyes), sway)
    centre, nod = pose.head + abs(step) * 2, abs(step) * 2
    return inked("".join((
        placed(hanging_hair, centre, nod),
        placed(walker.tool, far_hand, 11 + step * 2),
        arm(far_shoulder, far_hand, 1, skin, outfit),
        _side_leg(outfit, pose.hips + 4, step),
        _side_leg(outfit, pose.hips - 4, -step),
        placed(jacket(SIDE_JACKET, outfit, outfit.side), pose.hips, abs(step) * 3),
        arm(near_shoulder, near_shoulder - 3 + 17 * step + drop, 1, skin, outfit),
        placed(face, centre, nod),
    )))
