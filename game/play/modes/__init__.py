"""The ways to play a stage. A mode says what a game is called, what it leaves in the save and where it leads."""
