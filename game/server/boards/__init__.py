"""Who is best: at ranked duels, and at each day's puzzle and Night Run."""
