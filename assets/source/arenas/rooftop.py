"""A painted court on a city roof at dusk."""

from random import Random

from palette import BLUE, CREAM, INK, LIME, ORANGE, PINK, RED, TEAL, VIOLET, YELLOW
from tiled import Layer, ObjectLayer

from . import city, crowd, pitch, roof_props
from .arena import Arena
from .calm import Calm
from .field import Field, Platform, Stage
from .gallery import Gallery
from .goal import Goals
from .shapes import Box, at, centred_steps, clipped, ellipse, group, line, polygon, stroke

NEIGHBOURS = crowd.Seating(190, 2, 15, 9.5, Calm("#82648e", 0.24, 0.26), spacing=3.3)
SHIRTS = (RED, BLUE, YELLOW, TEAL, ORANGE, VIOLET, PINK, LIME)
LANDMARK_INSET = 184  # From the map's edge: between the goal and the nearest platform.


class Rooftop(Arena):
    fields = (
        Field("rooftop", "Rooftop", 1280, 720, (375, 150, 260, 500),
              (Platform(11, 3, 150), Platform(5, 3, 300))),
        Field("rooftop-3v3", "Rooftop 3v3", 1760, 990, (520, 240, 800, 400),
              (Platform(14, 5, 150), Platform(7, 5, 300), Platform(14, 5, 450))),
    )
    sky_colour = city.ZENITH

    def __init__(self) -> None:
        super().__init__("rooftop")
        self._goals = Goals(self.props, CREAM, TEAL, CREAM)
        self._neighbours = [
            crowd.block(self.props, f"neighbours-{take}", NEIGHBOURS, SHIRTS) for take in "abcd"
        ]
        self._sign = self.props.animation(
            "sign", Box(-90, -31, 180, 62),
            [city.TWILIGHT.over(roof_props.neon_sign(frame)) for frame in range(3)], 200,
        )
        top = -roof_props.SLING_HEIGHT - 2
        self._girders = {
            width: self.props.still(
                f"girder-{width}", Box(-width / 2 - 2, top, width + 4, 26 - top),
                roof_props.girder(width),
            )
            for width in sorted({p.width for field in self.fields for p in field.platforms})
        }

    def backdrop(self, stage: Stage) -> str:
        return group(
            stage.drawing(city.city(stage)),
            roof_props.cranes(stage.field),
            stage.drawing(city.TWILIGHT.over(
                at(-_landmark_x(stage), 0, roof_props.water_tower(), scale=0.84),
                roof_props.fence(stage),
                at(_landmark_x(stage), 0, roof_props.stairwell(), scale=0.8),
            )),
            _court(stage.field),
        )

    def layers(self, stage: Stage, fitted: Gallery) -> list[Layer]:
        field = stage.field
        wall = fitted.still(
            "wall", stage.strip(roof_props.WALL_TOP, 0),
            stage.drawing(city.TWILIGHT.over(roof_props.wall(stage))),
        )
        neighbours = [
            self._neighbours[index % 4].on_stage(stage, x, roof_props.WALL_TOP, index > 3, index)
            for index, x in enumerate(centred_steps(stage.reach - 120, 240))
        ]
        sign = self._sign.place(
            *stage.to_map(_landmark_x(stage), -172), scale=stage.scale * 0.8
        )
        girders = [
            self._girders[platform.width].place(platform.centre, field.floor - platform.height)
            for platform in field.platforms
        ]
        return [
            ObjectLayer("sign", [sign]),
            ObjectLayer("crowd", neighbours, {"cheers": True}),
            ObjectLayer("wall", [wall.place()]),
            ObjectLayer("platforms", girders),
            *self._goals.layers(field),
        ]


def _landmark_x(stage: Stage) -> float:
    return stage.edge - LANDMARK_INSET / stage.scale


def _court(field: Field) -> str:
    random = Random("court")
    canvas = field.canvas
    paint = polygon(pitch.playing_area(field), "#43899a")
    wear = []
    for index in range(field.width // 4):
        x = random.uniform(canvas.x, canvas.right)
        y = field.floor + random.uniform(pitch.FAR_EDGE, pitch.NEAR_EDGE)
        if index % 18:
            grit = random.choice((INK, CREAM))
            wear.append(ellipse(x, y, random.uniform(1.5, 4), 1.1, grit, opacity=0.13))
        else:
            wear.append(at(x, y, stroke("M0 0l12 3l7-3l14 5m-21-2l2 6", INK, 1.4, opacity=0.2)))
    seams = [line(pitch.patch(field, x, x)[1:3], "#62568f", 2) for x in pitch.stripe_edges(field)]
    return group(
        pitch.band(field, pitch.FAR_EDGE, pitch.NEAR_EDGE, "#7668a6"),
        *seams, paint, clipped(paint, pitch.stripes(field, "#4a94a2")),
        *(polygon(area, "#ac7480") for area in pitch.penalty_areas(field)),
        polygon(pitch.centre_circle(field), "#b47e7c"),
        pitch.markings(field, "#cfbcbc"),
        *wear,
        pitch.edge_shadows(field),
    )
