"""Players that see only a view."""

from doorcard.bots.base import Bot, Caller, RandomBot
from doorcard.bots.steady import Steady
from doorcard.errors import UnknownNameError, quoted, suggestion

__all__ = ["DEFAULT", "TABLE_BOTS", "Bot", "make_bot"]

_BOTS: dict[str, type[Bot]] = {"random": RandomBot, "caller": Caller, "steady": Steady}
TABLE_BOTS = {"steady": "Bets when ahead, and folds when beaten.", "caller": "Never folds and never raises."}
"""The bots that a table offers, each with a line about it."""
DEFAULT = "steady"


def make_bot(name: str, seed: int | str | None = None) -> Bot:
    """A built-in bot. It never imports anything, so the name may come from a browser."""
    if name not in _BOTS:
        raise UnknownNameError(f"There is no bot called {quoted(name)}{suggestion(name, _BOTS)}")
    return _BOTS[name](seed)
