"""Games that change as they go."""

from doorcard.games.entry import Family

FAMILY = Family("Games that change as they go")
