"""Turns the sources in assets/ and web_template/ into the files that the game loads."""
