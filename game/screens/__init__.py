"""One module or folder a screen. Screens join the rules and the save to the ui."""
