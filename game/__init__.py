"""Pho Logic: a Vietnamese night market of games."""
