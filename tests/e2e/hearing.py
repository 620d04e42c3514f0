"""Counts the kicks in what the game played with SDL_AUDIODRIVER=disk."""

import math
import wave
from array import array
from operator import add, mul, sub
from pathlib import Path

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"

# Mixer::buffer_frames. A sound can only begin where a buffer does.
BUFFER_FRAMES = 512
MIN_LIKENESS = 0.5


def _texture(samples):
    """The treble, at unit strength. Thumps are all alike, but each kick has a slap of its own."""
    for _ in range(2):
        samples = list(map(sub, samples[1:], samples))
    strength = math.hypot(*samples) or 1
    return [sample / strength for sample in samples]


def _opening_of(path):
    with wave.open(str(path)) as file:
        return _texture(array("h", file.readframes(BUFFER_FRAMES)))


def kick_likenesses(recording):
    """For each buffer, how well it matches the start of a kick: 1 is exactly."""
    kicks = [_opening_of(path) for strength in ("soft", "firm", "hard")
             for path in SOUNDS.glob(f"kick-{strength}-*.wav")]
    data = Path(recording).read_bytes()
    size = 4 * BUFFER_FRAMES
    for start in range(0, len(data) - size + 1, size):
        stereo = array("h", data[start:start + size])
        heard = _texture(list(map(add, stereo[::2], stereo[1::2]))) if any(stereo) else []
        yield max(sum(map(mul, heard, kick)) for kick in kicks)


def count_kicks(recording):
    """`recording` is the path given as SDL_DISKAUDIOFILE. Kicks in one 12 ms buffer count once."""
    return sum(likeness >= MIN_LIKENESS for likeness in kick_likenesses(recording))
