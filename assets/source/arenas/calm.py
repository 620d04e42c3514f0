"""Quietens the scenery behind the action, so that the ball and the players are seen first."""

import re
from dataclasses import dataclass

COLOUR = re.compile(r'(?<=")#[0-9a-f]{6}(?=")')
MIDDLE_GREY = 140


@dataclass(frozen=True)
class Calm:
    """Draws colours towards a mid-tone, which white, yellow and deep blue all stand out from.

    A haze would do that too, but it greys the hues as fast as it flattens the light.
    """

    tone: str
    contrast: float  # The share that is kept, as is the saturation.
    saturation: float

    def __call__(self, colour: str) -> str:
        red, green, blue = channels = bytes.fromhex(colour[1:])
        light = 0.3 * red + 0.59 * green + 0.11 * blue
        lift = (light - MIDDLE_GREY) * self.contrast
        return "#" + bytes(
            min(255, max(0, round(base + lift + (channel - light) * self.saturation)))
            for base, channel in zip(bytes.fromhex(self.tone[1:]), channels)
        ).hex()

    def over(self, *parts: str) -> str:
        """The same drawing, with every colour calmed."""
        return COLOUR.sub(lambda found: self(found[0]), "".join(parts))
