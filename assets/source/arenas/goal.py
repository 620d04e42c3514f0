"""The goal, in layers so that the ball goes between them and the near net can ripple.

It is the left goal, with the origin where the map's edge meets the floor. The roof is seen edge
on, so that it can be drawn exactly where the simulation has it.
"""

from palette import INK, SLATE, mix, shade, tint
from tiled import Layer, ObjectLayer

from .field import CROSSBAR_THICKNESS, GOAL_HEIGHT, GOAL_WIDTH, Field
from .gallery import Gallery
from .pitch import GOAL_LINE_LEAN
from .shapes import Box, Point, clipped, ellipse, group, line, polygon, rect, steps

BOX = Box(-24, -228, 156, 262)
BAR_Y = -GOAL_HEIGHT + CROSSBAR_THICKNESS / 2
NEAR_DEPTH = 20
FAR_DEPTH = -22
NEAR_POST = GOAL_WIDTH - NEAR_DEPTH * GOAL_LINE_LEAN
FAR_POST = GOAL_WIDTH - FAR_DEPTH * GOAL_LINE_LEAN
NEAR_BACK = -8
FAR_BACK = 16


class Goals:
    def __init__(self, gallery: Gallery, frame: str, bands: str, net: str, height: int = GOAL_HEIGHT) -> None:
        squashed = f'<g transform="scale(1 {height / GOAL_HEIGHT})">{{}}</g>'.format
        self._far = gallery.still("goal-far", BOX, squashed(_far_side(frame, net)))
        self._near = gallery.still("goal-near", BOX, squashed(_near_frame(frame, bands)))
        self._net = gallery.still("goal-net", BOX, squashed(_near_net(net)))

    def layers(self, field: Field) -> list[Layer]:
        far, net, near = (
            [side.place(0, field.goal_floor), side.place(field.width, field.goal_floor, flipped=True)]
            for side in (self._far, self._net, self._near)
        )
        return [
            ObjectLayer("goals", far),
            ObjectLayer("nets", net, {"foreground": True, "ripples": True}),
            ObjectLayer("goal fronts", near, {"foreground": True}),
        ]


def _far_side(frame: str, net: str) -> str:
    dim = mix(frame, "#7d88c4", 0.35)
    back_top, back_foot = (FAR_BACK, BAR_Y + 4), (FAR_BACK, FAR_DEPTH)
    post_top, post_foot = (FAR_POST, BAR_Y + 7), (FAR_POST, FAR_DEPTH)
    side = [back_top, post_top, post_foot, back_foot]
    back = [(NEAR_BACK, BAR_Y), back_top, back_foot, (NEAR_BACK, NEAR_DEPTH)]
    ground = [back_foot, post_foot, (NEAR_POST, NEAR_DEPTH), (NEAR_BACK, NEAR_DEPTH)]
    return group(
        polygon(ground, INK, opacity=0.25),
        # The wash hides the busy crowd, so that the net and a ball in it stand out.
        polygon(side, SLATE, opacity=0.78),
        polygon(back, shade(SLATE, 0.15), opacity=0.85),
        _netting(side, 16, mix(net, SLATE, 0.7), 1.1),
        _tube([back_top, back_foot, post_foot], shade(dim), 3, 1.5),
        _tube([back_foot, (NEAR_BACK, NEAR_DEPTH)], shade(dim), 3, 1.5),
        ellipse(FAR_POST + 2, FAR_DEPTH + 3, 13, 4, INK, opacity=0.25),
        _tube([(NEAR_POST + 4, BAR_Y), post_top, post_foot], dim, 8, 2.5),
    )


def _near_net(net: str) -> str:
    side = [
        (NEAR_BACK, BAR_Y), (NEAR_POST, BAR_Y), (NEAR_POST, NEAR_DEPTH), (NEAR_BACK, NEAR_DEPTH),
    ]
    # Without a dark edge, the cords would vanish where they cross the white ball.
    return group(_netting(side, 27, SLATE, 2.6), _netting(side, 27, net, 1.6))


def _near_frame(frame: str, bands: str) -> str:
    back_top, back_foot = (NEAR_BACK, BAR_Y), (NEAR_BACK, NEAR_DEPTH)
    post_top, post_foot = (NEAR_POST, BAR_Y), (NEAR_POST, NEAR_DEPTH)
    roof = Box(NEAR_BACK - 6, -GOAL_HEIGHT, GOAL_WIDTH - NEAR_BACK + 6, CROSSBAR_THICKNESS + 1)
    return group(
        ellipse(NEAR_POST + 3, NEAR_DEPTH + 6, 17, 5, INK, opacity=0.28),
        _tube([back_top, back_foot, post_foot], shade(frame, 0.12), 5, 2.5),
        _tube([post_top, post_foot], frame, 11, 3.5),
        *(rect(NEAR_POST - 5.5, y, 11, 22, bands) for y in steps(-184, -4, 45)),
        line([(NEAR_POST + 3.5, BAR_Y), (NEAR_POST + 3.5, NEAR_DEPTH)], INK, 4, opacity=0.16),
        rect(*roof, frame, 6),
        *(rect(x, roof.y, 20, roof.height, bands) for x in (12, 54)),
        rect(roof.x + 3, roof.bottom - 5, roof.width - 6, 4, INK, opacity=0.16),
        line([(roof.x + 8, roof.y + 4), (roof.right - 8, roof.y + 4)], tint(frame, 0.8), 1.6,
             opacity=0.6),
        rect(*roof, "none", 6, stroke=INK, stroke_width=3.5),
    )


def _tube(points: list[Point], colour: str, width: float, ink: float) -> str:
    return line(points, INK, width + 2 * ink) + line(points, colour, width)


def _netting(corners: list[Point], mesh: float, colour: str, width: float) -> str:
    cords = [
        line([(BOX.x, y), (BOX.right, y + slope * BOX.width)], colour, width)
        for y in steps(BOX.y - BOX.width, BOX.bottom + BOX.width, mesh) for slope in (-1, 1)
    ]
    return clipped(polygon(corners, INK), group(*cords, opacity=0.8))
