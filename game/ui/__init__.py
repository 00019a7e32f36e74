"""Layouts, widgets, text, sprites and motion. Nothing here knows the rules of a game."""
