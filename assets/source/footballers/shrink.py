"""Makes a PNG smaller."""

import subprocess
import zlib
from pathlib import Path

FAINTEST = 12  # of 255


def _without_haze(png: bytes) -> bytes:
    """pngquant may merge the clear background with the faintest edges, which would show as a box."""
    start = png.index(b"tRNS")
    end = start + 4 + int.from_bytes(png[start - 4:start], "big")
    chunk = b"tRNS" + bytes(0 if alpha < FAINTEST else alpha for alpha in png[start + 4:end])
    return png[:start] + chunk + zlib.crc32(chunk).to_bytes(4, "big") + png[end + 4:]


def shrink(path: Path, colours: int) -> None:
    """Flat colours need only a short palette, which takes a third off the file."""
    command = ["pngquant", "--strip", "--nofs", "--force", "--output", str(path), str(colours)]
    subprocess.run([*command, str(path)], check=True)
    path.write_bytes(_without_haze(path.read_bytes()))
