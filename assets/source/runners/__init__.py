"""Draws the ten footballers as castle adventurers, and the ball pit's sprites."""
