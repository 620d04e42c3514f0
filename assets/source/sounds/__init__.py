"""Every sound in the game, synthesised."""
