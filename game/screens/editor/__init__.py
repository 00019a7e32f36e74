"""The stage editor, and the workshop that lists a player's own stages."""
