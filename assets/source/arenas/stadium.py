"""A sunny stadium with a full house."""

import math
from collections.abc import Sequence
from random import Random

from palette import BLUE, CREAM, NAVY, ORANGE, PINK, RED, SKY, TEAL, VIOLET, WHITE, YELLOW
from tiled import Layer, MapObject, ObjectLayer

from . import crowd, pitch, sky, stands
from .arena import Arena
from .calm import Calm
from .field import Field, Stage
from .gallery import Gallery, Sprite
from .goal import Goals
from .shapes import (
    Box, Point, at, centred_steps, circle, gradient, group, line, outline, polygon, steps,
    stroke,
)

SUPPORTERS = {
    "red": (RED, RED, RED, ORANGE, YELLOW, CREAM, PINK),
    "mixed": (*stands.BRIGHTS, CREAM),
    "blue": (BLUE, BLUE, BLUE, SKY, TEAL, CREAM, NAVY),
}
LOWER_TIER = crowd.Seating(156, 5, 19, 7.4, Calm("#6a728e", 0.22, 0.26))
UPPER_TIER = crowd.Seating(160, 4, 14, 5.5, Calm("#68718f", 0.17, 0.2))
FLAG_FRAMES = 6


class Stadium(Arena):
    fields = (
        Field("stadium", "Stadium", 1280, 720, (375, 255, 495, 160)),
        Field("stadium-2v2", "Stadium 2v2", 1600, 900, (520, 280, 660, 400)),
        Field("stadium-3v3", "Stadium 3v3", 1760, 990, (560, 240, 720, 400)),
        Field("stadium-4v4", "Stadium 4v4", 1920, 1080, (600, 240, 780, 420)),
    )
    sky_colour = "#3c9cf2"

    def __init__(self) -> None:
        super().__init__("stadium")
        self._goals = Goals(self.props, WHITE, RED, WHITE)
        self._lower = self._blocks("lower", LOWER_TIER)
        self._upper = self._blocks("upper", UPPER_TIER)
        self._flags = [
            self.props.animation(
                f"flag-{name}", Box(-6, -62, 54, 64),
                [_flag(colour, frame) for frame in range(FLAG_FRAMES)], 110, colours=crowd.COLOURS,
            )
            for name, colour in (("red", RED), ("yellow", YELLOW), ("blue", BLUE))
        ]

    def _blocks(self, tier: str, seating: crowd.Seating) -> dict[str, list[Sprite]]:
        return {
            end: [crowd.block(self.props, f"{tier}-{end}-{take}", seating, shirts) for take in "ab"]
            for end, shirts in SUPPORTERS.items()
        }

    def backdrop(self, stage: Stage) -> str:
        return stage.drawing(self._sky(stage), stands.building(stage)) + _grass(stage.field)

    def layers(self, stage: Stage, fitted: Gallery) -> list[Layer]:
        balcony = fitted.still(
            "balcony", stage.strip(stands.BALCONY_TOP, stands.BALCONY_BOTTOM),
            stage.drawing(stands.balcony(stage)),
        )
        boards = fitted.still(
            "boards", stage.strip(stands.BOARDS_TOP, 0), stage.drawing(stands.advert_boards(stage))
        )
        flags = [
            self._flags[index % 3].on_stage(stage, x, stands.roof_front(stage, x) - 8, phase=index)
            for index, x in enumerate(stage.edge * share for share in steps(-1.26, 1.26, 0.18))
            if not 0.6 < abs(x) / stage.edge < 0.75  # Clear of the floodlights.
        ]
        cheers = {"cheers": True}
        return [
            ObjectLayer("flags", flags),
            ObjectLayer("upper crowd", _tier(stage, self._upper, stands.BALCONY_TOP), cheers),
            ObjectLayer("balcony", [balcony.place()]),
            ObjectLayer("lower crowd", _tier(stage, self._lower, stands.BOARDS_TOP), cheers),
            ObjectLayer("boards", [boards.place()]),
            *self._goals.layers(stage.field),
        ]

    def _sky(self, stage: Stage) -> str:
        fade = crowd.haze("#9bd8ff", 0.3)
        # Clouds stay blue enough for the white ball to show against them.
        high = ((-0.95, 20, 1), (-0.36, 10, 0.6), (0.42, 40, 0.7), (0.97, 60, 0.9), (-1.25, 70, .7),
                (-0.7, -90, 0.9), (0.1, -70, 1.1), (0.8, -120, 0.8), (1.25, -40, 0.7))
        blues = [(stage.top - 60, self.sky_colour), (-430, "#5cb2f0"), (-300, "#78b4dc")]
        return group(
            gradient(stage.sky, blues),
            *(at(x, -305 - abs(x) * 0.1, sky.cloud(seed, "#8cc4e8", "#80bae2"), scale=1.25)
              for seed, x in enumerate(centred_steps(stage.reach, 250))),
            *(at(share * stage.edge, stage.top + 50 + drop, sky.cloud(seed, "#b4dcfa", "#92c9f6"),
                 scale=size)
              for seed, (share, drop, size) in enumerate(high)),
            at(-stage.edge * 0.45, (stage.top - 400) / 2 - 14, sky.blimp(fade), scale=0.8, turn=-4),
            at(stage.edge * 0.47, (stage.top - 400) / 2, sky.balloon(VIOLET, fade), scale=0.7),
            at(stage.edge * 0.39, (stage.top - 340) / 2, sky.balloon(ORANGE, fade), scale=0.42),
            at(stage.edge * 0.8, stage.top + 44, sky.birds("#4a7fd0"), scale=0.8),
        )


def _tier(stage: Stage, blocks: dict[str, list[Sprite]], y: float) -> Sequence[MapObject]:
    random = Random(y)
    placed = []
    for index, x in enumerate(centred_steps(stage.reach - stands.SECTION / 2, stands.SECTION)):
        end = "mixed" if abs(x) <= stands.SECTION else "red" if x < 0 else "blue"
        flipped = index // 2 % 2 == 1
        placed.append(blocks[end][index % 2].on_stage(stage, x, y, flipped, random.randrange(4)))
    return placed


def _flag(colour: str, frame: int) -> str:
    fade = crowd.haze("#78a4d0", 0.35)

    def pennant(half_height: float, length: int) -> list[Point]:
        return [
            (x, -42 + side * half_height * (1 - x / length)
             + math.sin(x / 6 - frame * math.tau / FLAG_FRAMES) * x / 11)
            for side in (-1, 1) for x in steps(0, length, 3)[::-side]
        ]

    cloth = pennant(13, 45)
    return group(
        polygon(cloth, fade(colour)),
        polygon(pennant(5, 21), fade(CREAM)),
        polygon(cloth, "none", **outline(stands.EDGE, 1.5)),
        line([(0, 0), (0, -56)], stands.EDGE, 4.5),
        line([(0, 0), (0, -56)], "#a9bce0", 2),
        circle(0, -57, 3, YELLOW, **outline(stands.EDGE, 1.2)),
    )


def _grass(field: Field) -> str:
    random = Random("grass")
    tufts = []
    for _ in range(field.width // 5):
        depth = random.uniform(pitch.FAR_TOUCHLINE, pitch.NEAR_EDGE)
        blades = stroke("M-4 0l-2-4M0 0v-6M4 0l2-4", random.choice(("#3c9650", "#5cb45e")), 1.7)
        x = random.uniform(field.canvas.x, field.canvas.right)
        tufts.append(at(x, field.floor + depth, blades, scale=0.8 + depth / 150))
    return group(
        pitch.band(field, pitch.FAR_EDGE, pitch.NEAR_EDGE, "#43a254"),
        pitch.stripes(field, "#51af59"),
        *tufts,
        pitch.markings(field, "#b2dfae"),
        pitch.edge_shadows(field),
    )
