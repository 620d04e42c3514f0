"""The colours of each part of the castle."""

from dataclasses import dataclass

from palette import LIME, RED, TEAL, YELLOW, mix


@dataclass(frozen=True)
class Theme:
    name: str
    stone: str
    core: str  # The inside of a thick wall.
    topping: str  # What is walked on.
    overgrown: bool  # Whether that is grass or moss, rather than carpet.
    wall: str
    sky: tuple[str, str]  # Zenith and horizon.
    lava: bool = True  # Otherwise a moat.
    afterglow: str = ""  # The middle of a sky whose ends would blend to grey.

    def sky_at(self, depth: float) -> str:
        """From 0 at the zenith to 1 at the horizon."""
        zenith, horizon = self.sky
        middle = self.afterglow or mix(zenith, horizon, 0.5)
        if depth < 0.5:
            return mix(zenith, middle, 2 * depth)
        return mix(middle, horizon, 2 * depth - 1)


HALL = Theme("hall", "#f2c98a", "#a8694c", RED, False, "#8e9bdc", ("#4aa8f8", "#c8eeff"))
RAMPARTS = Theme(
    "ramparts", "#f0d9ae", "#b0825f", LIME, True, "#b4bce6", ("#4aa8f8", "#d4f3ff"), lava=False
)
TOWER = Theme(
    "tower", "#ffd9b8", "#5f3a6e", TEAL, False, "#b07fc0", ("#6a55c0", "#ffd088"),
    afterglow="#ff8fa8",
)
DUNGEON = Theme("dungeon", "#a99bd6", "#33295a", "#5fd68a", True, "#665090", ("#35306b", "#b0506e"))
MOONLIT = Theme("moonlit", "#c3d2f7", "#383c80", YELLOW, False, "#6470b8", ("#272566", "#6a8fdc"))
THEMES = (HALL, RAMPARTS, TOWER, DUNGEON, MOONLIT)
