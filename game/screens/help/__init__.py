"""The illustrated help. Its pictures are small games that the real rules play, so they cannot be wrong."""
