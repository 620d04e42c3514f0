"""The levels, in the order that they are raced. Their layouts are in `plans/`."""

from dataclasses import dataclass

from .themes import DUNGEON, HALL, MOONLIT, RAMPARTS, TOWER, Theme


@dataclass(frozen=True)
class Level:
    name: str
    title: str
    theme: Theme
    horizon: int = 0  # The row that the distant hills stand on, if any sky shows.
    cellar: int | None = None  # The row from which the level is a dungeon.

    def theme_at(self, row: int) -> Theme:
        return DUNGEON if self.cellar is not None and row >= self.cellar else self.theme


LEVELS = (
    Level("castle-1", "The Great Hall", HALL),
    Level("castle-2", "Over the Moat", RAMPARTS, horizon=9),
    Level("castle-3", "Sunset Tower", TOWER, horizon=33),
    Level("castle-4", "Dungeon Doors", DUNGEON),
    Level("castle-5", "The Moonlit Keep", MOONLIT, horizon=9, cellar=20),
)
