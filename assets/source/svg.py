"""Builds SVG text and renders it to PNG."""

import subprocess
from pathlib import Path
from xml.sax.saxutils import quoteattr

ASSETS = Path(__file__).resolve().parent.parent

Value = str | float


def element(tag: str, *children: str, **attributes: Value) -> str:
    """An XML element. Underscores in attribute names become hyphens."""
    text = "".join(
        f" {name.rstrip('_').replace('_', '-')}={quoteattr(_text(value))}"
        for name, value in attributes.items()
    )
    return f"<{tag}{text}>{''.join(children)}</{tag}>" if children else f"<{tag}{text}/>"


def _text(value: Value) -> str:
    return str(round(value, 3)) if isinstance(value, float) else str(value)


def render(body: str, width: float, height: float, path: Path, zoom: float = 1) -> None:
    """Writes a `width` by `height` drawing as a palette PNG, `zoom` pixels to the unit."""
    document = element(
        "svg",
        body,
        xmlns="http://www.w3.org/2000/svg",
        width=round(width * zoom),
        height=round(height * zoom),
        viewBox=f"0 0 {width} {height}",
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    picture = _pipe(["rsvg-convert"], document.encode())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_pipe(["pngquant", "--strip", "--nofs", "-"], picture))


def _pipe(command: list[str], data: bytes) -> bytes:
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout
