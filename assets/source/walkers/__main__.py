"""Redraws the walkers and the NPCs, or only the ones named."""

import argparse

from .npcs import NPCS
from .sheet import write_character
from .squad import SQUAD


def main() -> None:
    known = [character.id for character in SQUAD + NPCS]
    parser = argparse.ArgumentParser(prog="python3 -m walkers", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help="one of: " + ", ".join(known))
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error("no such name: " + ", ".join(unknown))
    for group, characters in (("walkers", SQUAD), ("npcs", NPCS)):
        for character in characters:
            if character.id in names:
                write_character(group, character)


if __name__ == "__main__":
    main()
