"""The match-3 rules, stage files and bots. Start at `game.py`; docs/rules.md has the rules in words."""
