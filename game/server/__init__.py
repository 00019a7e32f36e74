"""Online duels: accounts, collections and matches, all decided here. Never sent to the browser."""
