"""All that touches pixels. The rest of the game says what to draw to a `Painter`, and never sees a surface."""
