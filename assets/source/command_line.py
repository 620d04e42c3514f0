"""The command line of the scripts that can redraw a part of their art."""

import argparse
from collections.abc import Sequence


def chosen_names(script: str, description: str | None, known: Sequence[str]) -> Sequence[str]:
    """Those on the command line, or else all that are known."""
    parser = argparse.ArgumentParser(prog=f"python3 -m {script}", description=description)
    parser.add_argument("names", nargs="*", metavar="name", help="one of: " + ", ".join(known))
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error("no such name: " + ", ".join(unknown))
    return names
