"""Where each piece of furniture stands, and the floor that it takes up."""

from collections.abc import Sequence
from typing import NamedTuple

from arenas.shapes import Box
from palette import BLUE, CREAM, ORANGE, RED, SKY, TEAL, YELLOW

from . import cafe, lounge, terrace
from .layout import TILE


class Piece(NamedTuple):
    name: str
    drawing: str
    width: int
    height: int
    columns: int
    rows: int
    cells: Sequence[tuple[int, int]]  # The top left of each copy's footprint.

    @property
    def picture(self) -> Box:
        """It ends at the footprint's front edge, which the game sorts by."""
        return Box(-self.width / 2, -self.height, self.width, self.height)

    @property
    def footprints(self) -> list[Box]:
        return [
            Box(column * TILE, row * TILE, self.columns * TILE, self.rows * TILE)
            for column, row in self.cells
        ]


def furniture() -> list[Piece]:
    """Footprints either touch or leave two tiles between them."""
    return [
        Piece("trophy-cabinet", lounge.trophy_cabinet(), 200, 200, 6, 1, [(5, 8)]),
        Piece("ball-rack", lounge.ball_rack(), 112, 80, 3, 1, [(1, 12)]),
        Piece("jukebox", lounge.jukebox(), 80, 116, 2, 1, [(57, 16)]),
        Piece("sofa", lounge.sofa(3, RED), 224, 100, 6, 2, [(5, 14)]),
        Piece("floor-lamp", lounge.floor_lamp(), 60, 134, 1, 1, [(4, 14)]),
        Piece("coffee-table", lounge.coffee_table(), 132, 66, 4, 1, [(6, 18)]),
        Piece("armchair-blue", lounge.sofa(1, BLUE), 112, 100, 3, 2, [(1, 18)]),
        Piece("armchair-yellow", lounge.sofa(1, YELLOW), 112, 100, 3, 2, [(12, 18)]),
        Piece("table-football", lounge.table_football(), 168, 120, 5, 2, [(12, 12)]),
        Piece("plant", lounge.plant(ORANGE), 104, 114, 2, 1, [(1, 8), (1, 25), (57, 25)]),
        Piece("plant-white", lounge.plant(CREAM), 104, 114, 1, 1, [(23, 25), (36, 25), (47, 11)]),
        Piece("counter", cafe.counter(), 360, 128, 11, 2, [(48, 10)]),
        Piece("stool", cafe.stool(), 44, 56, 1, 1,
              [(49, 12), (52, 12), (55, 12), (48, 17), (52, 17), (52, 21), (56, 21)]),
        Piece("cafe-table", cafe.table(), 96, 86, 3, 1, [(49, 17), (53, 21)]),
        Piece("flower-box", terrace.flower_box(), 204, 72, 6, 1,
              [(3, 25), (17, 25), (37, 25), (51, 25)]),
        Piece("parasol", terrace.parasol_table(RED), 176, 186, 2, 1, [(30, 33)]),
        Piece("lounger-teal", terrace.lounger(TEAL), 68, 120, 2, 3, [(51, 31)]),
        Piece("lounger-sky", terrace.lounger(SKY), 68, 120, 2, 3, [(55, 31)]),
        Piece("tree", terrace.tree(), 176, 192, 1, 1, [(4, 34)]),
        Piece("bench", terrace.bench(), 136, 84, 4, 1, [(8, 31)]),
        Piece("practice-goal", terrace.practice_goal(), 164, 94, 5, 1, [(16, 32)]),
        Piece("cone", terrace.cone(), 36, 42, 1, 1, [(13, 34), (23, 34)]),
    ]
