"""How a card looks and sounds, at any size and on any screen."""
