"""How much may be bet in a round, and the few sizes that are worth weighing."""

import math
from bisect import bisect_right
from typing import NamedTuple

from doorcard.engine.decisions import Bet
from doorcard.engine.events import Log
from doorcard.engine.limits import NoLimit, PotLimit, Round
from doorcard.engine.pots import Chips
from doorcard.engine.views import View

SIZES = (0.5, 1, 2)
"""The bets that are weighed, as parts of the pot."""
_MOST_RAISES = 4
_NO_CHIPS = Chips((), (), [], Log())


class Limits(NamedTuple):
    """Of a bet, or of a raise above the call."""

    least: int
    most: float
    by_pot: bool
    cap: int
    """How many bets and raises are thought of."""


def limits_of(view: View, later: int) -> Limits:
    """For the round that is so many after this one."""
    game, stakes = view.game, view.stakes
    if isinstance(game.limit, NoLimit):
        return Limits(stakes.min_bet, math.inf, isinstance(game.limit, PotLimit), _MOST_RAISES)
    number = sum(step.bets for step in game.steps[: view.step]) + later
    amounts = game.limit.amounts(Round(stakes, _NO_CHIPS, number, stakes.min_bet), view.seat or 0)
    cap = _MOST_RAISES if stakes.raises is None else min(stakes.raises + 1, _MOST_RAISES + 2)
    return Limits(amounts[0], amounts[-1], False, cap)


def amounts_near(view: View, bet: Bet, pot: int, sizes: tuple[float, ...]) -> list[int]:
    """The legal amounts nearest below some parts of the pot, in whole minimum bets as people would bet them."""
    level, unit = bet.placed + bet.to_call, view.stakes.min_bet
    wanted = (round((level + part * (pot + bet.to_call)) / unit) * unit for part in sizes)
    return sorted({bet.amounts[max(bisect_right(bet.amounts, each) - 1, 0)] for each in wanted if bet.amounts})
