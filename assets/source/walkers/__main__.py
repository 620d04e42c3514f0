"""Redraws the walkers and the NPCs, or only the ones named."""

from command_line import chosen_names

from .npcs import NPCS
from .sheet import write_character
from .squad import SQUAD


def main() -> None:
    known = [character.id for character in SQUAD + NPCS]
    names = chosen_names("walkers", __doc__, known)
    for group, characters in (("walkers", SQUAD), ("npcs", NPCS)):
        for character in characters:
            if character.id in names:
                write_character(group, character)


if __name__ == "__main__":
    main()
