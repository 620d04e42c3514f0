"""The building's measurements, in map pixels."""

from typing import NamedTuple

from arenas.shapes import Box
from tiled import Properties

TILE = 32
WIDTH, HEIGHT = 1920, 1216
WALL_BASE = 256  # Where the back wall meets the floor.
SIDE_WALL = 32
HALL_END = 832  # Where the terrace starts.
HEDGE = HEIGHT - 32
POOL = Box(1120, 960, 416, 160)
CENTRE = (960, 544)


class Door(NamedTuple):
    x: int
    properties: Properties


DUEL = Door(428, {"label": "Football 1v1", "mode": "football", "team-size": 1})
DOUBLES = Door(612, {"label": "Football 2v2", "mode": "football", "team-size": 2})
MATCH = Door(832, {"label": "Football 4v4", "mode": "football", "team-size": 4})
CASTLE = Door(1088, {"label": "Castle race", "mode": "castle"})
BALL_PIT = Door(1344, {"label": "Ball pit", "mode": "ballpit"})
DOORS = (DUEL, DOUBLES, MATCH, CASTLE, BALL_PIT)

SPAWNS = [(x, y) for y in (512, 568) for x in (915, 1005, 825, 1095)]
NPCS = {"coach": (722, 316), "knight": (1204, 316), "drone": (1220, 500), "swimmer": (1290, 1030)}
STROLL = ((420, 912), (900, 912), (900, 1100))
