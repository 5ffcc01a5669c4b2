"""What a seat can expect from the hand: its share of the pot, and how large that pot will grow."""

from functools import cached_property
from random import Random
from typing import NamedTuple

from doorcard.bots.style import Style
from doorcard.engine.views import View
from doorcard.odds import Spot
from doorcard.odds.results import percent

_TELLS = {"bet": 0.7, "complete": 0.5, "raise": 1.0, "call": 0.1}
"""How much each kind of wager says about a player's hidden cards."""
_MOST_TOLD = 3.0
_WILD_BETTING = 4
"""How many bets and raises by the others, in one deal, halve the trust in them."""
_USUAL_ROUND = 2
"""The minimum bets that each player puts in, in a round of betting or buying."""


class Hint(NamedTuple):
    answer: object
    """An answer that the decision accepts."""
    text: str
    """The answer in words, and why."""


def about(share: float) -> str:
    """An estimate in words: "about 40%", "over 99%"."""
    words = percent(share)
    return f"about {words}" if words[0].isdigit() else words


class Outlook:
    """Made for one decision. All its estimates deal the same cards, so that alternatives compare fairly."""

    def __init__(self, view: View, seat: int, style: Style, random: Random) -> None:
        self.view, self.seat, self.style = view, seat, style
        self.spot = Spot.of(view)
        self.rivals = len(view.position.holdings) - 1
        self.fair = 1 / (self.rivals + 1)
        """An average hand's share."""
        self.pot = view.pot - sum(pot.amount for pot in view.pots if seat not in pot.players)
        self.later = view.game.steps[view.step + 1 :]
        self.rounds = sum(step.bets for step in self.later)
        """The betting rounds to come."""
        self._random = random
        self._seed = random.getrandbits(32)

    def share(self, spot: Spot) -> float:
        """The seat's part of the pot in some spot, allowing for what the others' bets say about their cards.

        If a rival's hand is the best of 1 + k random ones, a chance p of beating it becomes p ** (1 + k).
        """
        style, chances = self.style, spot.chances(self.seat, self.style.trials, self._seed)
        share, wins = chances.share, chances.prizes.values()
        if any(wins):
            kept = sum(win ** (1 + self._told / self.rivals) for win in wins) / sum(wins)
            share *= 1 - self._trust * (1 - kept)
        share += chances.carried * self.fair
        if style.blur:
            share *= 1 + self._random.gauss(0, style.blur) * (1 - share)
        return min(1, max(0, share))

    def worth(self, share: float, price: float = 0) -> float:
        """The chips that a share is worth, after a price. Later rounds add to that only for a hand that is ahead."""
        rounds = self.rounds + sum("buying" in step.tags for step in self.later)
        outlay = min(self.view.seats[self.seat].stack, rounds * _USUAL_ROUND * self.view.stakes.min_bet)
        return share * (self.pot + price) - price + outlay * max(0, share / self.fair - 1)

    @property
    def secretive(self) -> bool:
        """Whether the seat knows a card of its own that the others do not."""
        return any(held.card and not held.public for held in self.view.cards_of(self.seat))

    @cached_property
    def _trust(self) -> float:
        """They cannot all have it every time: the wilder the betting, the less it is believed."""
        raises = sum(seat != self.seat and reason in ("bet", "raise") for seat, reason, _ in self.view.actions)
        return self.style.trust / (1 + (raises / _WILD_BETTING) ** 4)

    @cached_property
    def _told(self) -> float:
        """The k of all the rivals together. Wagers tell only of cards that their maker can see and this seat cannot."""
        view = self.view
        blind = not self.secretive and any(not held.card for held in view.cards_of(self.seat))
        if blind or any("odd winner" in prize.tags for prize in view.terms.prizes):
            return 0
        told = 0.0
        for seat, (_, hidden, coming) in self.spot.players.items():
            if seat != self.seat and hidden:
                tells = sum(_TELLS.get(reason, 0) for who, reason, _ in view.actions if who == seat)
                told += min(_MOST_TOLD, tells) * hidden / (hidden + len(coming) / 2)
        return told
