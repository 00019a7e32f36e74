"""Bots that play the Night Run, and what is learnt from their runs. The standard library is all that they need."""
