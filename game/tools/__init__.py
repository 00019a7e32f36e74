"""The command line. Never sent to the browser."""
