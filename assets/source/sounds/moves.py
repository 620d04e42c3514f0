"""The special moves, and what they run into."""

import math
from random import Random

from .impacts import clack, kick, land
from .synth import (
    Signal, delayed, driven, glide, hiss, mix, puff, ring, scaled, shaped, steady, strike, swell, tone,
)


def _whoosh(seconds: float, start: float, end: float, random: Random) -> Signal:
    """Overlapping bands of noise, one after another, which pass for a sweep."""
    length = seconds * 0.6
    steps = [step / 4 for step in range(5)]
    bands = (hiss(length, start * (end / start) ** step, 2, random) for step in steps)
    return mix(*(
        delayed(shaped(air, swell(length, length * 0.4, length * 0.6)), step * (seconds - length))
        for step, air in zip(steps, bands)
    ))


def charge(random: Random) -> Signal:
    def flutter(time: float) -> float:
        return (0.4 + time) * (1 + 0.35 * math.sin(math.tau * (12 + 20 * time) * time))

    whine = tone(0.6, lambda time: 196 * 2 ** (time / 0.3), (1, 0.45, 0.3, 0.12))
    wound = mix(shaped(whine, flutter), scaled(_whoosh(0.6, 600, 2600, random), 0.1))
    return shaped(wound, swell(0.6, 0.05, 0.05))


def power_shot(random: Random) -> Signal:
    boom = ring(glide(210, 55, 0.05), 0.09, 1.3, (1, 0.5, 0.25))
    rush = delayed(scaled(_whoosh(0.5, 2600, 600, random), 0.13), 0.03)
    return driven(mix(kick(1, random), boom, puff(900, 0.03, 0.5, random), rush), 3)


def slide(random: Random) -> Signal:
    def tufts(time: float) -> float:
        return swell(0.42, 0.03, 0.34)(time) * (1 + 0.25 * math.sin(math.tau * 31 * time))

    return shaped(mix(hiss(0.42, 3000, 0.9, random), scaled(hiss(0.42, 520, 1, random), 0.6)), tufts)


def dive(random: Random) -> Signal:
    return _whoosh(0.32, 1700, 550, random)


def bicycle(random: Random) -> Signal:
    return mix(scaled(_whoosh(0.15, 600, 1400, random), 0.7), delayed(_whoosh(0.2, 900, 2600, random), 0.14))


def trap(random: Random) -> Signal:
    cushion = shaped(tone(0.12, glide(230, 125, 0.025), (1, 0.35, 0.1)), strike(0.026, 0.005))
    return mix(cushion, puff(500, 0.016, 0.22, random))


def tackle(random: Random) -> Signal:
    knocks = ((0, 520, 1), (0.04, 370, 0.8), (0.095, 620, 0.6), (0.16, 430, 0.4))
    shins = (delayed(scaled(clack(pitch, random), gain), start) for start, pitch, gain in knocks)
    return driven(mix(*shins, land(random), delayed(scaled(land(random), 0.7), 0.11)), 2)


def bumper(random: Random) -> Signal:
    bell = mix(ring(steady(1319), 0.075), ring(steady(1976), 0.05, 0.5), ring(steady(3640), 0.025, 0.3))
    return mix(bell, ring(glide(420, 190, 0.012), 0.02, 0.9), puff(3000, 0.003, 0.4, random))
