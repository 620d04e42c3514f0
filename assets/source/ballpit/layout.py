"""The room's measurements."""

from arenas.field import TILE_HEIGHT, TILE_WIDTH, Field
from arenas.shapes import Box

COLUMNS, ROWS = 32, 24
FLOOR_ROWS = 2
WIDTH, HEIGHT = COLUMNS * TILE_WIDTH, ROWS * TILE_HEIGHT
FLOOR = HEIGHT - FLOOR_ROWS * TILE_HEIGHT
CANVAS: Box = Field("ballpit", "", WIDTH, HEIGHT, (0, 0, 0, 0)).canvas

LEDGE_COLUMNS = 6
LEDGE_WIDTH = LEDGE_COLUMNS * TILE_WIDTH
# The column and row of each one's left end. Five rows are one jump.
LEDGES = ((4, 17), (22, 17), (13, 12), (22, 7))
SPAWNS = range(220, 1061, 120)
