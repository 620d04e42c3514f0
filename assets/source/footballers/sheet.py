"""Writes a country's two sprite sheets and the file that describes them."""

import subprocess
from pathlib import Path

from svg import ASSETS, render

from .cel import placed
from .countries import Country
from .kit import Kit
from .poses import ANIMATIONS
from .rig import CELL, footballer

COLUMNS = 12
ROWS = 9
ZOOM = 1.5
COLOURS = 50


def _sheet(country: Country, kit: Kit) -> str:
    poses = [pose for animation in ANIMATIONS for pose in animation.poses]
    if len(poses) > COLUMNS * ROWS:
        raise ValueError(f"{len(poses)} frames do not fit a sheet of {COLUMNS} by {ROWS}")
    return "".join(
        placed(footballer(country, kit, pose), CELL * complex(index % COLUMNS, index // COLUMNS))
        for index, pose in enumerate(poses)
    )


def _description(country: Country) -> str:
    lines = [
        f'name = "{country.name}"',
        'kind = "footballer"',
        'sheet = "light.png"',
        'away-sheet = "dark.png"',
        f"columns = {COLUMNS}",
        f"rows = {ROWS}",
        "[animations]",
    ]
    first = 0
    for animation in ANIMATIONS:
        frames, loop = len(animation.poses), "" if animation.loops else ", loop = false"
        lines.append(f"{animation.name} = {{ first = {first}, frames = {frames}{loop} }}")
        first += frames
    return "\n".join(lines) + "\n"


def _shrink(path: Path) -> None:
    """Flat colours need only a short palette, which takes a third off the file."""
    command = ["pngquant", "--strip", "--nofs", "--force", "--output", str(path), str(COLOURS)]
    subprocess.run([*command, str(path)], check=True)


def write_character(country: Country) -> None:
    folder = ASSETS / "characters" / "footballers" / country.id
    for name, kit in (("light.png", country.light), ("dark.png", country.dark)):
        render(_sheet(country, kit), COLUMNS * CELL, ROWS * CELL, folder / name, ZOOM)
        _shrink(folder / name)
    (folder / "character.toml").write_text(_description(country))
