"""The everyday animations, as lists of poses 50 ms apart unless they say otherwise."""

import math
from dataclasses import dataclass, fields, replace

from palette import WHITE, YELLOW

from .cel import flat, heading, line, star, trinket
from .head import Expression, Eyes, Mouth
from .rig import PLANTED, Pose

GROUND = PLANTED * 1j
KEEN = Expression(scowl=0.45)
WINDING_UP = Expression(mouth=Mouth.GRIT, scowl=1, gaze=1 + 0.7j)
STRIKING = Expression(mouth=Mouth.SHOUT, scowl=1, gaze=1 + 0.4j)
FOLLOWING_THROUGH = Expression(Eyes.SCREWED_UP, Mouth.SHOUT, scowl=0.8)
WATCHING = Expression(mouth=Mouth.GRIN, scowl=0.3, gaze=1 - 0.5j)


@dataclass(frozen=True)
class Animation:
    name: str
    poses: list[Pose]
    loops: bool = True
    ticks_per_frame: int | None = None  # None is the game's 3


def wave(cycles: float) -> float:
    return math.sin(cycles * math.tau)


def _between(start: Pose, stop: Pose, share: float) -> Pose:
    """Blends what is a number, and keeps the rest of `start`."""
    pairs = {f.name: (getattr(start, f.name), getattr(stop, f.name)) for f in fields(Pose)}
    return Pose(**{
        name: a + (b - a) * share if isinstance(a, (int, float, complex)) else a
        for name, (a, b) in pairs.items()
    })


def _keyed(keys: dict[int, Pose]) -> list[Pose]:
    frames, poses = sorted(keys), []
    for start, stop in zip(frames, frames[1:]):
        for frame in range(start, stop):
            share = (frame - start) / (stop - start)
            eased = (share + share * share * (3 - 2 * share)) / 2
            poses.append(_between(keys[start], keys[stop], eased))
    return poses + [keys[frames[-1]]]


def _idle(frame: int) -> Pose:
    beat = frame / 9
    dip, late_dip = (1 - wave(beat + 0.25)) / 2, (1 - wave(beat + 0.1)) / 2
    blink = {12: Eyes.HALF, 13: Eyes.SHUT, 14: Eyes.HALF}
    return Pose(
        hips=75 + 113j + 3.4j * dip,
        lean=1.5 * dip,
        near_hand=-26 + 18j - late_dip * (1 + 3j),
        far_hand=29 + 15j + late_dip * (1 - 4j),
        sway=3 + 7 * wave(beat - 0.25),
        face=Expression(blink.get(frame, Eyes.OPEN)),
    )


# One leg's cycle, as ankle and toe angle. On the ground it keeps pace with the pitch.
RUN_STRIDE = (
    (94 + 137j, -18), (80 + GROUND, 0), (65 + GROUND, 0), (51 + 132j, 42), (42 + 122j, 95),
    (47 + 116j, 120), (60 + 123j, 90), (77 + 127j, 45), (93 + 124j, 0), (101 + 128j, -32),
)
BACKWARD_STRIDE = (
    (56 + 134j, 30), (67 + GROUND, 0), (81 + GROUND, 0), (94 + 137j, -20), (99 + 131j, -38),
    (94 + 126j, -18), (84 + 125j, 10), (72 + 126j, 32), (60 + 127j, 52), (52 + 129j, 52),
)


def _striding(stride: tuple[tuple[complex, int], ...], frame: int) -> Pose:
    near, far = stride[frame], stride[(frame + len(stride) // 2) % len(stride)]
    return Pose(
        near_ankle=near[0] - 1, near_toe=near[1], far_ankle=far[0] + 1, far_toe=far[1], hip_spread=3
    )


def _run(frame: int) -> Pose:
    swing = wave(frame / 10 + 0.32)
    return replace(
        _striding(RUN_STRIDE, frame),
        hips=69 + 113.5j + 2.4j * wave(frame / 5),
        lean=12,
        nod=4,
        shoulder_spread=8 + 4 * swing,
        near_hand=complex(-9 - 25 * swing, 17 - 9 * swing**2),
        far_hand=complex(8 + 26 * swing, 16 - 11 * swing**2),
        sway=24 + 12 * wave(frame / 5 - 0.25),
        face=KEEN,
    )


def _back_pedal(frame: int) -> Pose:
    swing = wave(frame / 10 + 0.3)
    return replace(
        _striding(BACKWARD_STRIDE, frame),
        hips=77 + 114.5j + 1.8j * wave(frame / 5),
        lean=-7,
        nod=-3,
        shoulder_spread=13,
        near_hand=complex(-23 + 10 * swing, 14 + 4 * swing),
        far_hand=complex(30 - 4 * swing, 8 + 7 * swing),
        sway=-8 + 7 * wave(frame / 5 - 0.25),
        face=Expression(mouth=Mouth.OH, brow_lift=1.5, gaze=1 - 0.6j),
    )


def _jump() -> list[Pose]:
    launch = Pose(
        hips=75 + 112j, nod=-5, near_ankle=66 + 133j, far_ankle=82 + 133j, near_toe=38, far_toe=34,
        near_hand=-28 + 21j, far_hand=26 + 20j, sway=-14,
        face=Expression(mouth=Mouth.GRIT, scowl=0.6, gaze=0.7 - 1j),
    )
    rise = Pose(
        hips=76 + 112j, lean=-3, nod=-8, near_ankle=57 + 130j, far_ankle=92 + 123j, near_toe=70,
        far_toe=25, near_hand=-36 + 12j, far_hand=46 - 18j, sway=-16,
        face=Expression(mouth=Mouth.GRIN, brow_lift=1.5, gaze=0.8 - 1j),
    )
    tuck = Pose(
        hips=73 + 112j, lean=6, nod=5, near_ankle=70 + 124j, far_ankle=92 + 121j, near_toe=22,
        far_toe=5, near_hand=-40 + 0j, far_hand=41 + 2j, sway=14,
        face=Expression(mouth=Mouth.GRIN, scowl=0.5),
    )
    fall = Pose(
        hips=75 + 112.5j, lean=2, nod=4, near_ankle=60 + 131j, far_ankle=90 + 130j, near_toe=30,
        far_toe=5, near_hand=-45 - 10j, far_hand=45 - 10j, near_elbow=-1, sway=38,
        face=Expression(mouth=Mouth.OH, brow_lift=2, gaze=0.7 + 1j),
    )
    reach = replace(
        fall, near_ankle=63 + 136j, far_ankle=86 + 137j, near_toe=15, far_toe=8,
        near_hand=-46 - 14j, far_hand=47 - 15j, sway=44,
    )
    climb = replace(rise, far_ankle=94 + 121j, far_hand=47 - 14j, near_ankle=56 + 127j, sway=-8)
    hang = replace(tuck, near_hand=-42 - 3j, far_hand=43 - 2j, near_ankle=68 + 125j, sway=22)
    return _keyed({0: launch, 4: rise, 8: climb, 13: tuck, 16: hang, 18: _between(fall, hang, 0.45),
                   22: fall, 26: reach})


def smear(path: str, streak: str = "") -> str:
    return flat(path, WHITE, opacity=0.85) + line(streak, 1.8, WHITE)


def _kick() -> list[Pose]:
    draw_back = Pose(
        hips=73 + 115j, lean=9, nod=6, hip_spread=5, near_ankle=44 + 127j, near_toe=75,
        far_ankle=84 + GROUND, near_hand=-27 + 10j, far_hand=33 + 6j, sway=8, face=WINDING_UP,
    )
    cocked = replace(
        draw_back, hips=71 + 116j, lean=17, nod=10, near_ankle=34 + 108j, near_toe=135,
        near_hand=-39 - 3j, far_hand=40 + 3j, sway=18,
    )
    strike = Pose(
        hips=85 + 115j, lean=-13, nod=-2, hip_spread=-5, near_ankle=125 + 127j, near_toe=-18,
        far_ankle=77 + GROUND, near_hand=-42 + 6j, far_hand=36 + 0j, sway=28, face=STRIKING,
        backdrop=smear("M30,114Q62,156 136,136L124,120Q76,142 30,114Z", "M36,132Q48,143 64,146"),
    )
    high = replace(
        strike, hips=87 + 113j, lean=-21, nod=-11, near_ankle=128 + 104j, near_toe=-62,
        far_ankle=78 + 136j, far_toe=16, near_hand=-41 + 12j, far_hand=40 - 10j, sway=8,
        face=FOLLOWING_THROUGH,
        backdrop=smear("M98,146Q146,140 144,98L128,108Q128,134 98,146Z"),
    )
    hang = replace(
        high, hips=85 + 113j, lean=-17, nod=-9, near_ankle=120 + 104j, near_toe=-58, sway=-8,
        near_hand=-37 + 15j, far_hand=38 - 5j, face=WATCHING, backdrop="",
    )
    drop = Pose(
        hips=80 + 114j, lean=-7, nod=-4, hip_spread=-2, near_ankle=99 + 125j, near_toe=-12,
        far_ankle=79 + GROUND, near_hand=-31 + 17j, far_hand=32 + 8j, sway=-8, face=WATCHING,
    )
    settle = Pose(
        hips=76 + 116j, lean=2, nod=1, hip_spread=5, near_ankle=69 + 136j, near_toe=10, sway=4,
        far_ankle=84 + GROUND, face=KEEN,
    )
    return [draw_back, cocked, strike, high, hang, drop, settle]


def _volley() -> list[Pose]:
    gather = Pose(
        hips=75 + 112j, lean=4, nod=4, hip_spread=4, near_ankle=48 + 125j, near_toe=85,
        far_ankle=98 + 122j, far_toe=-5, near_hand=-34 + 6j, far_hand=37 + 2j, sway=12,
        face=WINDING_UP,
    )
    cocked = replace(
        gather, hips=77 + 112j, lean=-3, nod=2, near_ankle=39 + 116j, near_toe=125,
        far_ankle=112 + 111j, far_toe=-42, near_hand=-42 - 2j, far_hand=44 - 9j, sway=20,
    )
    strike = Pose(
        hips=92 + 111j, lean=-33, nod=-11, hip_spread=-4, near_ankle=129 + 108j, near_toe=-42,
        far_ankle=74 + 131j, far_toe=62, near_hand=-39 + 17j, far_hand=42 - 10j, sway=30,
        shoulder_spread=13, face=replace(STRIKING, gaze=1 + 0.8j),
        backdrop=smear("M40,128Q118,168 144,106H126Q104,148 40,128Z", "M124,141q12,-7 18,-17"),
    )
    high = replace(
        strike, hips=94 + 108j, lean=-42, nod=-19, near_ankle=124 + 84j, near_toe=-88,
        far_ankle=79 + 131j, far_toe=70, near_hand=-34 + 25j, far_hand=41 - 22j, sway=22,
        face=FOLLOWING_THROUGH, backdrop=smear("M104,142Q154,124 141,72L126,88Q136,120 104,142Z"),
    )
    hang = replace(
        high, hips=91 + 109j, lean=-35, nod=-16, near_ankle=122 + 92j, near_toe=-70, sway=8,
        far_ankle=81 + 131j, face=WATCHING, backdrop="",
    )
    unwind = Pose(
        hips=82 + 111j, lean=-16, nod=-8, hip_spread=-1, near_ankle=105 + 119j, near_toe=-20,
        far_ankle=79 + 131j, far_toe=45, near_hand=-39 + 10j, far_hand=41 - 8j, sway=10,
        face=WATCHING,
    )
    level = Pose(
        hips=77 + 112j, lean=-3, nod=-2, hip_spread=5, near_ankle=71 + 131j, near_toe=22,
        far_ankle=88 + 132j, far_toe=22, near_hand=-37 + 8j, far_hand=37 + 4j, sway=14, face=KEEN,
    )
    return [gather, cocked, strike, high, hang, unwind, level]


def _sparkles(cycle: float) -> str:
    places = (16 + 30j, 135 + 24j, 16 + 122j, 134 + 112j)
    sizes = (9 * wave(cycle + index * 0.37) for index in range(len(places)))
    return "".join(
        trinket(star(at, size, size * 0.38, 4), YELLOW, 1.2)
        for at, size in zip(places, sizes)
        if size > 2.5
    )


def _celebrate(frame: int) -> Pose:
    # There is no headroom in the cell, so each hop is a deep crouch and then tucked heels.
    height = (0.0, 0.35, 0.85, 1.0, 0.9, 0.55, 0.1)[frame % 7]
    airborne = max(0.0, height - 0.35) / 0.65
    rock = wave(frame / 14)
    return Pose(
        hips=75 + 121j - 9j * height,
        lean=4 * rock,
        nod=-3 + 6 * rock,
        near_ankle=61 + GROUND - airborne * (9 + 13j),
        far_ankle=86 + GROUND + airborne * (10 - 12j),
        near_toe=55 * airborne,
        far_toe=-30 * airborne,
        near_hand=-1 + (44 + 16 * height) * heading(194 + 17 * height + 5 * rock),
        far_hand=(44 + 16 * height) * heading(-16 - 19 * height + 5 * rock),
        near_elbow=-1,
        sway=12 - 16 * wave(frame / 7),
        face=Expression(Eyes.BEAMING, Mouth.LAUGH, brow_lift=1 + height),
        backdrop=_sparkles(frame / 14),
    )


def _sulk(frame: int) -> Pose:
    sigh = wave(frame / 12)
    sniffing = frame in (7, 8, 9)
    return Pose(
        hips=68 + 117j + 1.2j * sigh,
        lean=11 + sigh,
        nod=14,
        shoulder_spread=12,
        near_ankle=59 + GROUND,
        far_ankle=80 + GROUND,
        near_hand=-15 + 26j + 1.5 * wave(frame / 12 - 0.2),
        far_hand=21 + 27j + 1.5 * wave(frame / 12 - 0.2),
        sway=-12 + 2 * sigh,
        face=Expression(
            Eyes.SHUT if sniffing else Eyes.OPEN,
            Mouth.WOBBLE if sniffing else Mouth.FROWN,
            scowl=-1,
            gaze=0.3 + 0.9j,
        ),
        tear=frame / 12,
    )


ANIMATIONS = (
    Animation("idle", [_idle(frame) for frame in range(18)]),
    Animation("move_forward", [_run(frame) for frame in range(10)]),
    Animation("move_backward", [_back_pedal(frame) for frame in range(10)]),
    Animation("jump", _jump()[::2], loops=False, ticks_per_frame=6),
    Animation("kick", _kick(), loops=False),
    Animation("volley", _volley(), loops=False),
    Animation("celebrate", [_celebrate(frame) for frame in range(14)]),
    Animation("sulk", [_sulk(frame) for frame in range(12)]),
)
