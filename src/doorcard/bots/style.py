"""The settings that make one bot play differently from another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    trials: int = 1024
    """How many ways it deals the unknown cards, for each estimate."""
    thorough: bool = False
    """Whether it plays the rest of the deal on the engine wherever a kernel cannot, which takes a second or so."""
    blur: float = 0.0
    """How far it misjudges its share of the pot: a standard deviation, relative to that share."""
    trust: float = 0.55
    """How far it believes that a bet means a good hand, from 0 to 1."""
    hope: float = 1.0
    """What it multiplies its share by, when it is asked to pay to stay in."""
    caution: float = 0.1
    """The part of the way from an average hand to a certain winner that it needs to bet. A raise needs twice that."""
    bluff: float = 0.12
    """How often it bets a poor hand when one rival is left."""
    trap: float = 0.1
    """How often it checks a strong hand, while there are rounds to come."""
    bids: tuple[float, float] = (0.15, 0.45)
    """The range of a bid, as a part of what the first pick is worth. Every bid is paid, even one that loses."""
