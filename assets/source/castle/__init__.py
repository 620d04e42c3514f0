"""The castle race: its tilesets, its props and its five levels."""
