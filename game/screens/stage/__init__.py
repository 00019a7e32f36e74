"""The screen on which match-3 is played, in every mode, and its dialogs."""
