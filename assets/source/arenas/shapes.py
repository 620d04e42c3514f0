"""Short names for the SVG shapes that the arenas are drawn with."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from svg import Value, element

Point = tuple[float, float]
Style = dict[str, Value]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


def outline(colour: str, width: float) -> Style:
    return {"stroke": colour, "stroke_width": width}


def rect(
    x: float, y: float, width: float, height: float, fill: str, rx: Value = 0, **style: Value
) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, rx=rx, **style)


def circle(x: float, y: float, radius: float, fill: str, **style: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **style: Value) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **style)


def path(commands: str, fill: str, **style: Value) -> str:
    return element("path", d=commands, fill=fill, **style)


def through(points: Iterable[Point]) -> str:
    """Path commands for straight lines through `points`."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point], fill: str, **style: Value) -> str:
    return path(through(points) + "Z", fill, **style)


def stroke(commands: str, colour: str, width: float, **style: Value) -> str:
    return path(commands, "none", stroke=colour, stroke_width=width, **style)


def line(points: Iterable[Point], colour: str, width: float, **style: Value) -> str:
    return stroke(through(points), colour, width, **style)


def lettering(words: str, x: float, y: float, size: float, fill: str, bold: float = 0.07) -> str:
    """Centred on `x`. Comfortaa's own bold is too thin for a cartoon, so it is stroked."""
    return element(
        "text", words, x=x, y=y, fill=fill, font_family="Comfortaa", font_weight="bold",
        font_size=size, text_anchor="middle", letter_spacing=size * 0.06,
        stroke=fill, stroke_width=size * bold,
    )


def group(*parts: str, **style: Value) -> str:
    return element("g", *parts, **style)


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    return group(*parts, transform=f"translate({x:.2f} {y:.2f}) scale({scale:.4f}) rotate({turn})")


def mirrored(*parts: str) -> str:
    """`parts`, and their reflection in x = 0."""
    return group(*parts) + group(*parts, transform="scale(-1 1)")


def clipped(shape: str, *parts: str) -> str:
    name = _name(shape)
    return element("clipPath", shape, id=name) + group(*parts, clip_path=f"url(#{name})")


def gradient(box: Box, stops: Sequence[tuple[float, str]]) -> str:
    """`box` filled with colours at the given heights."""
    nodes = "".join(
        element("stop", offset=(y - box.y) / box.height, stop_color=colour) for y, colour in stops
    )
    name = _name(nodes)
    definition = element("linearGradient", nodes, id=name, x2=0, y2=1)
    return definition + rect(*box, f"url(#{name})")


def halo(x: float, y: float, radius: float, colour: str, opacity: float = 0.1) -> str:
    """A glow in flat rings, which survive a 256-colour palette better than a blur."""
    return "".join(circle(x, y, radius * share, colour, opacity=opacity) for share in (1, .75, .54))


def sparkle(x: float, y: float, radius: float, fill: str) -> str:
    star = path("M0-1Q.14-.14 1 0Q.14 .14 0 1Q-.14 .14-1 0Q-.14-.14 0-1Z", fill)
    return at(x, y, star, scale=radius)


def steps(start: float, stop: float, step: float) -> list[float]:
    """From `start` up to and including `stop`."""
    return [start + index * step for index in range(int((stop - start) / step + 1e-6) + 1)]


def centred_steps(reach: float, step: float) -> list[float]:
    """Multiples of `step` that cover `reach` either side of zero."""
    last = int(reach / step) + 1
    return [index * step for index in range(-last, last + 1)]


def _name(content: str) -> str:
    return f"n{zlib.crc32(content.encode()):x}"
