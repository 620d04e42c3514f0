"""The two teams' kits. A player's country shows only in a flag on the chest and in the trim."""

from dataclasses import dataclass, replace
from functools import partial

from palette import BLUE, GREEN, INK, NAVY, ORANGE, RED, SKY, WHITE, YELLOW, mix

from . import hair
from .cel import clipped, flat, line, oval, placed
from .countries import CHARCOAL, Country
from .kit import Kit

FLAG = "M-7.5,-5H7.5V5H-7.5Z"
LONG_SLEEVE = 0.68


@dataclass(frozen=True)
class Team:
    colour: str
    boots: str
    flag_rim: str


YELLOWS = Team(YELLOW, YELLOW, INK)
BLUES = Team(mix(NAVY, "#1746e8", 0.62), mix(NAVY, BLUE, 0.8), WHITE)


def _upright(*colours: str) -> str:
    return "".join(flat(f"M{5 * n - 7.5},-5H8V5H{5 * n - 7.5}Z", c) for n, c in enumerate(colours))


def _level(*colours: str) -> str:
    return "".join(flat(f"M-8,{3.33 * n - 5:.2f}h16V5H-8Z", c) for n, c in enumerate(colours))


# Each country's trim and flag.
ACCENTS = {
    "argentina": (WHITE, _level(SKY, WHITE, SKY) + flat(oval(0j, 1.5), ORANGE)),
    "brazil": (GREEN, _level(GREEN) + flat("M0,-4L6.4,0L0,4L-6.4,0Z", YELLOW) + flat(oval(0j, 2.2), BLUE)),
    "england": (RED, _level(WHITE) + line("M0,-5V5M-8,0H8", 2.8, RED)),
    "france": (WHITE, _upright(BLUE, WHITE, RED)),
    "germany": (RED, _level(CHARCOAL, RED, YELLOW)),
    "italy": (WHITE, _upright(GREEN, WHITE, RED)),
    "japan": (WHITE, _level(WHITE) + flat(oval(0j, 3.2), RED)),
    "mexico": (GREEN, _upright(GREEN, WHITE, RED) + flat(oval(0j, 1.6), ORANGE)),
    "netherlands": (ORANGE, _level(RED, WHITE, BLUE)),
    "nigeria": (GREEN, _upright(GREEN, WHITE, GREEN)),
}


def dressed(country: Country, team: Team) -> tuple[Country, Kit]:
    trim, flag = ACCENTS[country.id]
    crest = placed(line(FLAG, 2.2, team.flag_rim) + clipped(FLAG, flag), 5 + 2j, 0, 0.9)
    person = country.person
    # A yellow or a blue headband would speak for the wrong side.
    for banded in (hair.flowing, hair.curly):
        if person.hairstyle is banded:
            person = replace(person, hairstyle=partial(banded, band_colour=team.colour))
    kit = Kit(team.colour, trim, team.colour, team.colour, crest, LONG_SLEEVE)
    return replace(country, person=person, boots=team.boots), kit
