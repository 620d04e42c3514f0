"""A pitch on the moon, with a crowd from all over."""

from random import Random

from palette import BLUE, ORANGE, PINK, RED, TEAL, VIOLET, WHITE, YELLOW, shade, tint
from tiled import Layer, ObjectLayer

from . import base_props, crowd, pitch, space
from .arena import Arena
from .calm import Calm
from .field import Field, Platform, Stage
from .gallery import ZOOM, Gallery, Sprite
from .goal import Goals
from .shapes import Box, at, centred_steps, ellipse, group, polygon

VISITORS = crowd.Seating(
    176, 2, 16, 9, Calm("#707294", 0.24, 0.28), 3.1, ("alien", "alien", "astronaut")
)
SUITS = (RED, BLUE, YELLOW, TEAL, ORANGE, VIOLET, PINK)
DUST = "#9492b6"
GLOW = "#8ffff0"


class Moonbase(Arena):
    fields = (
        Field("moonbase", "Moonbase", 1280, 720, (375, 150, 590, 260),
              (Platform(5, 3, 150), Platform(11, 3, 300, solid=True))),
        Field("moonbase-3v3", "Moonbase 3v3", 1760, 990, (520, 240, 760, 400),
              (Platform(7, 5, 150), Platform(14, 3, 300, solid=True), Platform(19, 6, 450))),
    )
    sky_colour = space.ZENITH

    def __init__(self) -> None:
        super().__init__("moonbase")
        self._goals = Goals(self.props, WHITE, ORANGE, GLOW)
        self._visitors = [
            crowd.block(self.props, f"visitors-{take}", VISITORS, SUITS) for take in "abcd"
        ]
        self._saucer = self.props.animation(
            "saucer", Box(-41, -28, 82, 46), [base_props.saucer(frame) for frame in range(6)], 160
        )
        kinds = {(p.width, p.solid) for field in self.fields for p in field.platforms}
        self._platforms = {kind: self._platform(*kind) for kind in sorted(kinds)}

    def _platform(self, width: int, solid: bool) -> Sprite:
        draw = base_props.cargo_block if solid else base_props.hover_pad
        return self.props.animation(
            f"{'block' if solid else 'pad'}-{width}",
            Box(-width / 2 - 2, -2, width + 4, 98 if solid else 52),
            [draw(width, frame) for frame in range(base_props.JET_FRAMES)], 100, ZOOM,
        )

    def backdrop(self, stage: Stage) -> str:
        edge = stage.edge
        return stage.drawing(
            space.landscape(stage),
            space.EARTHLIGHT.over(
                at(-edge * 1.16, -84, base_props.greenhouse(), scale=0.7),
                at(edge * 1.16, -84, base_props.dish()),
                at(-edge * 0.35, -100, base_props.dish(), scale=0.7),
                at(0, -84, base_props.control_tower(), scale=0.8),
                at(-edge * 0.63, -66, base_props.greenhouse()),
                at(edge * 0.68, -66, base_props.rocket(), scale=1.05),
                _benches(stage),
            ),
        ) + _ground(stage.field)

    def layers(self, stage: Stage, fitted: Gallery) -> list[Layer]:
        field, top = stage.field, base_props.BARRIER_TOP
        barrier = fitted.still(
            "barrier", stage.strip(top, 0),
            stage.drawing(space.EARTHLIGHT.over(base_props.barrier(stage))),
        )
        visitors = [
            self._visitors[index % 4].on_stage(stage, x, top, index > 3, index)
            for index, x in enumerate(centred_steps(stage.reach - 110, 220))
        ]
        saucer = self._saucer.on_stage(stage, stage.edge * 0.86, stage.top * 0.66)
        platforms = [
            self._platforms[p.width, p.solid].place(p.centre, field.floor - p.height, phase=index)
            for index, p in enumerate(field.platforms)
        ]
        return [
            ObjectLayer("saucer", [saucer]),
            ObjectLayer("crowd", visitors, {"cheers": True}),
            ObjectLayer("barrier", [barrier.place()]),
            ObjectLayer("platforms", platforms),
            *self._goals.layers(field),
        ]


def _benches(stage: Stage) -> str:
    return "".join(
        polygon([(x - 100, 0), (x - 92, -66), (x + 92, -66), (x + 100, 0)], "#6c70ba",
                stroke="#575aa6", stroke_width=2)
        for x in centred_steps(stage.reach, 220)
    )


def _ground(field: Field) -> str:
    random = Random("moon dust")
    marks = []
    for index, column in enumerate(centred_steps(field.canvas.width / 2, 9)):
        depth = random.uniform(pitch.FAR_TOUCHLINE, pitch.NEAR_EDGE)
        size = random.uniform(0.6, 1.2) * (1 + depth / 150)
        pebble = ellipse(1, 1, 4, 1.8, shade(DUST, 0.3)) + ellipse(0, -0.5, 3, 1.8, tint(DUST, 0.1))
        mark = pebble if index % 8 else space.crater(22, shade(DUST, 0.12))
        marks.append(at(field.width / 2 + column, field.floor + depth, mark, scale=size))
    return group(
        pitch.band(field, pitch.FAR_EDGE, pitch.NEAR_EDGE, shade(DUST, 0.16)),
        pitch.stripes(field, shade(DUST, 0.08)),
        *marks,
        group(pitch.markings(field, TEAL, 10), opacity=0.25),
        pitch.markings(field, "#78ccd0", 3.5),
        pitch.edge_shadows(field),
    )
