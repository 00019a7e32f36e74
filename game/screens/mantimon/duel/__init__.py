"""The duel: a session decides, and the table shows what it decided."""
