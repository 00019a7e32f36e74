"""Who a player is, and what they own and keep."""
