"""Redraws the runners and the ball pit's sprites, or only the ones named."""

from command_line import chosen_names
from footballers.countries import COUNTRIES

from .strips import write_character
from .toys import write_toys


def main() -> None:
    known = [country.id for country in COUNTRIES] + ["toys"]
    names = chosen_names("runners", __doc__, known)
    for country in COUNTRIES:
        if country.id in names:
            write_character(country)
    if "toys" in names:
        write_toys()


if __name__ == "__main__":
    main()
