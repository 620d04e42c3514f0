"""What all furniture is drawn with. A piece's origin is the middle of its front edge."""

from arenas.shapes import ellipse, outline, rect
from palette import INK, shade

EDGE = outline(INK, 3.5)
THIN_EDGE = outline(INK, 2.5)


def slab(x: float, y: float, width: float, height: float, colour: str, radius: float = 6) -> str:
    return rect(x, y, width, height, colour, radius, **EDGE)


def block(width: float, depth: float, height: float, top: str, front: str, lift: float = 0) -> str:
    """A box seen from above and in front."""
    x, y = -width / 2, -lift - height - depth
    return slab(x, y, width, depth + height, front) + slab(x, y, width, depth, top)


def legs(reach: float, height: float, colour: str) -> str:
    return "".join(slab(x - 5, -height, 10, height - 2, colour, 3) for x in (-reach, reach))


def round_top(radius: float, y: float, colour: str) -> str:
    return "".join(
        ellipse(0, y + drop, radius, radius * 0.55, fill, **EDGE)
        for drop, fill in ((7, shade(colour, 0.2)), (0, colour))
    )
