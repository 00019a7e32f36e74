"""The Night Run's screens."""
