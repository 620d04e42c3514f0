"""One small tileset for all four kinds of map."""

from palette import BARK, GREEN, INK, MIST, PINE, RED, SAND, SLATE, WHITE, WOOD, YELLOW, shade
from svg import element

SIDE = 40


def _fill(outline: str, colour: str) -> str:
    return element("path", d=outline, fill=colour)


def _lines(path: str, colour: str) -> str:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=2,
                   stroke_linecap="butt")


def _dot(x: int, y: int, radius: int, colour: str) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=colour)


def rows() -> list[list[str]]:
    square = "M0 0H40V40H0Z"
    earth = _fill(square, BARK)
    grass = earth + _fill("M0 0H40V14H0Z", GREEN)
    brick = _fill(square, SLATE) + _lines("M0 19H40M0 39H40M10 0V19M30 19V39", shade(SLATE))
    ledge = _fill("M0 0H40V12H0Z", WOOD)
    spikes = _fill("M0 40L10 8L20 40L30 8L40 40Z", RED)
    floor = _fill(square, SAND) + _lines("M0 39H40M39 0V40", shade(SAND, 0.1))
    net = _lines("M0 1H40M0 21H40M1 0V40M21 0V40", WHITE)
    door = _fill("M2 40V14Q20 -12 38 14V40Z", WOOD) + _dot(30, 24, 3, YELLOW)
    flag = _lines("M10 2V40", MIST) + _fill("M11 2L36 11L11 20Z", YELLOW)
    finish = _fill(square, WHITE) + _fill("M0 0H20V40H40V20H0Z", INK)
    plant = _fill("M11 24H29L26 40H14Z", WOOD) + _dot(20, 15, 14, PINE)
    fan = _fill("M8 40V28Q20 14 32 28V40Z", RED) + _dot(20, 13, 8, SAND)
    return [[grass, earth, brick, ledge, spikes, floor], [net, door, flag, finish, plant, fan]]
