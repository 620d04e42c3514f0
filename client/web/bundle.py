"""bundle.py PROGRAM_FOLDER SITE_FOLDER: lays out the browser edition as one flat folder of static files."""

import gzip
import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
PAGE = ROOT / "client/web/page"
PNG_HEADER_BYTES = 24
ALREADY_PACKED = {".ogg", ".png"}


def digest_of(contents: bytes) -> bytes:
    return hashlib.blake2b(contents, digest_size=32).digest()


class Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.names: set[str] = set()
        folder.mkdir(parents=True, exist_ok=True)

    def add(self, name: str, contents: bytes) -> str:
        file = self.folder / name
        self.names.add(name)
        if not file.exists() or file.read_bytes() != contents:
            file.write_bytes(contents)
        return name

    def add_hashed(self, contents: bytes, suffix: str) -> str:
        name = self.add(digest_of(contents).hex() + suffix, contents)
        if suffix not in ALREADY_PACKED:
            self.add(f"{name}.gz", gzip.compress(contents, mtime=0))
        return name

    def add_download(self, contents: bytes, suffix: str) -> dict[str, object]:
        return {"name": self.add_hashed(contents, suffix), "size": len(contents)}

    def remove_the_rest(self) -> None:
        for file in self.folder.iterdir():
            if file.name not in self.names:
                file.unlink()


def placeholder_for(picture: bytes) -> bytes:
    """See shared/content/placeholder.hpp."""
    return picture[:PNG_HEADER_BYTES] + b"placeholder" + len(picture).to_bytes(4, "big") + digest_of(picture)


def add_data(site: Site) -> dict[str, object]:
    """The sprites are small and in every room, so they come whole."""
    files = {}
    for folder in ("characters", "maps", "rules", "sprites"):
        for file in sorted(filter(Path.is_file, (ASSETS / folder).rglob("*"))):
            contents = file.read_bytes()
            if file.suffix == ".png" and file.parent.name != "sprites":
                site.add_hashed(contents, file.suffix)
                contents = placeholder_for(contents)
            files[file.relative_to(ROOT).as_posix()] = contents.decode("latin-1")
    del files["assets/sprites/icon.png"]
    return site.add_download(json.dumps(files, ensure_ascii=False).encode(), ".json")


def add_sounds(site: Site) -> dict[str, list[str]]:
    takes: dict[str, list[str]] = {}
    for file in sorted((ASSETS / "sounds").iterdir()):
        sound = file.stem.rpartition("-")[0]
        takes.setdefault(sound, []).append(site.add_hashed(file.read_bytes(), file.suffix))
    return takes


def script_for(program: Path, files: dict[str, object]) -> bytes:
    command = [
        "npx", "--no", "--", "esbuild", str(PAGE / "main.ts"), "--bundle", "--minify", "--target=es2020",
        f"--alias:game={program / 'game.js'}", f"--define:FILES={json.dumps(files)}", "--log-level=warning",
        # The bundle is a classic script, which has no import.meta for Emscripten's loader to read.
        "--define:import.meta.url=document.baseURI",
    ]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def licences() -> bytes:
    """Of all that is compiled into the site."""
    packages = (
        "fonts-comfortaa", "libcereal-dev", "libcli11-dev", "libfast-float-dev", "libfmt-dev", "libimgui-dev",
        "libpugixml-dev", "libsdl2-dev", "libsodium-dev", "libtomlplusplus-dev", "libutfcpp-dev",
        "nlohmann-json3-dev",
    )
    files = {"Kickabout": ROOT / "LICENSE"}
    files |= {name: Path("/usr/share/doc", name, "copyright") for name in packages}
    files |= {name: ROOT / "node_modules" / name / "LICENSE" for name in ("fflate", "fzstd", "uqr")}
    found = {name: file.read_bytes() for name, file in files.items() if file.exists()}
    return b"\n".join(f"==== {name}\n\n".encode() + text for name, text in found.items())


def main(program: Path, folder: Path) -> None:
    site = Site(folder)
    files: dict[str, object] = {
        "wasm": site.add_download((program / "game.wasm").read_bytes(), ".wasm"),
        "data": add_data(site),
        "font": site.add_download((program.parent / "share/kickabout/font.ttf").read_bytes(), ".ttf"),
        "sounds": add_sounds(site),
    }
    names = {
        "main.js": site.add_hashed(script_for(program, files), ".js"),
        "style.css": site.add_hashed((PAGE / "style.css").read_bytes(), ".css"),
        "icon.png": site.add_hashed((ASSETS / "sprites/icon.png").read_bytes(), ".png"),
    }
    site.add("server.json", b"false\n")
    site.add("licences.txt", licences())
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    site.add("index.html", re.sub(r"@([a-z.]+)@", lambda found: names[found[1]], page).encode())
    site.remove_the_rest()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
