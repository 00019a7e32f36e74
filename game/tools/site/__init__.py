"""Puts the static site together, writes it out and serves it."""
