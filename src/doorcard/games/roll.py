"""Roll-your-own games."""

from doorcard.games.entry import Family

FAMILY = Family("Roll-your-own games")
