"""A night against bots in the terminal."""
