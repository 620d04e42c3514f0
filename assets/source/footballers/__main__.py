"""Redraws the footballers and the sprites, or only the ones named."""

from command_line import chosen_names

from .countries import COUNTRIES
from .sheet import write_character
from .sprites import write_sprites


def main() -> None:
    known = [country.id for country in COUNTRIES] + ["sprites"]
    names = chosen_names("footballers", __doc__, known)
    for country in COUNTRIES:
        if country.id in names:
            write_character(country)
    if "sprites" in names:
        write_sprites()


if __name__ == "__main__":
    main()
