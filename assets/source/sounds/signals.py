"""Whistles, beeps, chimes and the menus. All that has a tune is in C major."""

import math
from collections.abc import Sequence
from random import Random

from .synth import Signal, delayed, glide, hiss, mix, puff, ring, scaled, shaped, steady, swell, tone

C4, E4, G4, C5, E5, G5, A5, C6, E6 = (
    440 * 2 ** (semitones / 12) for semitones in (-9, -5, -2, 3, 7, 10, 12, 15, 19)
)


def _mallet(pitch: float, decay: float) -> Signal:
    return mix(ring(steady(pitch), decay, 1, (1, 0.15)), ring(steady(pitch * 4), decay / 4, 0.2))


def _run(pitches: Sequence[float], step: float, decay: float) -> Signal:
    return mix(*(delayed(_mallet(pitch, decay), n * step) for n, pitch in enumerate(pitches)))


def _beep(pitch: float, seconds: float) -> Signal:
    reedy = tone(seconds, steady(pitch), (1, 0.1, 0.22, 0, 0.07))
    return shaped(reedy, swell(seconds, 0.006, seconds * 0.6))


def _blast(seconds: float, random: Random) -> Signal:
    """A referee's whistle: two chambers, and a pea that rattles round."""
    def pea(time: float) -> float:
        return math.sin(math.tau * 33 * time + 1.5 * math.sin(math.tau * 4.3 * time))

    def chamber(pitch: float) -> Signal:
        breath = glide(pitch * 0.85, pitch, 0.015)
        return tone(seconds, lambda time: breath(time) + 70 * pea(time), (1, 0.06))

    wind = scaled(hiss(seconds, 2500, 2, random), 0.15)
    air = mix(chamber(2350), scaled(chamber(2640), 0.5), wind)
    return shaped(shaped(air, lambda time: 1 + 0.35 * pea(time)), swell(seconds, 0.015, 0.06))


def kick_off(random: Random) -> Signal:
    return _blast(0.45, random)


def full_time(random: Random) -> Signal:
    blasts = ((0, 0.2), (0.3, 0.2), (0.6, 0.8))
    return mix(*(delayed(_blast(seconds, random), start) for start, seconds in blasts))


def count(_: Random) -> Signal:
    return _beep(G5, 0.18)


def go(_: Random) -> Signal:
    return mix(_beep(C6, 0.48), scaled(_beep(C5, 0.48), 0.5))


def checkpoint(_: Random) -> Signal:
    return _run((G5, C6, E6), 0.07, 0.11)


def finish(_: Random) -> Signal:
    chord = mix(*(_mallet(pitch, 0.22) for pitch in (C5, G5, C6, E6)))
    return mix(_run((C5, E5, G5, C6, G5), 0.085, 0.07), delayed(scaled(chord, 0.5), 0.47))


def vanish(random: Random) -> Signal:
    def falling(time: float) -> float:
        return glide(1100, 200, 0.11)(time) * (1 + 0.08 * math.sin(math.tau * 24 * time))

    smoke = scaled(hiss(0.36, 1400, 0.8, random), 0.25)
    return shaped(mix(tone(0.36, falling, (1, 0.2)), smoke), swell(0.36, 0.01, 0.33))


def menu_move(_: Random) -> Signal:
    return _mallet(G5, 0.016)


def menu_select(_: Random) -> Signal:
    return _run((G5, C6), 0.06, 0.045)


def menu_back(_: Random) -> Signal:
    return _run((E5, C5), 0.06, 0.04)


def menu_refuse(_: Random) -> Signal:
    return mix(_beep(E4, 0.09), delayed(_beep(C4, 0.16), 0.11))


def chat(_: Random) -> Signal:
    """Two bubbles."""
    return mix(ring(glide(G4, A5, 0.012), 0.022), delayed(ring(glide(E5, E6, 0.012), 0.03), 0.07))


def power_appear(_: Random) -> Signal:
    return _run((2 * G5, 2 * C6, 2 * A5, 2 * E6), 0.055, 0.045)


def power_up(_: Random) -> Signal:
    notes = (C5, E5, G5, C6, E6)
    reeds = mix(*(delayed(_beep(pitch, 0.11), n * 0.05) for n, pitch in enumerate(notes)))
    return mix(scaled(reeds, 0.6), _run((*notes, 2 * G5), 0.05, 0.05))


def freeze(random: Random) -> Signal:
    def crack(start: float) -> Signal:
        shard = mix(ring(steady(random.uniform(2200, 5200)), 0.018, 0.6), puff(4200, 0.003, 0.8, random))
        return delayed(scaled(shard, 1 - 1.8 * start), start)

    frost = scaled(shaped(hiss(0.48, 5200, 1.5, random), swell(0.48, 0.03, 0.42)), 0.14)
    cracks = (crack(0.38 * (n / 14) ** 1.4 + random.uniform(0, 0.012)) for n in range(14))
    return mix(frost, ring(glide(2 * E6, E6, 0.12), 0.08, 0.35), *cracks)


def medal(_: Random) -> Signal:
    def horn(pitch: float, seconds: float) -> Signal:
        brassy = tone(seconds, glide(pitch * 0.97, pitch, 0.015), (1, 0.7, 0.5, 0.3, 0.15))
        return shaped(brassy, swell(seconds, 0.012, seconds * 0.6))

    call = (delayed(horn(pitch, 0.1), n * 0.1) for n, pitch in enumerate((G4, C5, E5)))
    chord = mix(*(horn(pitch, 0.55) for pitch in (C5, E5, G5, C6)))
    return mix(*call, delayed(scaled(chord, 0.45), 0.3))
