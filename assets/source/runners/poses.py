"""The animations, as lists of poses."""

from dataclasses import dataclass, replace

from footballers.head import Expression, Mouth
from footballers.poses import KEEN, wave

from .rig import PLANTED, Pose

IDLE_FRAMES = 11

# One leg's cycle, as ankle and toe angle.
STRIDE = (
    (17 - 13j, -22), (PLANTED + 3, 0), (-13 - 13j, 18), (-26 - 22j, 75),
    (-26 - 28j, 110), (-11 - 22j, 75), (7 - 20j, 20), (21 - 21j, -35),
)


@dataclass(frozen=True)
class Animation:
    name: str
    poses: list[Pose]
    ticks_per_frame: int
    loops: bool = True


def _idle(frame: int) -> Pose:
    # The loop lasts a third of a second, so anything larger looks like panting.
    beat = frame / IDLE_FRAMES
    return Pose(
        hips=-27j + 0.7j * wave(beat),
        sway=4 + 2 * wave(beat - 0.2),
        cape_ripple=6,
        cape_phase=beat,
    )


def _run(frame: int) -> Pose:
    beat = frame / len(STRIDE)
    near, far = STRIDE[frame], STRIDE[frame - len(STRIDE) // 2]
    swing = wave(beat + 0.3)
    return Pose(
        hips=-2 - 29j + 2.6j * wave(beat * 2),
        lean=13,
        nod=6 + 1.5 * wave(beat * 2 - 0.2),
        shoulder_spread=9 + 3 * swing,
        near_ankle=near[0] - 2, near_toe=near[1], far_ankle=far[0] + 2, far_toe=far[1],
        near_hand=complex(-9 - 19 * swing, 15 - 6 * swing**2),
        far_hand=complex(9 + 21 * swing, 14 - 9 * swing**2),
        sway=24 + 12 * wave(beat * 2 - 0.25),
        cape_trail=170, cape_ripple=30, cape_phase=beat,
        face=KEEN,
    )


def _jump() -> list[Pose]:
    launch = Pose(
        hips=-31j, nod=-6, near_ankle=-11 - 12j, far_ankle=5 - 12j, near_toe=50, far_toe=42,
        near_hand=-23 + 17j, far_hand=32 - 2j, sway=-14, cape_trail=122, cape_ripple=12,
        face=Expression(mouth=Mouth.GRIT, scowl=0.6, gaze=0.7 - 1j),
    )
    rise = replace(
        launch, lean=-3, nod=-9, near_ankle=-16 - 13j, far_ankle=17 - 24j, near_toe=70, far_toe=20,
        near_hand=-29 + 12j, far_hand=41 - 13j, cape_trail=128,
        face=Expression(mouth=Mouth.GRIN, brow_lift=1.5, gaze=0.8 - 1j),
    )
    slow = replace(
        rise, lean=0, nod=-5, near_ankle=-17 - 17j, near_toe=60, far_hand=39 - 9j, sway=-4,
        cape_trail=140,
    )
    tuck = Pose(
        hips=-30j, lean=5, nod=1, near_ankle=-9 - 21j, far_ankle=16 - 23j, near_toe=35, far_toe=5,
        near_hand=-33 + 6j, far_hand=35 + 0j, sway=10, cape_trail=154, cape_ripple=22,
        face=Expression(mouth=Mouth.GRIN, scowl=0.4),
    )
    tip = replace(
        tuck, lean=7, nod=5, near_ankle=-6 - 19j, far_ankle=17 - 20j, near_toe=15, far_toe=-8,
        near_hand=-35 + 1j, sway=22, cape_trail=168,
    )
    drop = Pose(
        hips=-30j, lean=4, nod=6, near_ankle=-11 - 15j, far_ankle=16 - 17j, near_toe=20, far_toe=-8,
        near_hand=-36 - 3j, far_hand=37 - 3j, sway=32, cape_trail=180, cape_ripple=28,
        face=Expression(mouth=Mouth.OH, brow_lift=2, gaze=0.7 + 1j),
    )
    fall = replace(
        drop, lean=2, near_ankle=-13 - 13j, far_ankle=14 - 14j, near_hand=-37 - 6j,
        far_hand=39 - 6j, sway=40, cape_trail=188,
    )
    reach = replace(fall, near_ankle=-13 - 12j, far_ankle=12 - 12j, sway=44, cape_trail=194)
    poses = (launch, rise, slow, tuck, tip, drop, fall, reach)
    return [replace(pose, cape_phase=frame / 5) for frame, pose in enumerate(poses)]


ANIMATIONS = (
    Animation("idle", [_idle(frame) for frame in range(IDLE_FRAMES)], 2),
    Animation("run", [_run(frame) for frame in range(len(STRIDE))], 3),
    Animation("jump", _jump(), 5, loops=False),
)
