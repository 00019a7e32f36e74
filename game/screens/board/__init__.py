"""A match-3 board on screen, for the stage, the help and the editor. Positions are in cells until they are drawn."""
