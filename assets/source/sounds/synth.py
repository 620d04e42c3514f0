"""Oscillators, filters and envelopes. Times are in seconds and pitches in hertz."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate, zip_longest
from random import Random

RATE = 44100

Signal = list[float]
Curve = Callable[[float], float]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def steady(value: float) -> Curve:
    return lambda _: value


def glide(start: float, end: float, seconds: float) -> Curve:
    """Covers about two thirds of the way in `seconds`."""
    return lambda time: end + (start - end) * math.exp(-time / seconds)


def strike(decay: float, attack: float = 0.001) -> Curve:
    return lambda time: (1 - math.exp(-time / attack)) * math.exp(-time / decay)


def swell(seconds: float, rise: float, fall: float) -> Curve:
    """Rises, holds, and falls to nothing at `seconds`."""
    def level(time: float) -> float:
        return math.sin(math.pi / 2 * max(0, min(time / rise, 1, (seconds - time) / fall))) ** 2
    return level


def phases(seconds: float, pitch: Curve) -> Signal:
    """In cycles."""
    return list(accumulate(pitch(frame / RATE) / RATE for frame in range(frames(seconds))))


def tone(seconds: float, pitch: Curve, harmonics: Sequence[float] = (1,)) -> Signal:
    return [
        sum(level * math.sin(math.tau * phase * n) for n, level in enumerate(harmonics, 1))
        for phase in phases(seconds, pitch)
    ]


def noise(seconds: float, random: Random) -> Signal:
    return [2 * random.random() - 1 for _ in range(frames(seconds))]


def shaped(signal: Signal, level: Curve) -> Signal:
    return [sample * level(frame / RATE) for frame, sample in enumerate(signal)]


def scaled(signal: Signal, gain: float) -> Signal:
    return [sample * gain for sample in signal]


def delayed(signal: Signal, seconds: float) -> Signal:
    return [0.0] * frames(seconds) + signal


def mix(*signals: Signal) -> Signal:
    return [sum(samples) for samples in zip_longest(*signals, fillvalue=0.0)]


def band(signal: Signal, centre: float, sharpness: float) -> Signal:
    """A two-pole band-pass filter that leaves its centre as loud as it was."""
    angle = math.tau * centre / RATE
    width = math.sin(angle) / (2 * sharpness)
    gain, pull, damping = (part / (1 + width) for part in (width, 2 * math.cos(angle), 1 - width))
    result = [0.0, 0.0]
    for sample, older in zip(signal, [0.0, 0.0, *signal]):
        result.append(gain * (sample - older) + pull * result[-1] - damping * result[-2])
    return result[2:]


def hiss(seconds: float, centre: float, sharpness: float, random: Random) -> Signal:
    """A band of noise, about as strong as a tone."""
    signal = band(band(noise(seconds, random), centre, sharpness), centre, sharpness)
    return scaled(signal, 0.7 / strength(signal))


def ring(pitch: Curve, decay: float, gain: float = 1, harmonics: Sequence[float] = (1,)) -> Signal:
    """A struck tone that lasts until it has died away."""
    return scaled(shaped(tone(6 * decay, pitch, harmonics), strike(decay)), gain)


def puff(centre: float, decay: float, gain: float, random: Random) -> Signal:
    return scaled(shaped(hiss(6 * decay, centre, 0.8, random), strike(decay, 0.0004)), gain)


def peak(signal: Signal) -> float:
    return max(abs(sample) for sample in signal)


def driven(signal: Signal, drive: float) -> Signal:
    """Rounds off the peaks: louder for its height, with overtones that small speakers can play."""
    return [math.tanh(sample) for sample in scaled(signal, drive / peak(signal))]


def strength(signal: Signal) -> float:
    """The root mean square."""
    return math.sqrt(sum(sample * sample for sample in signal) / len(signal))
