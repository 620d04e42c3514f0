"""The back of the room, in pale colours so that the balls stand out."""

from arenas.crowd import haze
from arenas.field import TILE_HEIGHT, TILE_WIDTH
from arenas.shapes import (
    Box, at, circle, clipped, ellipse, gradient, group, lettering, outline, path, polygon, rect,
    sparkle, steps, stroke,
)
from arenas.sky import cloud
from palette import (
    BLUE, GREEN, INK, LIME, ORANGE, PINK, RED, SKY, TEAL, VIOLET, WHITE, YELLOW, shade, tint,
)

from .layout import CANVAS, FLOOR, LEDGE_WIDTH, LEDGES, WIDTH

AIR = "#f4f4ff"
PALE = haze(AIR, 0.64)
RAINBOW = (RED, ORANGE, YELLOW, LIME, SKY, VIOLET)
DADO = FLOOR - 84


def backdrop() -> str:
    return group(
        gradient(CANVAS, [(CANVAS.y, "#9fd0f8"), (60, "#b9e0fb"), (480, "#e2f4fb")]),
        _mural(), at(190, 0, _tube_slide()), at(1110, DADO, _giraffe()), _wall_pads(), _netting(),
        _ropes(), _bunting(), at(WIDTH / 2, 112, _sign()),
    )


def _mural() -> str:
    bows = [
        circle(640, 600, 330 - 24 * index, "none", **outline(haze(AIR, 0.72)(colour), 25))
        for index, colour in enumerate(RAINBOW)
    ]
    clouds = [
        at(x, y, cloud(x, "#f3faff", "#dcedfb"), scale=scale)
        for x, y, scale in ((400, 230, 0.7), (930, 390, 0.8), (1170, 170, 0.6), (-130, 300, 0.8),
                            (1420, 380, 0.8), (300, -110, 0.9), (980, -90, 0.8))
    ]
    stars = [
        sparkle(x, y, 11, "#f3faff")
        for x, y in ((340, 330), (500, 200), (830, 250), (1210, 300), (60, 150), (660, -120))
    ]
    hills = [
        ellipse(x, DADO + 30, 270, height, haze(AIR, share)(GREEN))
        for x, height, share in ((330, 130, 0.76), (960, 140, 0.76), (1500, 130, 0.76),
                                 (-60, 110, 0.66), (640, 86, 0.66), (1270, 100, 0.66))
    ]
    return group(*bows, *clouds, *stars, *hills)


def _tube_slide() -> str:
    route = "M-80 250C60 230 70 340-20 370S-110 500 10 540"
    return group(
        rect(-150, 190, 16, 400, PALE(VIOLET), 8), rect(-62, 190, 16, 400, PALE(VIOLET), 8),
        stroke(route, PALE(ORANGE), 66), stroke(route, PALE(YELLOW), 56),
        stroke(route, PALE(ORANGE), 60, stroke_dasharray="5 44", stroke_linecap="butt"),
        rect(-156, 196, 116, 100, PALE(PINK), 16), circle(-98, 246, 30, PALE(WHITE)),
        circle(-98, 246, 22, PALE(BLUE)), path("M-170 200L-98 140L-26 200Z", PALE(RED)),
        ellipse(22, 543, 24, 36, PALE(RED)), ellipse(25, 543, 15, 26, PALE(shade(RED, 0.4))),
    )


def _giraffe() -> str:
    coat, patch, dark = haze(AIR, 0.5)(YELLOW), PALE(ORANGE), PALE(INK)
    body = path("M20 10L34-230H70L84-60Q150-60 150 10Z", coat)
    spots = [circle(x, y, 12, patch) for x, y in ((44, -180), (70, -140), (40, -104), (70, -40),
                                                  (112, -24), (32, -24))]
    return group(
        body, clipped(body, *spots), stroke("M42-270l-3-24M60-270l4-24", patch, 7),
        ellipse(84, -266, 17, 8, coat), ellipse(46, -246, 38, 30, coat),
        ellipse(16, -236, 24, 20, patch), circle(46, -254, 4.5, dark), circle(6, -241, 2.5, dark),
        stroke("M12-228q10 5 19-3", dark, 2.5),
    )


def _wall_pads() -> str:
    pads = [
        rect(x + 2, DADO, 76, 100, PALE(colour), 14)
        + stroke(f"M{x + 16} {DADO + 11}h48", tint(PALE(colour), 0.4), 5)
        + circle(x + 40, DADO + 46, 4, shade(PALE(colour), 0.08))
        for x, colour in zip(steps(-240, CANVAS.right, 80), (BLUE, TEAL, VIOLET) * 8)
    ]
    return group(rect(CANVAS.x, DADO + 10, CANVAS.width, 90, shade(PALE(BLUE), 0.08)), *pads)


def _mesh(box: Box, colour: str, width: float, opacity: float) -> str:
    strands = "".join(
        f"M{x} {box.y}l{box.height} {box.height}M{x} {box.bottom}l{box.height} {-box.height}"
        for x in steps(box.x - box.height, box.right, 48)
    )
    return clipped(rect(*box, INK), stroke(strands, colour, width, opacity=opacity))


def _netting() -> str:
    """Faint behind the players, and plain where the map's edges stop the balls."""
    sides = [Box(x, 0, -CANVAS.x, FLOOR) for x in (CANVAS.x, WIDTH)]
    return group(
        _mesh(Box(0, 0, WIDTH, DADO), WHITE, 2, 0.35),
        *(rect(*box, BLUE, opacity=0.14) + _mesh(box, BLUE, 3, 0.4)
          for box in (*sides, CANVAS._replace(height=-CANVAS.y))),
    )


def _ropes() -> str:
    ropes = []
    for column, row in LEDGES:
        for x in (column * TILE_WIDTH + 24, column * TILE_WIDTH + LEDGE_WIDTH - 24):
            rope = f"M{x} 0V{row * TILE_HEIGHT}"
            ropes += [stroke(rope, PALE(BLUE), 6), stroke(rope, WHITE, 3, stroke_dasharray="5 9")]
    return group(*ropes)


def _bunting() -> str:
    flags = []
    for left in (0, 860):
        flags.append(stroke(f"M{left} 10q210 100 420 0", WHITE, 3))
        for index, share in enumerate(steps(0.08, 0.93, 0.105)):
            flag = polygon([(-15, 0), (15, 0), (0, 32)], haze(AIR, 0.5)(RAINBOW[index % 6]))
            x, y = left + 420 * share, 10 + 200 * share * (1 - share)
            flags.append(at(x, y, flag, turn=round(25 * (1 - 2 * share))))
    return group(*flags)


def _sign() -> str:
    letters = [
        at(x, -4 * (index % 2), lettering(letter, 0, 0, 56, WHITE, 0.36),
           lettering(letter, 0, 0, 56, haze(AIR, 0.3)(colour), 0.13), turn=(-6, 5)[index % 2])
        for index, (letter, x, colour) in enumerate(zip(
            "BALLPIT", (-138, -90, -44, -4, 66, 104, 142),
            (RED, ORANGE, GREEN, BLUE, VIOLET, RED, ORANGE),
        ))
    ]
    return group(*letters)
