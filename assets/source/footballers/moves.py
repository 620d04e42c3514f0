"""The special moves: charging a shot, sliding, diving, the bicycle kick and trapping the ball."""

from dataclasses import replace

from palette import CREAM, SKY, WHITE, tint

from .cel import heading, line, oval, placed, trinket, xy
from .head import Expression, Eyes, Mouth
from .poses import FOLLOWING_THROUGH, GROUND, KEEN, STRIKING, WATCHING, WINDING_UP, Animation, smear
from .rig import Pose

STRAINING = Expression(Eyes.SCREWED_UP, Mouth.GRIT, scowl=1)


def _dashes(centre: complex, turns: range, inner: float, outer: float) -> str:
    rays = (f"M{xy(centre + inner * heading(turn))}L{xy(centre + outer * heading(turn))}" for turn in turns)
    return line("".join(rays), 2.4, WHITE)


def _dust(*puffs: tuple[complex, float]) -> str:
    return trinket("".join(oval(at, radius) for at, radius in puffs), CREAM, 1.3)


def _charge(frame: int) -> Pose:
    shake = (1, -1, 0.6, -0.6)[frame]
    drop = trinket("M0,-5.5Q5,1 3,3.4Q0,6 -3,3.4Q-5,1 0,-5.5Z", tint(SKY), 1.2)
    sweat = placed(drop, 134 + 30j + frame * (2.4 - 3.5j), 215, (0.7, 1, 1, 0.6)[frame])
    return Pose(
        hips=69 + 117j + 1.1 * shake, lean=22, nod=10, hip_spread=4,
        near_ankle=30 + 104j + shake * (0.5 + 2j), near_toe=148 - 5 * shake, far_ankle=86 + GROUND,
        near_hand=-40 - 9j - 1.5j * shake, far_hand=40 + 6j + 1.5j * shake, sway=20 + 5 * shake,
        face=WINDING_UP,
        backdrop=sweat + _dashes(26 + 106j, range(70 + 14 * (frame % 2), 170, 30), 17, 23 + shake),
    )


def _slide() -> list[Pose]:
    drop = Pose(
        hips=82 + 123j, lean=-27, nod=-11, hip_spread=-3, shoulder_spread=13, near_ankle=119 + 134j,
        near_toe=-35, far_ankle=72 + GROUND, far_toe=25, near_hand=-36 + 14j, far_hand=42 - 4j,
        sway=20, face=WINDING_UP, scale=0.97, shift=2.2j, backdrop=_dust((52 + 141j, 5), (45 + 143j, 3)),
    )
    low = Pose(
        hips=94 + 131.5j, lean=-59, nod=-24, hip_spread=-2, shoulder_spread=11, near_ankle=134 + GROUND,
        near_toe=-66, far_ankle=117 + 125j, far_toe=-40, near_hand=-33 + 16j, far_hand=41 - 30j,
        sway=12, face=STRIKING, scale=0.9, shift=5 + 5.6j,
    )
    return [
        drop,
        replace(low, hips=91 + 130j, lean=-52, nod=-22, far_hand=43 - 22j,
                backdrop=_dust((26 + 139j, 7), (17 + 142j, 4.5))),
        replace(low, backdrop=_dust((22 + 137j, 9), (11 + 141j, 5.5), (32 + 142j, 5))),
        replace(low, lean=-60, far_hand=40 - 33j, sway=18,
                backdrop=_dust((15 + 136j, 8), (27 + 141j, 6), (7 + 124j, 3))),
        replace(low, lean=-57, far_hand=42 - 28j, sway=8, face=WINDING_UP,
                backdrop=_dust((11 + 134j, 5.5), (25 + 142j, 4.5))),
    ]


def _dive() -> list[Pose]:
    spring = Pose(
        hips=60 + 112j, lean=36, nod=17, hip_spread=4, shoulder_spread=10, near_ankle=34 + 129j,
        near_toe=75, far_ankle=56 + 135j, far_toe=50, near_hand=-32 + 12j, far_hand=26 + 20j, sway=10,
        face=WINDING_UP, scale=0.96,
    )
    flight = Pose(
        hips=42 + 101j, lean=80, nod=44, hip_spread=4, shoulder_spread=8, near_ankle=12 + 92j,
        near_toe=128, far_ankle=13 + 113j, far_toe=100, near_hand=-29 - 21j, far_hand=6 + 35j,
        sway=22, face=replace(STRIKING, gaze=1 - 0.8j), scale=0.92, shift=2 + 2j,
    )
    wind = line("M10,58H34M20,48H44M34,138H66", 2.4, WHITE)
    return [
        spring,
        replace(flight, hips=48 + 106j, lean=60, nod=31, near_ankle=16 + 108j, near_toe=110,
                far_ankle=27 + 127j, far_toe=85, near_hand=-33 - 9j, far_hand=14 + 31j),
        replace(flight, face=FOLLOWING_THROUGH, backdrop=wind),
        replace(flight, lean=85, nod=48, near_ankle=13 + 88j, far_ankle=12 + 109j, sway=30,
                face=FOLLOWING_THROUGH, backdrop=placed(wind, -5 + 0j)),
        replace(flight, lean=87, nod=45, near_ankle=14 + 86j, near_toe=138, far_ankle=12 + 107j,
                far_hand=14 + 33j, face=WATCHING),
    ]


def _bicycle() -> list[Pose]:
    """Each is posed upright and then turned."""
    scissor = Pose(
        hips=78 + 112j, lean=-4, nod=-4, hip_spread=4, near_ankle=62 + 135j, near_toe=65,
        far_ankle=114 + 114j, far_toe=-35, near_hand=-40 + 8j, far_hand=40 - 4j, sway=14,
        face=replace(WINDING_UP, gaze=0.7 - 1j), turn=-32, scale=0.92, shift=1 + 0j,
    )
    strike = Pose(
        hips=75 + 112j, hip_spread=-4, shoulder_spread=13, near_ankle=131 + 126j, near_toe=0,
        far_ankle=62 + 136j, far_toe=80, near_hand=-40 + 6j, far_hand=30 + 14j, sway=10,
        face=STRIKING, turn=-112, scale=0.88, shift=2 + 12j,
        backdrop=smear("M141,98Q158,30 106,8L100,30Q138,44 141,98Z"),
    )
    tuck = Pose(
        hips=75 + 112j, lean=6, nod=6, hip_spread=3, near_ankle=80 + 128j, near_toe=25,
        far_ankle=99 + 121j, near_hand=-38 + 4j, far_hand=38 + 6j, sway=-10, face=STRAINING,
        turn=-218, scale=0.9,
    )
    return [
        scissor,
        replace(scissor, near_ankle=72 + 139j, far_ankle=118 + 112j, turn=-72, scale=0.88, shift=1 + 5j),
        strike,
        replace(strike, near_ankle=130 + 112j, near_toe=-30, far_ankle=68 + 138j, far_toe=65, turn=-150,
                shift=3 + 5.5j, face=FOLLOWING_THROUGH,
                backdrop=smear("M140,56Q118,-6 46,6L52,28Q106,8 140,56Z")),
        replace(tuck, backdrop=smear("M76,8Q14,6 6,66L16,62Q26,18 76,8Z")),
        replace(tuck, near_ankle=68 + 130j, far_ankle=93 + 126j, turn=-288, face=WATCHING),
        Pose(hips=75 + 113j, near_ankle=62 + 135j, near_toe=20, far_ankle=90 + 134j, near_hand=-42 - 2j,
             far_hand=42 - 2j, sway=20, face=WATCHING, turn=-350, scale=0.96),
    ]


def _trap() -> list[Pose]:
    watchful = Expression(mouth=Mouth.OH, brow_lift=1.5, gaze=1 + 1j)
    reach = Pose(
        hips=78 + 114j, lean=-9, nod=3, hip_spread=-4, near_ankle=116 + 115j, near_toe=-58,
        far_ankle=73 + GROUND, near_hand=-38 + 6j, far_hand=39 - 3j, sway=10, face=watchful,
    )
    give = replace(
        reach, hips=75 + 116j, lean=-4, nod=7, near_ankle=107 + 120j, near_toe=-42, near_hand=-40 + 1j,
        sway=2, backdrop=_dashes(116 + 120j, range(-25, 60, 35), 15, 22),
    )
    press = replace(
        give, hips=74 + 117j, lean=2, nod=6, near_ankle=103 + 128j, near_toe=-18, near_hand=-33 + 11j,
        far_hand=35 + 5j, face=replace(KEEN, gaze=1 + 0.9j), backdrop="",
    )
    settle = Pose(
        hips=75 + 115.5j, lean=2, nod=2, hip_spread=3, near_ankle=70 + 137j, far_ankle=85 + GROUND,
        sway=4, face=KEEN,
    )
    return [reach, give, press, settle]


MOVES = (
    Animation("charge", [_charge(frame) for frame in range(4)]),
    Animation("slide", _slide(), loops=False),
    Animation("dive", _dive(), loops=False),
    Animation("bicycle", _bicycle(), loops=False),
    Animation("trap", _trap(), loops=False),
)
