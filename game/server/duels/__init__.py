"""From waiting for a rival to the replay of a finished match."""
