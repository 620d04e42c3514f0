"""The clubhouse, where players arrive: its art and its Tiled map."""
