"""Hand values: high, the lows and the odd rankings, with any number of cards and of wilds."""

from doorcard.ranking.base import HandValue, Play, Ranking
from doorcard.ranking.best_flush import BEST_FLUSH
from doorcard.ranking.canadian import CANADIAN
from doorcard.ranking.high import HIGH
from doorcard.ranking.low import ACE_TO_FIVE, ACE_TO_SIX, DEUCE_TO_SEVEN, LowRanking
from doorcard.ranking.registry import LOWS, RANKINGS, evaluate
from doorcard.ranking.short import THREE_CARD, TWO_CARD

__all__ = [
    "ACE_TO_FIVE",
    "ACE_TO_SIX",
    "BEST_FLUSH",
    "CANADIAN",
    "DEUCE_TO_SEVEN",
    "HIGH",
    "LOWS",
    "RANKINGS",
    "THREE_CARD",
    "TWO_CARD",
    "HandValue",
    "LowRanking",
    "Play",
    "Ranking",
    "evaluate",
]
