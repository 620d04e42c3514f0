"""Reads a level's plan: a text file with a character for each cell.

    #  stone        =  plank        ^ "  spikes       *  bat           ~  lava or moat
    .  sky          :  back wall    |    the top of a pilaster, which runs down to the floor
    S  spawn        F  finish       1-9  checkpoints  RGBV doors       rgbv their arrivals

Any other character is a prop: see `props.py`.
"""

from collections.abc import Iterator
from pathlib import Path

Cell = tuple[int, int]


class Plan:
    def __init__(self, name: str) -> None:
        file = Path(__file__).parent / "plans" / f"{name}.txt"
        self._lines = file.read_text(encoding="utf-8").splitlines()
        self.columns, self.rows = len(self._lines[0]), len(self._lines)
        if any(len(line) != self.columns for line in self._lines):
            raise ValueError(f"{file}: the lines differ in length")

    def at(self, column: int, row: int) -> str:
        """The edges carry on past the map, so that they get no outline."""
        return self._lines[min(max(row, 0), self.rows - 1)][min(max(column, 0), self.columns - 1)]

    def cells(self) -> Iterator[tuple[int, int, str]]:
        for row, line in enumerate(self._lines):
            for column, letter in enumerate(line):
                yield column, row, letter

    def is_outdoors(self, column: int, row: int) -> bool:
        """Whether sky is behind a cell. One that doesn't say takes after its neighbours."""
        left, right, above, below = (
            self._first_background(column, row, dx, dy)
            for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
        )
        return ((left if left == right else "") or above or below or left or right) == "."

    def _first_background(self, column: int, row: int, dx: int, dy: int) -> str:
        for reach in range(max(self.columns, self.rows)):
            letter = self.at(column + dx * reach, row + dy * reach)
            if letter in ".:":
                return letter
            if letter == "#" and reach:
                break
        return ""

    def open_rows(self, column: int, row: int, direction: int) -> list[int]:
        """From `row` up (-1) or down (1), until stone or the map's edge."""
        rows = []
        while 0 <= row < self.rows and self.at(column, row) != "#":
            rows.append(row)
            row += direction
        return rows
