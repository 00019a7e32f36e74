"""The save: progress, boosters, games in progress, the player's own stages, settings, coins and cards."""
