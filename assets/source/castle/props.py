"""Renders the pictures that levels place as objects, under the letters that plans use."""

from collections.abc import Callable

from arenas.gallery import Sprite
from arenas.shapes import Box, sparkle
from arenas.sky import balloon, cloud
from palette import BLUE, CREAM, GREEN, NAVY, RED, SKY, TEAL, VIOLET, WHITE, mix, tint

from . import distance, furnishings, landmarks
from .gallery import ModeGallery
from .themes import DUNGEON, HALL, MOONLIT, RAMPARTS, THEMES, TOWER, Theme

# A door's letter, and its name, colour and emblem. Its arrival has the letter in lower case.
DOORS = {
    "R": ("red", RED, 3), "G": ("green", GREEN, 4), "B": ("blue", SKY, 20),
    "V": ("violet", VIOLET, 5),
}
LAND = {RAMPARTS: "#2f9f78", TOWER: "#7a3f9a", MOONLIT: NAVY}
BANNERS = {HALL: RED, RAMPARTS: BLUE, TOWER: TEAL, DUNGEON: RED, MOONLIT: RED}


class Props:
    def __init__(self) -> None:
        self._gallery = gallery = ModeGallery("castle", "props")
        self.tileset = gallery.tileset
        shared = self._landmarks() | self._furnishings()
        self.by_letter = {theme: shared | self._themed(theme) for theme in THEMES}
        self.flag = self._animated("flag", Box(-20, -140, 90, 142), landmarks.checkpoint_flag)

        skyline = Box(0, -280, distance.RANGE_WIDTH, 280 + distance.RANGE_DEPTH)
        self.hills = {
            theme: gallery.still(f"hills-{theme.name}", skyline, distance.hills(land, theme.sky[1]))
            for theme, land in LAND.items()
        }
        self.clouds = {theme: self._cloud(theme) for theme in LAND}
        self.moon = gallery.still("moon", Box(-152, -152, 304, 304), distance.moon())
        self.sun = gallery.still("sun", Box(-122, -122, 244, 244), distance.sun())
        self.balloon = gallery.still(
            "balloon", Box(-36, -38, 72, 90), balloon(RED, lambda colour: tint(colour, 0.25)), 2
        )
        self.star = self._animated(
            "star", Box(-10, -10, 20, 20), lambda frame: sparkle(0, 0, (9, 7, 5, 7)[frame], CREAM),
            320,
        )
        self.tileset.write()

    def _animated(
        self, name: str, box: Box, draw: Callable[[int], str], milliseconds: int = 130
    ) -> Sprite:
        frames = [draw(frame) for frame in range(4)]
        return self._gallery.animation(name, box, frames, milliseconds, 1.5)

    def _landmarks(self) -> dict[str, Sprite]:
        still = self._gallery.still
        sprites = {"F": self._animated("finish", Box(-106, -182, 212, 184), landmarks.golden_door)}
        for letter, (name, colour, corners) in DOORS.items():
            frames = [landmarks.magic_door(colour, corners, frame) for frame in range(4)]
            sprites[letter] = self._gallery.animation(
                f"door-{name}", Box(-86, -146, 172, 148), frames, 130, 1.5
            )
            sprites[letter.lower()] = still(
                f"arrival-{name}", Box(-44, -122, 88, 122), landmarks.arrival_arch(colour, corners)
            )
        for letter, name, turn in ((">", "right", 0), ("<", "left", 180), ("!", "up", -90)):
            sprites[letter] = still(f"arrow-{name}", Box(-28, -60, 56, 56), landmarks.arrow(turn))
        return sprites

    def _furnishings(self) -> dict[str, Sprite]:
        still = self._gallery.still
        return {
            "t": self._animated("torch", Box(-62, -114, 124, 124), furnishings.torch),
            "h": self._animated("chandelier", Box(-66, -64, 132, 122), furnishings.chandelier),
            "f": self._animated("pennant", Box(-6, -116, 72, 116), furnishings.pennant),
            "s": still("shield", Box(-40, -74, 80, 82), furnishings.shield()),
            "p": still("portrait", Box(-44, -84, 88, 104), furnishings.portrait()),
            "k": still("armour", Box(-32, -136, 72, 136), furnishings.armour()),
            "o": still("barrel", Box(-28, -54, 56, 54), furnishings.barrel()),
            "c": still("chain", Box(-8, -64, 16, 128), furnishings.chain(120)),
            "j": still("cage", Box(-34, -64, 68, 128), furnishings.cage()),
            "m": still("mushrooms", Box(-50, -72, 100, 72), furnishings.mushrooms()),
            "$": still("treasure", Box(-58, -56, 116, 56), furnishings.treasure()),
            "u": still("bush", Box(-46, -46, 92, 46), furnishings.bush()),
        }

    def _themed(self, theme: Theme) -> dict[str, Sprite]:
        still = self._gallery.still
        return {
            "w": still(f"window-{theme.name}", Box(-58, -164, 116, 174), furnishings.window(theme)),
            "n": still(f"banner-{theme.name}", Box(-44, -64, 88, 138),
                       furnishings.banner(BANNERS[theme])),
        }

    def _cloud(self, theme: Theme) -> Sprite:
        light = mix(theme.sky[1], WHITE, {RAMPARTS: 1, TOWER: 0.45, MOONLIT: 0.05}[theme])
        drawing = cloud(3, light, mix(light, theme.sky[0], 0.25))
        return self._gallery.still(f"cloud-{theme.name}", Box(-104, -80, 208, 82), drawing, 2)
