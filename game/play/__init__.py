"""The ways to play, apart from their screens: what each game is for, and what it leaves in the save."""
