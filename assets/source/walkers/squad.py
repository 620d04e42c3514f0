"""The ten footballers in their tracksuits."""

from footballers.cel import clipped, line, oval, placed, trinket
from footballers.countries import CHARCOAL, COUNTRIES, FOREST, ROYAL, Country
from palette import BLUE, GREEN, LIME, MIST, ORANGE, PINE, PINK, RED, SKY, WHITE, YELLOW, mix

from .clothes import Outfit
from .hair import FRONT_AND_BACK
from .rig import Walker
from .sheet import Character, walking

# Jacket, trousers and trim.
TRACKSUITS = {
    "argentina": (SKY, ROYAL, WHITE),
    "brazil": (YELLOW, BLUE, GREEN),
    "england": (WHITE, ROYAL, RED),
    "france": (BLUE, ROYAL, RED),
    "germany": (RED, CHARCOAL, YELLOW),
    "italy": (mix(BLUE, SKY, 0.3), mix(BLUE, SKY, 0.3), WHITE),
    "japan": (PINK, ROYAL, WHITE),
    "mexico": (PINE, FOREST, RED),
    "netherlands": (ORANGE, ORANGE, WHITE),
    "nigeria": (LIME, GREEN, WHITE),
}


def _crest(country: Country) -> str:
    """A roundel cut from the chest of the country's shirt."""
    roundel = oval(0j, 14)
    return trinket(roundel, country.light.shirt, 2) + clipped(
        roundel, placed(country.light.pattern, -4 - 2j)
    )


def _tracksuit(country: Country) -> Outfit:
    jacket, trousers, trim = TRACKSUITS[country.id]
    waistband = line("M-22,-2Q0,4 22,-2", 5, trim)
    collar = line("M-12,-31Q0,-22 12,-31", 5, trim)
    zipper = line("M0,-26V3", 1.6) + trinket(oval(-20j, 1.3, 2.4), MIST, 1)
    pockets = line("M-10,-10l-3,4M10,-10l3,4", 1.4)
    return Outfit(
        jacket, trousers, country.boots, trim,
        front=waistband + collar + zipper + pockets + placed(_crest(country), 10 - 18j, scale=0.34),
        back=waistband + collar + placed(_crest(country), -13j, scale=0.62),
        side=waistband + collar + line("M8,-27Q14,-14 11,2", 1.6),
    )


def _off_duty(country: Country) -> Character:
    front_hair, back_hair = FRONT_AND_BACK[country.person.hairstyle]
    walker = Walker(country.person, front_hair, back_hair, _tracksuit(country))
    return walking(country.id, country.name, walker)


SQUAD = tuple(map(_off_duty, COUNTRIES))
