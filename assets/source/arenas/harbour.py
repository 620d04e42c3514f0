"""An airship dock above the clouds."""

from random import Random

from palette import CREAM, GREEN, ORANGE, PINK, RED, TEAL, VIOLET, mix
from tiled import Layer, ObjectLayer

from . import airships, crowd, dock, pitch
from .arena import Arena
from .calm import Calm
from .field import TILE_HEIGHT, Field, Stage
from .fixtures import Ledge, Wind
from .gallery import Gallery
from .goal import Goals
from .shapes import Box, centred_steps, group, polygon, steps

LOW_GOAL = 140  # On a plinth, a keeper could not guard one of the usual height.
VENT = Wind(100, 90, 0, 50, push_x=0.3)  # Nobody can get behind a ball that lies against a plinth.
PASSENGERS = crowd.Seating(170, 2, 15, 9.5, Calm("#7a7294", 0.24, 0.26), spacing=3.3)
COATS = (RED, TEAL, ORANGE, VIOLET, PINK, GREEN)


class Harbour(Arena):
    fields = (
        Field("harbour", "Sky Harbour", 1280, 720, (375, 255, 495, 160), plinth_rows=2, goal_height=LOW_GOAL,
              left_fixtures=(Ledge(240, 200, 150, seconds=8, travel_x=200), VENT)),
        Field("harbour-3v3", "Sky Harbour 3v3", 1760, 990, (560, 240, 720, 400),
              plinth_rows=2, goal_height=LOW_GOAL,
              left_fixtures=(Ledge(260, 200, 150, seconds=8, travel_x=320), VENT)),
    )
    sky_colour = airships.ZENITH

    def __init__(self) -> None:
        super().__init__("harbour")
        self._goals = Goals(self.props, CREAM, RED, CREAM, LOW_GOAL)
        self._passengers = [
            crowd.block(self.props, f"passengers-{take}", PASSENGERS, COATS) for take in "abc"
        ]

    def backdrop(self, stage: Stage) -> str:
        return group(
            stage.drawing(airships.skyscape(stage), dock.masts(stage)),
            dock.cableway(stage.field), _deck(stage.field),
        )

    def layers(self, stage: Stage, fitted: Gallery) -> list[Layer]:
        field, top = stage.field, dock.RAIL_TOP
        railing = fitted.still("railing", stage.strip(top, 0), stage.drawing(dock.railing(stage)))
        height = field.plinth_rows * TILE_HEIGHT
        plinth = fitted.still("plinth", Box(-26, -height - 26, 176, height + 56), dock.plinth(height))
        passengers = [
            self._passengers[index % 3].on_stage(stage, x, top, index % 2 == 1, index)
            for index, x in enumerate(centred_steps(stage.reach - 120, 240))
        ]
        plinths = [plinth.place(0, field.floor), plinth.place(field.width, field.floor, flipped=True)]
        return [
            ObjectLayer("crowd", passengers, {"cheers": True}),
            ObjectLayer("railing", [railing.place()]),
            ObjectLayer("plinths", plinths),
            *self._goals.layers(field),
        ]


def _deck(field: Field) -> str:
    random = Random("deck")
    depths = (pitch.FAR_EDGE, -48, -32, -14, 6, 28, 52, 78, 106)
    planks = [
        polygon(pitch.patch(field, x, x + 220, far, near), mix("#a67c62", "#916a58", random.random()),
                stroke="#7a574e", stroke_width=1.8)
        for row, (far, near) in enumerate(zip(depths, depths[1:]))
        for x in steps(field.canvas.x - 330 + row % 3 * 73, field.canvas.right + 110, 220)
    ]
    return group(*planks, pitch.markings(field, "#d8bc9c"), pitch.edge_shadows(field))
