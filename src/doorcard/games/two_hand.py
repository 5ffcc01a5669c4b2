"""Two-hand games."""

from doorcard.engine.game import Game
from doorcard.engine.prizes import Prize
from doorcard.games.bases import SEVEN_STUD
from doorcard.games.entry import Family
from doorcard.mechanics.bet import Bet
from doorcard.mechanics.piles import SetFiveAndTwo
from doorcard.ranking import HIGH, TWO_CARD

FAMILY = Family("Two-hand games")


@FAMILY.game("Cowpie", (3, 7), "Split your seven cards into a hand of five and a hand of two; each wins half.")
def cowpie() -> Game:
    prizes = [Prize("five-card", HIGH, piles=("five-card",)), Prize("two-card", TWO_CARD, piles=("two-card",))]
    return SEVEN_STUD.plus(SetFiveAndTwo(), Bet()).but(prizes=prizes)
