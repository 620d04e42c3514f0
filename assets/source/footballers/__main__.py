"""Redraws the footballers and the sprites, or only the ones named."""

import argparse

from .countries import COUNTRIES
from .sheet import write_character
from .sprites import write_sprites


def main() -> None:
    known = [country.id for country in COUNTRIES] + ["sprites"]
    parser = argparse.ArgumentParser(prog="python3 -m footballers", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help="one of: " + ", ".join(known))
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error("no such name: " + ", ".join(unknown))
    for country in COUNTRIES:
        if country.id in names:
            write_character(country)
    if "sprites" in names:
        write_sprites()


if __name__ == "__main__":
    main()
