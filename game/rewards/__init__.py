"""What a player has done, as events, and what each pays. The page and the server both ask here."""
