"""Writes the templates' images. Their maps and TOML files are edited directly, for the comments."""

from collections.abc import Sequence
from pathlib import Path

from svg import ASSETS, element, render

from . import figures, tiles

TEMPLATES = ASSETS.parent / "docs" / "templates"


def _save_grid(rows: Sequence[Sequence[str]], width: int, height: int, path: Path) -> None:
    cells = (
        element("g", cell, transform=f"translate({column * width} {row * height})")
        for row, line in enumerate(rows)
        for column, cell in enumerate(line)
    )
    render("".join(cells), width * max(map(len, rows)), height * len(rows), path)


def main() -> None:
    characters = TEMPLATES / "characters"
    _save_grid(tiles.rows(), tiles.SIDE, tiles.SIDE, TEMPLATES / "maps" / "tiles.png")
    _save_grid(figures.footballer(), 150, 150, characters / "my-footballer" / "sheet.png")
    for name, frames in figures.runner().items():
        _save_grid([frames], 150, 150, characters / "my-runner" / f"{name}.png")
    _save_grid(figures.walker(), 16, 18, characters / "my-walker" / "sheet.png")


if __name__ == "__main__":
    main()
