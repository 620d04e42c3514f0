"""Writes every sound. The names are those of client/audio/sound.hpp."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from svg import ASSETS

from . import crowd, impacts, signals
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

CROWD: dict[str, tuple[float, Callable[[Random], crowd.Stereo]]] = {
    "murmur": (-16, crowd.murmur),
    "clamour": (-10, crowd.clamour),
    "gasp": (-6, crowd.gasp),
    "roar": (-5, crowd.roar),
    "applause": (-6, crowd.applause),
}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for old in [*FOLDER.glob("*.wav"), *FOLDER.glob("*.ogg")]:
        old.unlink()
    for name, (peak_db, takes) in EFFECTS.items():
        for number, take in enumerate(takes, 1):
            stem = f"{name}-{number}"
            write(FOLDER / stem, [tidied(take(Random(stem)))], peak_db)
    for name, (peak_db, record) in CROWD.items():
        write(FOLDER / f"{name}-1", record(Random(name)), peak_db)


if __name__ == "__main__":
    main()
