"""Sets a sound's level and writes its file."""

import struct
import subprocess
import wave
from collections.abc import Sequence
from pathlib import Path

from .synth import RATE, Signal, band, frames, peak, shaped, swell


def _is_long(signal: Signal) -> bool:
    """Short sounds stay uncompressed, because Vorbis smears a sharp attack."""
    return len(signal) > frames(0.5)


def tidied(signal: Signal, compact: bool = False) -> Signal:
    """Without rumble or an offset, and with both ends at zero so that neither clicks."""
    clean = shaped(band(signal, 800, 0.05), swell(len(signal) / RATE, 0.0003, 0.01))
    # Vorbis needs some silence to smear into.
    margin = [0.0] * frames(0.012) if compact or _is_long(signal) else []
    return margin + clean + margin


def write(stem: Path, channels: Sequence[Signal], peak_db: float, compact: bool = False) -> None:
    """A `compact` sound is compressed hard, however short it is."""
    samples = [sample for frame in zip(*channels) for sample in frame]
    gain = 32767 * 10 ** (peak_db / 20) / peak(samples)
    plain = stem.with_suffix(".wav")
    with wave.open(str(plain), "wb") as file:
        file.setnchannels(len(channels))
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(samples)}h", *(round(s * gain) for s in samples)))
    if compact or _is_long(channels[0]):
        quality = 0 if compact else 4
        # A fixed serial number keeps the file the same from one run to the next.
        subprocess.run(["oggenc", "--quiet", f"--quality={quality}", "--serial=1", plain], check=True)
        plain.unlink()
