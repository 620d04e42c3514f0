"""Spectators, drawn a block at a time as the frames of a loop."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from palette import (
    BARK, CREAM, INK, LIME, MIST, NAVY, ORANGE, PINK, SAND, SKY, TEAL, WOOD, YELLOW, mix, shade,
)

from .gallery import Gallery, Sprite
from .shapes import Box, at, circle, ellipse, group, line, outline, path, rect, steps, stroke

FRAMES = 4
COLOURS = 48  # A calm crowd needs few, and crowds are most of a map's download.
SKINS = ("#ffd9b8", "#f7bd90", SAND, "#d0935f", "#96603f")
HAIR = (BARK, BARK, INK, INK, WOOD, YELLOW, ORANGE, MIST)
ALIEN_SKINS = (LIME, LIME, TEAL, PINK, "#b58cff", YELLOW)
ALIEN_EYES: Sequence[Sequence[tuple[float, float]]] = (  # Each eye's place and radius.
    [(0, 0.46)], [(-0.42, 0.33), (0.42, 0.33)], [(-0.6, 0.25), (0, 0.29), (0.6, 0.25)],
)
ACTIONS = ("watch",) * 7 + ("cheer", "cheer", "wave", "clap", "clap", "scarf", "flag")
# The barrier must still hide the front row's lower edge when the game hops the crowd.
HIDDEN_DEPTH = 14

Fade = Callable[[str], str]


def haze(colour: str, share: float) -> Fade:
    """What distance does to a colour."""
    return lambda original: mix(original, colour, share)


@dataclass(frozen=True)
class Seating:
    width: int
    rows: int
    row_height: int
    head_radius: float
    fade: Fade
    spacing: float = 2.6  # In head radii.
    species: Sequence[str] = ("human",)


@dataclass(frozen=True)
class Fan:
    """Drawn around the middle of a head of radius 1."""

    species: str
    shirt: str
    skin: str
    hair: str
    style: int
    action: str
    phase: int
    fade: Fade

    def draw(self, frame: int) -> str:
        angle = (frame + self.phase) * math.tau / FRAMES
        beat, sway = math.sin(angle), math.cos(angle)
        bounce = 0.07 if self.action == "watch" else 0.22
        if self.species == "penguin":
            return at(0, -bounce * beat, self._penguin(beat), turn=round(4 * sway))
        head = {"human": self._human, "alien": self._alien, "astronaut": self._astronaut}
        return at(
            0, -bounce * beat,
            rect(-1.1, 0.7, 2.2, 4.6, self.fade(self.shirt), 0.85, **self._edge(self.shirt)),
            rect(-0.25, 1, 0.5, 4, self.fade(mix(self.shirt, CREAM, 0.6)))
            if self.style % 2 else "",
            at(0.08 * sway, 0, head[self.species]()),
            self._arms(beat, sway),
        )

    def _edge(self, colour: str) -> dict[str, str | float]:
        return outline(self.fade(shade(colour, 0.55)), 0.14)

    def _face(self) -> str:
        smile = stroke("M-.25 .48Q0 .68 .25 .48", self.fade(INK), 0.11)
        shout = path("M-.32 .4H.32Q.3 .82 0 .82Q-.3 .82-.32 .4Z", self.fade("#7a2440"))
        return smile if self.action == "watch" else shout

    def _eyes(self) -> str:
        return "".join(ellipse(x, 0.08, 0.11, 0.16, self.fade(INK)) for x in (-0.36, 0.36))

    def _human(self) -> str:
        hair, hat = self.fade(self.hair), self.fade(shade(self.shirt, 0.1))
        behind = {0: circle(0, -0.3, 1.22, hair), 1: rect(-1.17, -1, 2.34, 2.1, hair, 0.9)}
        fringe = path("M-1.03 0A1.03 1.1 0 0 1 1.03 0Q.7-.3 .4-.55Q-.3-.2-1.03 0Z", hair)
        bobble_hat = group(
            path("M-1-.3A1 1 0 0 1 1-.3Z", hat), circle(0, -1.36, 0.28, self.fade(CREAM)),
            line([(-0.92, -0.4), (0.92, -0.4)], self.fade(CREAM), 0.3),
        )
        cap = path("M-1-.3A1 .9 0 0 1 1-.3Z", hat) + line([(-0.9, -0.3), (1.4, -0.3)], hat, 0.26)
        return group(
            behind.get(self.style, ""),
            circle(0, 0, 1, self.fade(self.skin), **self._edge(self.skin)),
            {2: bobble_hat, 3: cap}.get(self.style, fringe), self._eyes(), self._face(),
        )

    def _alien(self) -> str:
        skin = self.fade(self.skin)
        feelers = (-0.7, 0.7) if self.style % 2 else (0,)
        return group(
            *(line([(x / 2, -0.7), (x, -1.5)], skin, 0.16) + circle(x, -1.55, 0.24, skin)
              for x in feelers),
            ellipse(0, 0, 1.15, 0.98, skin, **self._edge(self.skin)),
            *(circle(x, -0.14, size, self.fade(CREAM)) + circle(x, -0.12, size / 2, self.fade(INK))
              for x, size in ALIEN_EYES[self.style % 3]),
            self._face(),
        )

    def _astronaut(self) -> str:
        return group(
            circle(0, -0.05, 1.18, self.fade(MIST), **self._edge(MIST)),
            rect(-0.85, -0.62, 1.7, 1.3, self.fade(NAVY), 0.6),
            stroke("M-.55-.05Q-.5-.35-.15-.38", self.fade(SKY), 0.18),
        )

    def _penguin(self, beat: float) -> str:
        coat, front, wool = self.fade(INK), self.fade(CREAM), self.fade(self.shirt)
        tip = 2.4 if self.action == "watch" else 0.2 - 0.7 * beat
        hat = path("M-.9-.55A.95 .9 0 0 1 .9-.55Z", wool) + circle(0, -1.3, 0.26, front)
        return group(
            *(line([(side * 0.9, 1.3), (side * 1.55, tip)], coat, 0.5) for side in (-1, 1)),
            ellipse(0, 2.2, 1.25, 2.2, coat), circle(0, 0, 1.02, coat), ellipse(0, 2.3, 0.85, 1.6, front),
            *(ellipse(x, 0.15, 0.48, 0.6, front) for x in (-0.36, 0.36)), self._eyes(),
            path("M-.3 .32H.3L0 .72Z", self.fade(ORANGE), **self._edge(ORANGE)),
            stroke("M-.9 .9Q0 1.25 .9 .9M.5 1.1v.8", wool, 0.4), hat if self.style % 2 else "",
        )

    def _arms(self, beat: float, sway: float) -> str:
        if self.action == "cheer":
            return "".join(self._arm(side * 1.5, -0.5 - 0.7 * beat) for side in (-1, 1))
        if self.action == "clap":
            return "".join(self._arm(side * (0.55 + 0.3 * beat), 1.05) for side in (-1, 1))
        if self.action == "wave":
            return self._arm(1.45 + 0.4 * sway, -1)
        if self.action == "scarf":
            lean = 0.35 * sway
            return group(
                self._arm(lean - 1.5, -1.4), self._arm(lean + 1.5, -1.4),
                rect(lean - 1.9, -2.15, 3.8, 0.8, self.fade(self.shirt), **self._edge(self.shirt)),
                *(rect(lean + x, -2.1, 0.5, 0.7, self.fade(CREAM)) for x in (-1.35, -0.25, 0.85)),
            )
        if self.action == "flag":
            cloth = f"M0-2.4Q-1 {-2.4 + beat / 2:.2f}-2.3-2.3V-.9Q-1 {-1 + beat / 2:.2f} 0-1Z"
            flag = at(
                1.4, -0.4, line([(0, 0.3), (0, -2.5)], self.fade(CREAM), 0.15),
                path(cloth, self.fade(self.shirt), **self._edge(self.shirt)),
                circle(-1.1, -1.65 + beat / 4, 0.38, self.fade(CREAM)), turn=round(10 + 12 * sway),
            )
            return flag + self._arm(1.4, -0.4)
        return ""

    def _arm(self, x: float, y: float) -> str:
        points = [(math.copysign(0.9, x), 1.3), (x, y)]
        return group(
            line(points, self.fade(shade(self.shirt, 0.5)), 0.72),
            line(points, self.fade(self.shirt), 0.48),
            circle(x, y, 0.36, self.fade(self.skin), **self._edge(self.skin)),
        )


def block(gallery: Gallery, name: str, seating: Seating, shirts: Sequence[str]) -> Sprite:
    """Rows of fans. The origin is the middle of the top of the barrier in front of them."""
    random = Random(name)
    radius = seating.head_radius
    gap = radius * seating.spacing
    seated: list[tuple[float, float, float, Fan]] = []
    for row in reversed(range(seating.rows)):
        reach = (seating.width // gap - 1 - row % 2) * gap / 2
        for x in steps(-reach, reach, gap):
            y = -row * seating.row_height - radius * random.uniform(1.6, 2.1)
            size = radius * random.uniform(0.92, 1.05)
            seated.append((x + random.uniform(-1, 1), y, size, _fan(random, seating, shirts)))
    frames = [
        "".join(at(x, y, fan.draw(frame), scale=size) for x, y, size, fan in seated)
        for frame in range(FRAMES)
    ]
    height = math.ceil((seating.rows - 1) * seating.row_height + radius * 5.8)
    width = seating.width + 2 * math.ceil(radius * 1.4)
    box = Box(-width / 2, -height, width, height + HIDDEN_DEPTH)
    # Blocks run at different speeds, so that a stand never pulses as one.
    return gallery.animation(name, box, frames, random.randrange(150, 220, 10), colours=COLOURS)


def _fan(random: Random, seating: Seating, shirts: Sequence[str]) -> Fan:
    species = random.choice(seating.species)
    skins = {"human": SKINS, "alien": ALIEN_SKINS}.get(species, (MIST,))
    return Fan(
        species, random.choice(shirts), random.choice(skins), random.choice(HAIR),
        random.randrange(6), random.choice(ACTIONS), random.randrange(FRAMES), seating.fade,
    )
