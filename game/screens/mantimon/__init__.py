"""The screens of Mantimon, the card game."""
