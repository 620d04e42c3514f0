"""Writes every sound, or only the ones named. The names are those of client/audio/sound.hpp."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from command_line import chosen_names
from svg import ASSETS

from . import crowd, impacts, moves, signals
from .master import tidied, write
from .synth import Signal

FOLDER = ASSETS / "sounds"

# Peaks are in decibels below full scale, and leave room for several sounds at once.
EFFECTS: dict[str, tuple[float, Sequence[Callable[[Random], Signal]]]] = {
    "kick-soft": (-11, [partial(impacts.kick, 0)] * 2),
    "kick-firm": (-9, [partial(impacts.kick, 0.5)] * 2),
    "kick-hard": (-8, [partial(impacts.kick, 1)] * 2),
    "header": (-10, [impacts.header] * 2),
    "touch": (-13, [impacts.touch] * 2),
    "bounce": (-11, [impacts.bounce] * 3),
    "clack": (-13, impacts.CLACKS),
    "crossbar": (-7, [impacts.crossbar]),
    "net": (-12, [impacts.net]),
    "jump": (-22, [impacts.jump] * 2),
    "land": (-16, [impacts.land] * 2),
    "checkpoint": (-15, [signals.checkpoint]),
    "finish": (-12, [signals.finish]),
    "vanish": (-17, [signals.vanish]),
    "count": (-22, [signals.count]),
    "go": (-20, [signals.go]),
    "kick-off": (-15, [signals.kick_off]),
    "full-time": (-15, [signals.full_time]),
    "menu-move": (-19, [signals.menu_move]),
    "menu-select": (-17, [signals.menu_select]),
    "menu-back": (-17, [signals.menu_back]),
    "menu-refuse": (-20, [signals.menu_refuse]),
    "chat": (-19, [signals.chat]),
}

# One take each, and compressed hard to keep the browser's download small.
COMPACT_EFFECTS: dict[str, tuple[float, Callable[[Random], Signal]]] = {
    "charge": (-18, moves.charge),
    "power-shot": (-8, moves.power_shot),
    "slide": (-14, moves.slide),
    "dive": (-15, moves.dive),
    "bicycle": (-13, moves.bicycle),
    "trap": (-13, moves.trap),
    "tackle": (-10, moves.tackle),
    "bumper": (-11, moves.bumper),
    "power-appear": (-19, signals.power_appear),
    "power-up": (-14, signals.power_up),
    "freeze": (-11, signals.freeze),
    "medal": (-11, signals.medal),
}

CROWD: dict[str, tuple[float, Callable[[Random], crowd.Stereo]]] = {
    "murmur": (-16, crowd.murmur),
    "clamour": (-10, crowd.clamour),
    "gasp": (-6, crowd.gasp),
    "roar": (-5, crowd.roar),
    "applause": (-6, crowd.applause),
}


def _write(name: str) -> None:
    for old in list(FOLDER.glob(f"{name}-[0-9].*")):
        old.unlink()
    first = f"{name}-1"
    if name in CROWD:
        peak_db, record = CROWD[name]
        write(FOLDER / first, record(Random(name)), peak_db)
    elif name in COMPACT_EFFECTS:
        peak_db, take = COMPACT_EFFECTS[name]
        write(FOLDER / first, [tidied(take(Random(first)), compact=True)], peak_db, compact=True)
    else:
        peak_db, takes = EFFECTS[name]
        for number, take in enumerate(takes, 1):
            stem = f"{name}-{number}"
            write(FOLDER / stem, [tidied(take(Random(stem)))], peak_db)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name in chosen_names("sounds", __doc__, [*EFFECTS, *COMPACT_EFFECTS, *CROWD]):
        _write(name)


if __name__ == "__main__":
    main()
