"""What a bot is, and the two that think least."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any

from doorcard.engine.decisions import Decision
from doorcard.engine.views import View


class Bot(ABC):
    """A player that sees only its view. With the same seed, it plays the same way."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.random = Random(seed)

    @abstractmethod
    def decide(self, view: View, decision: Decision[Any]) -> object:
        """An answer that `decision` accepts."""


class RandomBot(Bot):
    def decide(self, view: View, decision: Decision[Any]) -> object:
        return decision.sample(self.random)


class Caller(Bot):
    def decide(self, view: View, decision: Decision[Any]) -> object:
        return decision.passive
