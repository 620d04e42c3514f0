"""A frozen lake under an aurora."""

from random import Random

from palette import CREAM, LIME, ORANGE, PINK, RED, TEAL, VIOLET, WHITE
from tiled import Layer, ObjectLayer

from . import crowd, ice_props, pitch, polar
from .arena import Arena
from .calm import Calm
from .field import Field, Stage
from .fixtures import Ice, Wind
from .gallery import Gallery
from .goal import Goals
from .shapes import Box, at, centred_steps, clipped, ellipse, group, line, mirrored, polygon, stroke

PENGUINS = crowd.Seating(190, 2, 17, 11, Calm("#5c7c94", 0.26, 0.3), 2.9, ("penguin",))
SCARVES = (RED, RED, TEAL, ORANGE, VIOLET, PINK, LIME)
SNOW = "#8ba3bc"


class Glacier(Arena):
    fields = (
        Field("glacier", "Glacier", 1280, 720, (375, 255, 495, 160), left_fixtures=(
            Ice(320, 640), Wind(560, 160, 200, 480, push_y=-0.16), Wind(0, 300, 240, push_x=0.12),
        )),
        Field("glacier-3v3", "Glacier 3v3", 1760, 990, (560, 240, 720, 400), left_fixtures=(
            Ice(440, 880), Wind(800, 160, 200, 480, push_y=-0.16), Wind(0, 300, 240, push_x=0.12),
        )),
    )
    sky_colour = polar.ZENITH

    def __init__(self) -> None:
        super().__init__("glacier")
        self._goals = Goals(self.props, WHITE, RED, CREAM)
        self._penguins = [crowd.block(self.props, f"penguins-{take}", PENGUINS, SCARVES) for take in "abc"]
        self._steam = self.props.animation(
            "steam", Box(-84, -330, 168, 340),
            [ice_props.steam(frame) for frame in range(ice_props.STEAM_FRAMES)], 130, 1,
        )

    def backdrop(self, stage: Stage) -> str:
        return stage.drawing(
            polar.landscape(stage),
            mirrored(at(76 - stage.edge, stage.top * 0.72, polar.north_wind(), scale=0.85)),
            at(-stage.edge * 0.6, -62, ice_props.igloo(), scale=0.9),
            at(stage.edge * 0.62, -62, ice_props.igloo(), scale=0.75),
            ice_props.geyser(),
        ) + _lake(stage.field)

    def layers(self, stage: Stage, fitted: Gallery) -> list[Layer]:
        top = ice_props.WALL_TOP
        wall = fitted.still("wall", stage.strip(top, 0), stage.drawing(ice_props.wall(stage)))
        penguins = [
            self._penguins[index % 3].on_stage(stage, x, top, index % 2 == 1, index)
            for index, x in enumerate(centred_steps(stage.reach - 100, 205)) if x  # Clear of the geyser.
        ]
        return [
            ObjectLayer("steam", [self._steam.place(*stage.to_map(0, -112))]),
            ObjectLayer("crowd", penguins, {"cheers": True}),
            ObjectLayer("wall", [wall.place()]),
            *self._goals.layers(stage.field),
        ]


def _lake(field: Field) -> str:
    """Under snow, but for where the floor is slippery."""
    random = Random("lake")
    drifts, cracks = [], []
    for column in centred_steps(field.canvas.width / 2, 26):
        x, y = field.width / 2 + column, field.floor + random.uniform(pitch.FAR_TOUCHLINE, pitch.NEAR_EDGE)
        size = random.uniform(14, 34)
        drifts.append(ellipse(x, y + 2, size, size / 6, "#7f97b4") + ellipse(x - 2, y, size, size / 7, SNOW))
        crack = random.choice(("M0 0l18 4l10-5l22 7m-32-2l4 9", "M0 0l26-9m-8 10l16-6", "M0 0q24 7 52-3"))
        cracks.append(at(x, y, stroke(crack, "#74b4c2", 1.6)))
    parts = [pitch.band(field, pitch.FAR_EDGE, pitch.NEAR_EDGE, SNOW), *drifts]
    for ice in field.fixtures:
        if isinstance(ice, Ice):
            corners = pitch.patch(field, ice.x, ice.x + ice.width)
            sheet = polygon(corners, "#4f98ac")
            parts += [sheet, clipped(sheet, pitch.stripes(field, "#58a2b4"), *cracks)]
            parts += [line(bank, "#9db4ca", 7) for bank in (corners[1:3], corners[::3])]
    return group(*parts, pitch.markings(field, "#b8d4e2"), pitch.edge_shadows(field))
