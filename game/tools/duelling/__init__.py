"""Bots at Mantimon by the thousand games: the search for good decks, and the fitting of Hard's weights."""
