"""Duels as their screen sees them, and those that are played on this device."""
