"""Writes the football maps: all of them, or the arenas named on the command line."""

import sys
from collections.abc import Callable

from .arena import Arena, Markers
from .moonbase import Moonbase
from .rooftop import Rooftop
from .stadium import Stadium

ARENAS: dict[str, Callable[[], Arena]] = {
    "stadium": Stadium,
    "rooftop": Rooftop,
    "moonbase": Moonbase,
}


def main() -> None:
    names = sys.argv[1:] or list(ARENAS)
    if not set(names) <= set(ARENAS):
        sys.exit(f"usage: python3 -m arenas [{' | '.join(ARENAS)}]...")
    markers = Markers()
    for name in names:
        ARENAS[name]().write(markers)


if __name__ == "__main__":
    main()
