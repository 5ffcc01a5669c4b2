"""Street patterns: `DDU | U | D |` is three streets, each followed by a betting round."""

import re

from doorcard.engine.game import Step
from doorcard.mechanics.bet import Bet, Opener
from doorcard.mechanics.deal import Deal


def streets(pattern: str, first: Opener | None = None) -> list[Step]:
    """The steps of a pattern. `first` opens the first betting round, if not the best hand showing."""
    steps: list[Step] = [Bet() if word == "|" else Deal(word) for word in re.findall(r"[DUB]+|\|", pattern)]
    if first:
        steps[steps.index(Bet())] = Bet(first)
    return steps
