"""Writes a runner's strips and the file that describes them."""

from footballers.cel import placed
from footballers.countries import Country
from svg import ASSETS, render

from .poses import ANIMATIONS, Animation
from .rig import adventurer

FRAME = 150
HITBOX = 50  # a square in the middle of the frame
FEET = 75 + 100j
ZOOM = 1.6
FIGURE_SCALE = 0.515  # makes the figure about 68 units tall


def _strip(country: Country, animation: Animation) -> str:
    return "".join(
        placed(adventurer(country, pose), FEET + FRAME * index, scale=FIGURE_SCALE)
        for index, pose in enumerate(animation.poses)
    )


def _description(country: Country) -> str:
    margin, side = round((FRAME - HITBOX) / 2 * ZOOM), round(HITBOX * ZOOM)
    lines = [
        f'name = "{country.name}"',
        'kind = "runner"',
        f"hitbox = {{ x = {margin}, y = {margin}, width = {side}, height = {side} }}",
        "",
        "[animations]",
    ]
    for animation in ANIMATIONS:
        loop = "" if animation.loops else ", loop = false"
        lines.append(
            f'{animation.name} = {{ strip = "{animation.name}.png", '
            f"frames = {len(animation.poses)}, "
            f"ticks-per-frame = {animation.ticks_per_frame}{loop} }}"
        )
    return "\n".join(lines) + "\n"


def write_character(country: Country) -> None:
    folder = ASSETS / "characters" / "runners" / country.id
    for animation in ANIMATIONS:
        width = FRAME * len(animation.poses)
        render(_strip(country, animation), width, FRAME, folder / f"{animation.name}.png", ZOOM)
    (folder / "character.toml").write_text(_description(country))
