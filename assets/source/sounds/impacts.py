"""The ball and the players' feet."""

import math
from functools import partial
from random import Random

from .synth import (
    Signal, delayed, driven, glide, hiss, mix, puff, ring, scaled, shaped, steady, strike, swell,
    tone,
)

# The modes of the air in a ball, as multiples of the lowest. They make it sound hollow.
AIR_MODES = (1, 1.61, 2.17, 2.72)
# And those of a metal tube.
TUBE_MODES = (1, 2.76, 5.4, 8.93)


def _hollow(pitch: float, decay: float, gain: float) -> Signal:
    return mix(*(ring(steady(pitch * mode), decay / mode, gain / mode**2) for mode in AIR_MODES))


def kick(power: float, random: Random) -> Signal:
    """A thump, the slap of the boot and, for a hard one, the air that the ball parts."""
    tuning = random.uniform(0.94, 1.06)
    rush = shaped(hiss(0.28, 1700, 1.2, random), swell(0.28, 0.04, 0.24))
    blow = mix(
        ring(glide((300 + 160 * power) * tuning, 125 - 25 * power, 0.02), 0.035 + 0.02 * power,
             harmonics=(1, 0.35, 0.12)),
        _hollow(620 * tuning, 0.035, 0.6),
        puff(2200 + 1000 * power, 0.007 + 0.004 * power, 0.45 + 0.3 * power, random),
        scaled(rush, 0.06 * power**2),
    )
    return driven(blow, 2.5)


def header(random: Random) -> Signal:
    """A bonk that bends upward."""
    tuning = random.uniform(0.92, 1.08)
    return mix(
        ring(glide(250 * tuning, 430 * tuning, 0.04), 0.045, harmonics=(1, 0.25)),
        _hollow(800 * tuning, 0.02, 0.4),
        puff(1200, 0.004, 0.25, random),
    )


def touch(random: Random) -> Signal:
    pitch = random.uniform(250, 300)
    return mix(ring(glide(pitch, 170, 0.02), 0.022, 1, (1, 0.3)), puff(800, 0.01, 0.35, random))


def bounce(random: Random) -> Signal:
    tuning = random.uniform(0.92, 1.08)
    return mix(
        ring(glide(240 * tuning, 140 * tuning, 0.018), 0.04, harmonics=(1, 0.3)),
        _hollow(560 * tuning, 0.04, 0.45),
        puff(900, 0.005, 0.15, random),
    )


def clack(pitch: float, random: Random) -> Signal:
    """A light plastic ball."""
    body = ring(glide(pitch * 1.3, pitch, 0.004), 0.018)
    return mix(body, ring(steady(pitch * 2.4), 0.007, 0.4), puff(2500, 0.002, 0.2, random))


def crossbar(random: Random) -> Signal:
    # Each mode is a close pair, whose beating is the bar's wobble.
    modes = [
        ring(steady(466 * mode + detuning), 0.2 / mode**0.5, 0.5 / mode**0.6)
        for mode in TUBE_MODES for detuning in (0, 8)
    ]
    return mix(*modes, scaled(bounce(random), 0.7), puff(4000, 0.004, 0.4, random))


def net(random: Random) -> Signal:
    def rustle(time: float) -> float:
        return strike(0.085, 0.012)(time) * (1 + 0.4 * math.sin(math.tau * 21 * time))

    cords = mix(hiss(0.48, 3400, 1.2, random), scaled(hiss(0.48, 1100, 1, random), 0.7))
    return mix(shaped(cords, rustle), delayed(ring(glide(170, 90, 0.04), 0.05, 0.7), 0.015))


def jump(random: Random) -> Signal:
    pitch = random.uniform(240, 270)
    hop = tone(0.15, lambda time: pitch * 2 ** (time * 9), (1, 0.2, 0.1))
    return shaped(hop, swell(0.15, 0.012, 0.12))


def land(random: Random) -> Signal:
    thud = ring(glide(random.uniform(160, 190), 85, 0.02), 0.025, harmonics=(1, 0.3))
    return mix(thud, puff(550, 0.02, 0.45, random), puff(2600, 0.015, 0.06, random))


# On a pentatonic scale, so that a heap of balls settles musically.
CLACKS = [partial(clack, pitch) for pitch in (587, 784, 659, 880, 523)]
