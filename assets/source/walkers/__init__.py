"""Draws the clubhouse's people: the ten footballers in tracksuits, and the NPCs."""
