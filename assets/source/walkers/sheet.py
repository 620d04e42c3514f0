"""Lays a character's frames out in a grid, and writes it with the file that describes it."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from footballers.cel import placed
from footballers.head import Eyes
from svg import ASSETS, render

from .rig import Pose, Walker, back, front, profile
from .symmetry import mirrored

CELL_WIDTH, CELL_HEIGHT = 160, 180
FEET = 80 + 175j
FIGURE_SCALE = 1.17

POSES = (
    Pose(), Pose(step=1), Pose(step=-1),
    Pose(breath=0.5), Pose(breath=1), Pose(eyes=Eyes.HALF), Pose(eyes=Eyes.SHUT),
)
WALK = [0, 1, 0, 2]
BREATH = [0] * 5 + [3] * 2 + [4] * 5 + [3] * 2
BLINK = [0, 5, 6, 5]
WALK_TICKS, IDLE_TICKS = 15, 5

LOOP_FRAMES = 24


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    rows: list[Callable[[int], str]]  # each draws a column's frame, about the feet
    columns: int
    animations: list[str]  # lines of TOML
    greeting: str = ""
    settings: tuple[str, ...] = ()  # further lines of TOML


def walking(
    id: str, name: str, walker: Walker, greeting: str = "", settings: tuple[str, ...] = ()
) -> Character:
    """A character that walks, breathes and blinks in four directions."""
    rows: dict[str, Callable[[int], str]] = {
        "down": lambda column: front(walker, POSES[column]),
        "up": lambda column: back(walker, POSES[column]),
        "left": lambda column: mirrored(profile(walker, POSES[column])),
        "right": lambda column: profile(walker, POSES[column]),
    }
    states = (("walk", WALK, WALK_TICKS), ("idle", BREATH * 2 + BLINK, IDLE_TICKS))
    animations = [
        f"{state}_{direction} = {{ row = {row}, ticks-per-frame = {ticks}, columns = {columns} }}"
        for state, columns, ticks in states
        for row, direction in enumerate(rows)
    ]
    return Character(id, name, list(rows.values()), len(POSES), animations, greeting, settings)


def standing(
    id: str, name: str, draw: Callable[[float, Eyes], str], greeting: str,
    settings: tuple[str, ...] = (), ticks_per_frame: int = 6,
) -> Character:
    """A character that faces the viewer. `draw` takes the beats gone by, of two in the loop."""
    blink = {LOOP_FRAMES - 3: Eyes.HALF, LOOP_FRAMES - 2: Eyes.SHUT}
    columns = LOOP_FRAMES // 2

    def row(first: int) -> Callable[[int], str]:
        return lambda column: draw((first + column) / columns, blink.get(first + column, Eyes.OPEN))

    idle = f"idle = {{ first = 0, frames = {LOOP_FRAMES}, ticks-per-frame = {ticks_per_frame} }}"
    return Character(id, name, [row(0), row(columns)], columns, [idle], greeting, settings)


def _description(character: Character) -> str:
    greeting = [f"greeting = {json.dumps(character.greeting)}"] if character.greeting else []
    return "\n".join((
        f'name = "{character.name}"',
        'kind = "walker"',
        *greeting,
        'sheet = "sheet.png"',
        f"columns = {character.columns}",
        f"rows = {len(character.rows)}",
        "scale = 7",
        "hitbox = { width = 0.45, height = 0.2 }",
        *character.settings,
        "",
        "[animations]",
        *character.animations,
        "",
    ))


def write_character(group: str, character: Character) -> None:
    folder = ASSETS / "characters" / group / character.id
    cells = "".join(
        placed(draw(column), FEET + complex(column * CELL_WIDTH, row * CELL_HEIGHT),
               scale=FIGURE_SCALE)
        for row, draw in enumerate(character.rows)
        for column in range(character.columns)
    )
    width, height = character.columns * CELL_WIDTH, len(character.rows) * CELL_HEIGHT
    render(cells, width, height, folder / "sheet.png")
    (folder / "character.toml").write_text(_description(character))
