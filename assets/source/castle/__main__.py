"""Writes the castle's tilesets and maps."""

from .level import write_level
from .levels import LEVELS
from .props import Props
from .themes import THEMES
from .tileset import ThemeTiles


def main() -> None:
    tiles = {theme: ThemeTiles(theme) for theme in THEMES}
    props = Props()
    for level, following in zip(LEVELS, [*LEVELS[1:], None]):
        write_level(level, following, tiles, props)


if __name__ == "__main__":
    main()
