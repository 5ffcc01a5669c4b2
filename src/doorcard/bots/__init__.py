"""Players that see only a view."""

from doorcard.bots.base import Bot, Caller, Raiser, RandomBot
from doorcard.bots.steady import Steady
from doorcard.errors import UnknownNameError, quoted

__all__ = ["DEFAULT", "TABLE_BOTS", "Bot", "bot_class", "bot_name", "make_bot"]

_BOTS: dict[str, type[Bot]] = {"random": RandomBot, "caller": Caller, "raiser": Raiser, "steady": Steady}
TABLE_BOTS = {"steady": "Bets when ahead, and folds when beaten.", "caller": "Never folds and never raises."}
"""The bots that a table offers, each with a line about it."""
DEFAULT = "steady"


def make_bot(name: str, seed: int | str | None = None) -> Bot:
    """A built-in bot. It never imports anything, so the name may come from a browser."""
    return bot_class(name)(seed)


def bot_class(bot: str | type[Bot]) -> type[Bot]:
    """A built-in bot's class by its name, or a class of one's own as it is."""
    if isinstance(bot, type) and issubclass(bot, Bot):
        return bot
    if not isinstance(bot, str):
        raise UnknownNameError(f"A bot is a name or a subclass of doorcard.Bot, not {quoted(bot)}.")
    if bot not in _BOTS:
        raise UnknownNameError(f"There is no bot called {quoted(bot)}; the bots are {', '.join(_BOTS)}.")
    return _BOTS[bot]


def bot_name(kind: type[Bot]) -> str:
    """What `--bots` would call a class."""
    return next((name for name, known in _BOTS.items() if known is kind), f"{kind.__module__}:{kind.__qualname__}")
