"""The clubhouse's residents, each of whom teaches a part of the game."""

from .coach import COACH
from .drone import DRONE
from .groundskeeper import GROUNDSKEEPER
from .knight import KNIGHT
from .swimmer import SWIMMER

NPCS = (COACH, KNIGHT, DRONE, SWIMMER, GROUNDSKEEPER)
