"""Draws the footballers, the ball and the sprites of a match."""
