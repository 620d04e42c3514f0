"""Inside a giant pinball machine."""

from palette import CREAM, LIME, ORANGE, PINK, RED, TEAL, VIOLET
from tiled import Layer, ObjectLayer

from . import crowd, pinball, pitch
from .arena import Arena
from .field import Field, Stage
from .fixtures import Bumper
from .gallery import Gallery
from .goal import Goals
from .shapes import Box, at, centred_steps, group, polygon, steps

REGULARS = crowd.Seating(190, 2, 15, 9.5, pinball.CALM, spacing=3.3)
SHIRTS = (RED, TEAL, ORANGE, VIOLET, PINK, LIME)


class Arcade(Arena):
    fields = (
        Field("arcade", "Pinball Arcade", 1280, 720, (375, 255, 495, 160),
              left_fixtures=(Bumper(330, 380), Bumper(640, 520))),
        Field("arcade-3v3", "Pinball Arcade 3v3", 1760, 990, (560, 240, 720, 400),
              left_fixtures=(Bumper(330, 380), Bumper(610, 450), Bumper(880, 520))),
    )
    sky_colour = pinball.CABINET

    def __init__(self) -> None:
        super().__init__("arcade")
        self._goals = Goals(self.props, CREAM, pinball.MAGENTA, CREAM)
        self._regulars = [crowd.block(self.props, f"regulars-{take}", REGULARS, SHIRTS) for take in "abc"]
        self._bulb = self.props.animation(
            "bulb", Box(-13, -13, 26, 26), [pinball.bulb(frame) for frame in range(pinball.BULB_FRAMES)], 260
        )

    def backdrop(self, stage: Stage) -> str:
        field = stage.field
        sockets = [
            at(bumper.x, field.floor - bumper.height, pinball.socket(bumper.diameter / 2))
            for bumper in field.fixtures if isinstance(bumper, Bumper)
        ]
        return group(stage.drawing(pinball.machine(stage)), *sockets, _dance_floor(field))

    def layers(self, stage: Stage, fitted: Gallery) -> list[Layer]:
        top = pinball.BARRIER_TOP
        barrier = fitted.still("barrier", stage.strip(top, 0), stage.drawing(pinball.barrier(stage)))
        # They stop short of the goals, where a blinking light could be taken for the ball.
        bulbs = [
            self._bulb.on_stage(stage, *pinball.arch(stage, degrees), phase=index)
            for index, degrees in enumerate(steps(22, 158, 4))
        ]
        regulars = [
            self._regulars[index % 3].on_stage(stage, x, top, index % 2 == 1, index)
            for index, x in enumerate(centred_steps(stage.reach - 110, 220))
        ]
        return [
            ObjectLayer("bulbs", bulbs),
            ObjectLayer("crowd", regulars, {"cheers": True}),
            ObjectLayer("barrier", [barrier.place()]),
            *self._goals.layers(stage.field),
        ]


def _dance_floor(field: Field) -> str:
    edges, depths = pitch.stripe_edges(field), (pitch.FAR_EDGE, -38, -8, 30, pitch.NEAR_EDGE)
    squares = [
        polygon(pitch.patch(field, left, right, far, near), "#5d8595")
        for row, (far, near) in enumerate(zip(depths, depths[1:]))
        for left, right in list(zip(edges, edges[1:]))[row % 2::2]
    ]
    return group(
        pitch.band(field, pitch.FAR_EDGE, pitch.NEAR_EDGE, "#56728a"), *squares,
        group(pitch.markings(field, pinball.MAGENTA, 11), opacity=0.3),
        pitch.markings(field, "#f08cc4", 3.5),
        pitch.edge_shadows(field),
    )
