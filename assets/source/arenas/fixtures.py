"""What the game itself draws and moves on a pitch: bumpers, wind, ice and ledges.

Each `x` is from the map's left edge, and each height is above the floor, in pixels.
"""

from dataclasses import dataclass, replace

from tiled import MapObject

ICE_DEPTH = 30
LEDGE_THICKNESS = 20


@dataclass(frozen=True)
class Bumper:
    x: int  # Of its centre, as is the height.
    height: int
    diameter: int = 90

    def reflection(self, map_width: int) -> "Bumper":
        return replace(self, x=map_width - self.x)

    def marker(self, floor: int) -> MapObject:
        radius = self.diameter / 2
        return MapObject(self.x - radius, floor - self.height - radius, self.diameter, self.diameter,
                         type="pitch-bumper")


@dataclass(frozen=True)
class Wind:
    x: int
    width: int
    bottom: int
    top: int | None = None  # Without one, it reaches the top of the map.
    push_x: float = 0
    push_y: float = 0

    def reflection(self, map_width: int) -> "Wind":
        return replace(self, x=map_width - self.x - self.width, push_x=-self.push_x)

    def marker(self, floor: int) -> MapObject:
        top = floor if self.top is None else self.top
        push = {"push-x": float(self.push_x), "push-y": float(self.push_y)}
        return MapObject(self.x, floor - top, self.width, top - self.bottom, type="pitch-wind",
                         properties=push)


@dataclass(frozen=True)
class Ice:
    x: int
    width: int

    def reflection(self, map_width: int) -> "Ice":
        return replace(self, x=map_width - self.x - self.width)

    def marker(self, floor: int) -> MapObject:
        return MapObject(self.x, floor - ICE_DEPTH, self.width, ICE_DEPTH, type="pitch-ice")


@dataclass(frozen=True)
class Ledge:
    x: int
    width: int
    height: int  # Of its top.
    seconds: int  # There and back.
    travel_x: int = 0
    travel_y: int = 0

    def reflection(self, map_width: int) -> "Ledge":
        return replace(self, x=map_width - self.x - self.width, travel_x=-self.travel_x)

    def marker(self, floor: int) -> MapObject:
        journey = {"travel-x": self.travel_x, "travel-y": self.travel_y, "seconds": self.seconds}
        return MapObject(self.x, floor - self.height, self.width, LEDGE_THICKNESS,
                         type="pitch-platform", properties=journey)


Fixture = Bumper | Wind | Ice | Ledge
