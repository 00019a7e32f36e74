"""Pyodide and pygame-ce for the bundled site: fetched or built once, then cut down to what the game needs."""
