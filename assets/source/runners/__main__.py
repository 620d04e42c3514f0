"""Redraws the runners and the ball pit's sprites, or only the ones named."""

import argparse

from footballers.countries import COUNTRIES

from .strips import write_character
from .toys import write_toys


def main() -> None:
    known = [country.id for country in COUNTRIES] + ["toys"]
    parser = argparse.ArgumentParser(prog="python3 -m runners", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help="one of: " + ", ".join(known))
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error("no such name: " + ", ".join(unknown))
    for country in COUNTRIES:
        if country.id in names:
            write_character(country)
    if "toys" in names:
        write_toys()


if __name__ == "__main__":
    main()
