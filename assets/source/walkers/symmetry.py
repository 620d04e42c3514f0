"""Mirror images about x = 0, since front and back views are mostly symmetric."""

import re

from footballers.cel import xy
from svg import element


def mirrored(drawing: str) -> str:
    return element("g", drawing, transform="scale(-1 1)")


def paired(drawing: str) -> str:
    return drawing + mirrored(drawing)


def symmetric(half: str) -> str:
    """Closes a path of absolute M, L, Q and C commands, from x = 0 to x = 0, with its image."""
    way_back, previous = "Z", 0j
    for command, arguments in re.findall(r"([MLQC])([^MLQC]+)", half):
        pairs = (pair.split(",") for pair in arguments.split())
        *controls, end = (complex(-float(x), float(y)) for x, y in pairs)
        if command != "M":
            way_back = command + " ".join(map(xy, [*reversed(controls), previous])) + way_back
        previous = end
    return half + way_back
