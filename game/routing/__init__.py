"""Where a player can be, as values, and the links that name those places."""
