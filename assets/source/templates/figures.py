"""A boxy robot, as each kind of character. Each function gives its frames."""

from palette import INK, VIOLET, WHITE, YELLOW
from svg import element


def _box(x: int, y: int, width: int, height: int, colour: str, radius: int = 0) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=colour, rx=radius)


def _side_view(width: int, height: int, back: int = 0, front: int = 0, dip: int = 0) -> str:
    """Faces right and fills a box from 0, 0. `back` and `front` swing the legs, in degrees."""
    hip, leg = height * 7 // 10, width // 5
    legs = (
        element("g", _box(x - leg // 2, hip - leg, leg, height - hip + leg, INK, 3),
                transform=f"rotate({-swing} {x} {hip - leg // 2})")
        for x, swing in ((width // 3, back), (width * 2 // 3, front))
    )
    eye_x, eye_y = width * 7 // 10, dip + width // 3
    return (
        "".join(legs)
        + _box(0, dip, width, hip - dip, VIOLET, width // 5)
        + element("circle", cx=eye_x, cy=eye_y, r=width // 6, fill=WHITE)
        + element("circle", cx=eye_x + 3, cy=eye_y, r=width // 12, fill=INK)
    )


def footballer() -> list[list[str]]:
    def frame(back: int = 0, front: int = 0, dip: int = 0) -> str:
        return element("g", _side_view(68, 138, back, front, dip), transform="translate(41 12)")

    return [
        [frame(dip=dip) for dip in (0, 2, 4, 2)],
        [frame(-swing, swing) for swing in (25, 0, -25, 0)],
        [frame(front=swing) for swing in (-30, 50, 85, 40)],
        [frame(-swing, swing) for swing in (10, 20, 30, 40)],
    ]


def runner() -> dict[str, list[str]]:
    def frame(stride: int = 0, dip: int = 0) -> str:
        return element("g", _side_view(50, 50, -stride, stride, dip), transform="translate(50 50)")

    return {
        "idle": [frame(dip=dip) for dip in (0, 0, 1, 2, 3, 4, 4, 3, 2, 1, 0)],
        "run": [frame(stride) for stride in (40, 0, -25, 0)],
        "jump": [frame(stride) for stride in (15, 35, 55)],
    }


def walker() -> list[list[str]]:
    def frame(eyes: tuple[int, ...], left_leg: int, right_leg: int) -> str:
        return (
            _box(7, 0, 2, 2, YELLOW) + _box(3, 2, 10, 12, VIOLET)
            + _box(4, 14, 3, left_leg, INK) + _box(9, 14, 3, right_leg, INK)
            + "".join(_box(x, 5, 2, 3, WHITE) for x in eyes)
        )

    down, up, left, right = (5, 9), (), (4,), (10,)
    return [
        [frame(eyes, *legs) for legs in ((4, 4), (4, 2), (2, 4))]
        for eyes in (down, up, left, right)
    ]
