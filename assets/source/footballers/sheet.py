"""Writes a country's two sprite sheets and the file that describes them."""

from svg import ASSETS, render

from .cel import placed
from .countries import Country
from .moves import MOVES
from .poses import ANIMATIONS
from .rig import CELL, ZOOM, footballer
from .shrink import shrink
from .teams import BLUES, YELLOWS, Team, dressed

COLUMNS = 13
ROWS = 9
COLOURS = 42


def _sheet(country: Country, team: Team) -> str:
    player, kit = dressed(country, team)
    poses = [pose for animation in ANIMATIONS + MOVES for pose in animation.poses]
    if len(poses) > COLUMNS * ROWS:
        raise ValueError(f"{len(poses)} frames do not fit a sheet of {COLUMNS} by {ROWS}")
    return "".join(
        placed(footballer(player, kit, pose), CELL * complex(index % COLUMNS, index // COLUMNS))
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
    for animation in ANIMATIONS + MOVES:
        frames, loop = len(animation.poses), "" if animation.loops else ", loop = false"
        pace = f", ticks-per-frame = {animation.ticks_per_frame}" if animation.ticks_per_frame else ""
        lines.append(f"{animation.name} = {{ first = {first}, frames = {frames}{pace}{loop} }}")
        first += frames
    return "\n".join(lines) + "\n"


def write_character(country: Country) -> None:
    folder = ASSETS / "characters" / "footballers" / country.id
    for name, team in (("light.png", YELLOWS), ("dark.png", BLUES)):
        render(_sheet(country, team), COLUMNS * CELL, ROWS * CELL, folder / name, ZOOM)
        shrink(folder / name, COLOURS)
    (folder / "character.toml").write_text(_description(country))
