"""Draws the footballers, the ball and the small match sprites."""
