"""The road through the districts, their chests, and the ending."""
