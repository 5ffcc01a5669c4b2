"""Exchange games."""

from doorcard.games.entry import Family

FAMILY = Family("Exchange games")
