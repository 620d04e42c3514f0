"""Tiles of planks, their posts, and hazards."""

import math

from arenas.shapes import (
    at, circle, ellipse, group, mirrored, outline, path, polygon, rect, stroke,
)
from palette import BARK, CREAM, INK, MIST, ORANGE, RED, WHITE, WOOD, YELLOW, mix, shade, tint

from .masonry import HALF, TILE
from .themes import Theme

FRAMES = 4
TIMBER = "#e39a4e"


def plank(joins_left: bool, joins_right: bool) -> str:
    left, right = -16 if joins_left else 2, 80 if joins_right else 62
    brackets = [
        path(f"M{x - 7} 20h14v9q0 9-7 13q-7-4-7-13Z", WOOD, **outline(INK, 3))
        for x, is_end in ((17, not joins_left), (47, not joins_right)) if is_end
    ]
    return group(
        *brackets, rect(left, 2, right - left, 20, TIMBER, 6),
        rect(left, 15, right - left, 7, WOOD, 3),
        stroke(f"M{left + 7} 7H{right - 7}", tint(TIMBER, 0.45), 3),
        stroke("M24 13h16", WOOD, 2), circle(10, 12.5, 2, BARK), circle(54, 12.5, 2, BARK),
        rect(left, 2, right - left, 20, "none", 6, **outline(INK, 4)),
    )


def post(theme: Theme, is_top: bool) -> str:
    wood = mix(WOOD, theme.sky[1], 0.45)
    top = 12 if is_top else -16
    return group(
        rect(26, top, 12, 96, wood), rect(34, top, 4, 96, shade(wood, 0.12)),
        stroke("M25 46l14-3M25 51l14-3", tint(wood, 0.35), 3),
    )


def spikes() -> str:
    blades = [
        group(
            polygon([(x - 11, 58), (x, top), (x + 11, 58)], WHITE),
            polygon([(x + 1, 58), (x, top), (x + 11, 58)], MIST),
            polygon([(x - 4.5, top + 20), (x, top), (x + 4.5, top + 20)], RED),
            polygon([(x - 11, 58), (x, top), (x + 11, 58)], "none", **outline(INK, 3.5)),
        )
        for x, top in ((13, 13), (51, 13), (32, 5))
    ]
    return group(*blades, rect(2, 54, 60, 14, RED, 4, **outline(INK, 4)))


def spiky_bat(frame: int) -> str:
    """A hazard that needs nothing to stand on."""
    lift = (-14, -4, 6, -4)[frame]
    wing = path(f"M12-6L29 {lift - 6}Q32 {lift + 4} 28 {lift + 14}Q22 4 14 10Z", "#a8326e",
                **outline(INK, 3))
    spines = [
        (radius * math.sin(index * math.pi / 10), radius * math.cos(index * math.pi / 10))
        for index, radius in enumerate((27, 17) * 10)
    ]
    face = mirrored(
        ellipse(7, -2, 5.5, 6, WHITE), circle(6, -1, 2.6, INK), stroke("M2-6L13-11", INK, 3),
        polygon([(2, 8), (8, 8), (5, 14)], WHITE),
    )
    return at(
        HALF, HALF - lift / 6, mirrored(wing), polygon(spines, WHITE, **outline(INK, 3)),
        circle(0, 0, 18, RED, **outline(INK, 3)), face, stroke("M-9 8H9", INK, 2.5),
    )


def _liquid_colours(theme: Theme) -> tuple[str, str, str]:
    return (YELLOW, ORANGE, "#f55a45") if theme.lava else (WHITE, "#4fc0f5", "#2f8fe8")


def surface(theme: Theme, frame: int) -> str:
    def swell(y: float, direction: int, colour: str) -> str:
        phase = direction * frame / FRAMES
        crest = [(x, y + 3 * math.sin((x / TILE + phase) * math.tau)) for x in range(-8, 73, 4)]
        return polygon([*crest, (72, 80), (-8, 80)], colour)

    crest, shallow, deep = _liquid_colours(theme)
    return group(
        swell(6, 1, INK), swell(9.5, 1, crest), swell(18, 1, shallow), swell(44, -1, deep),
        circle(20, 40 - frame * 5, 2 + frame * 0.7, crest),
        circle(48, 54 - (frame + 2) % FRAMES * 5, 2.5, tint(shallow, 0.3)),
    )


def depths(theme: Theme) -> str:
    _, shallow, deep = _liquid_colours(theme)
    bubbles = [circle(x, y, radius, shallow) for x, y, radius in ((14, 18, 3), (44, 42, 4.5))]
    return group(rect(-16, -16, 96, 96, deep), *bubbles)


def glow(theme: Theme) -> str:
    """The light just above lava."""
    colour = ORANGE if theme.lava else CREAM
    return "".join(rect(-16, top, 96, 96, colour, opacity=0.12) for top in (4, 26, 46))
