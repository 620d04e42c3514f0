"""The ball pit: a soft-play room and its Tiled map."""
