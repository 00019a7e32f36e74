"""The Night Run: a team of Mantimon fights on the match-3 board. See docs/night-run.md."""
