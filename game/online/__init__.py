"""The page's client of a duel server: its connection, the account that it keeps, and its duels."""
