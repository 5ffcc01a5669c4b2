"""Buying and choosing games."""

from doorcard.engine.game import Game
from doorcard.games.entry import Family
from doorcard.mechanics.auction import SealedAuction
from doorcard.mechanics.bet import Bet
from doorcard.mechanics.deal import Deal
from doorcard.mechanics.prizes import HIGH_LOW

FAMILY = Family("Buying and choosing games")


@FAMILY.game(
    "Auction",
    (3, 7),
    "Make sealed bids for first pick of the up cards, then split the pot high and low.",
    rulings=["Cards speak; it is also played with split=declare.", "A player short of the minimum bids all they have."],
)
def auction() -> Game:
    return Game([Deal("DD"), *[SealedAuction()] * 5, Bet()], prizes=HIGH_LOW)
