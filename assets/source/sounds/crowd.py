"""A crowd, made of many synthetic voices and hands scattered over the stands."""

import math
from collections.abc import Callable
from operator import add
from random import Random

from .synth import (
    RATE, Curve, Signal, band, driven, frames, glide, mix, noise, phases, puff, scaled, shaped,
    steady, strength, strike, swell,
)

Stereo = tuple[Signal, Signal]
Vowel = tuple[float, float, float]  # its formants

AH, EH, OH, OO = (760, 1200, 2600), (560, 1750, 2550), (500, 850, 2500), (340, 720, 2400)


def _voice(seconds: float, vowel: Vowel, pitch: float, tune: Curve, random: Random) -> Signal:
    """A breathy buzz through a mouth. `tune` multiplies the pitch."""
    waver, offset, size = random.uniform(4, 7), random.uniform(0, 7), random.uniform(0.88, 1.18)

    def sung(time: float) -> float:
        return pitch * tune(time) * (1 + 0.02 * math.sin(math.tau * waver * time + offset))

    throat = [
        phase % 1 - 0.5 + 0.3 * breath
        for phase, breath in zip(phases(seconds, sung), noise(seconds, random))
    ]
    mouth = mix(*(
        scaled(band(throat, formant * size, 5), gain) for formant, gain in zip(vowel, (1, 0.7, 0.3))
    ))
    # Distance takes off the treble.
    return band(mouth, 800, 0.4)


def _syllable(length: float, pitch: float, vowels: list[Vowel], random: Random) -> Signal:
    seconds = length * random.uniform(0.6, 1.6)
    tune = glide(random.uniform(0.85, 1.2), random.uniform(0.85, 1.1), seconds / 2)
    voice = _voice(seconds, random.choice(vowels), pitch * random.uniform(0.7, 1.7), tune, random)
    return shaped(voice, swell(seconds, seconds * 0.3, seconds * 0.6))


def _scatter(
    seconds: float, sounds: list[Signal], count: int, start: Callable[[], float], random: Random,
) -> Stereo:
    """What runs past the end comes round to the beginning, so a loop has no seam."""
    length = frames(seconds)
    left, right = [0.0] * 2 * length, [0.0] * 2 * length
    for index in range(count):
        sound, time = sounds[index % len(sounds)], start()
        nearness, angle = random.uniform(0.35, 1), random.uniform(0, math.pi / 2)
        for ear, gain in ((left, math.cos(angle)), (right, math.sin(angle))):
            # Each ear hears it at its own time, which gives the stands their width.
            first = frames(time + random.uniform(0, 0.012)) % length
            span = slice(first, first + len(sound))
            ear[span] = map(add, ear[span], scaled(sound, gain * nearness))
    return mix(left[:length], left[length:]), mix(right[:length], right[length:])


def _in_stadium(voices: Stereo, wash: float, level: Curve, random: Random) -> Stereo:
    """Adds echoes, and the wash of everyone too far off to make out. Both wrap round too."""
    def heard(near: Signal, far: Signal) -> Signal:
        delays = [frames(random.uniform(0.8, 1.2) * delay) for delay in (0.04, 0.07, 0.11, 0.17)]
        echoes = [scaled(far[-delay:] + far[:-delay], 0.5 - delay / RATE) for delay in delays]
        # Filtered twice over, so that the filter starts in the state in which it ends.
        air = band(band(noise(len(near) / RATE, random) * 2, wash, 0.6), wash, 0.5)[len(near):]
        air = shaped(air, level)
        return mix(near, *echoes, scaled(air, 0.7 * strength(near) / strength(air)))

    return heard(*voices), heard(*voices[::-1])


def _faded(sound: Stereo, level: Curve) -> Stereo:
    return shaped(sound[0], level), shaped(sound[1], level)


def murmur(random: Random) -> Stereo:
    # The two loops differ in length, so that together they seldom repeat.
    seconds = 11
    talk = [_syllable(0.24, 135, [AH, EH, OH, OO], random) for _ in range(90)]
    voices = _scatter(seconds, talk, 1300, lambda: random.uniform(0, seconds), random)
    return _in_stadium(voices, 450, steady(1), random)


def clamour(random: Random) -> Stereo:
    seconds = 7
    shouts = [_syllable(0.8, 250, [AH, AH, EH, OH], random) for _ in range(45)]
    voices = _scatter(seconds, shouts, 330, lambda: random.uniform(0, seconds), random)
    return _in_stadium(voices, 950, steady(1), random)


def gasp(random: Random) -> Stereo:
    """An "ooh" that leaps up and sinks."""
    def tune(time: float) -> float:
        return 0.8 + 0.9 * strike(0.45, 0.13)(time)

    oohs = [
        shaped(_voice(1.3, random.choice([OO, OH]), random.uniform(170, 320), tune, random),
               swell(1.3, 0.15, 0.9))
        for _ in range(28)
    ]
    voices = _scatter(1.7, oohs, 56, lambda: random.uniform(0.03, 0.2), random)
    return _faded(_in_stadium(voices, 550, swell(1.5, 0.3, 1), random), swell(1.7, 0.1, 0.4))


def _cheers(seconds: float, count: int, random: Random) -> Stereo:
    """Half of them break out at once, and the rest follow."""
    def start() -> float:
        return random.uniform(0, random.choice([0.2, seconds - 2.1]))

    def cheer() -> Signal:
        length = random.uniform(1.1, 1.9)
        voice = _voice(length, random.choice([AH, AH, EH]), random.uniform(220, 480),
                       lambda time: glide(0.7, 1.05, 0.1)(time) - 0.08 * time, random)
        return shaped(voice, swell(length, 0.1, length * 0.5))

    return _scatter(seconds, [cheer() for _ in range(30)], count, start, random)


def _claps(seconds: float, count: int, random: Random) -> Stereo:
    hands = [puff(random.uniform(900, 2400), 0.006, 1, random) for _ in range(40)]
    return _scatter(seconds, hands, count, lambda: random.triangular(0.1, seconds - 0.3, 1), random)


def _blend(first: Stereo, second: Stereo, share: float) -> Stereo:
    gain = share * strength(first[0]) / strength(second[0])
    return mix(first[0], scaled(second[0], gain)), mix(first[1], scaled(second[1], gain))


def roar(random: Random) -> Stereo:
    seconds = 4.2
    voices = _blend(_cheers(seconds, 140, random), _claps(seconds, 500, random), 0.25)
    left, right = _in_stadium(voices, 1100, swell(seconds, 0.2, 3), random)
    return _faded((driven(left, 1.6), driven(right, 1.6)), swell(seconds, 0.08, 1))


def applause(random: Random) -> Stereo:
    seconds = 4.5
    hands = _blend(_claps(seconds, 1100, random), _cheers(seconds, 40, random), 0.6)
    heard = _in_stadium(hands, 1500, swell(seconds, 0.8, 3), random)
    return _faded(heard, swell(seconds, 0.4, 1.5))
