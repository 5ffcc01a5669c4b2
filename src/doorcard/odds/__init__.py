"""Who wins, and who is likely to: the referee, equity, and a seat's chances at the table.

Importing this loads neither NumPy nor Numba. They are loaded when odds are first worked out.
"""

from doorcard.odds.errors import MissingError, QuestionError
from doorcard.odds.results import Chances
from doorcard.odds.spot import Player, Spot, chances

__all__ = ["Chances", "MissingError", "Player", "QuestionError", "Spot", "chances"]
