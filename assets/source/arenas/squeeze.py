"""Makes a PNG smaller by giving it fewer colours."""

import subprocess
from pathlib import Path


def squeezed(image: Path, colours: int) -> bytes:
    command = ["pngquant", "--strip", "--nofs", "--speed", "1", str(colours), "-"]
    return subprocess.run(command, input=image.read_bytes(), stdout=subprocess.PIPE, check=True).stdout
