"""Mantimon: its cards, rules, AI, decks and economy. Standard library only."""
