"""Online play: the same screens, on an account that a duel server keeps."""
