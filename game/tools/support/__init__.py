"""What several commands and tools share."""
