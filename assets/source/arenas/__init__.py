"""The football arenas: their art and their Tiled maps."""
