"""What every other part builds on: checked JSON reading, seeded chance, and where data lives."""
