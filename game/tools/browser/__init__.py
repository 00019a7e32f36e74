"""Plays a built site in Chromium, for the tests, the benchmarks and the screenshots."""
