"""Games that change as they go."""

from typing import Annotated

from doorcard.cards import HEARTS, JACK
from doorcard.engine.game import Game
from doorcard.games.bases import SEVEN_STUD
from doorcard.games.entry import Family
from doorcard.games.kinds import Flag, Price
from doorcard.games.shifts import USUAL_SHIFTS, GameNames, shift_to
from doorcard.mechanics.decree import HighOrLowByDecree, TurnDecree
from doorcard.mechanics.prizes import HIGH_LOW
from doorcard.mechanics.shift import NameTheGame
from doorcard.mechanics.steal import TakeACard

FAMILY = Family("Games that change as they go")


@FAMILY.game(
    "Dictator",
    (3, 7),
    "A table card says whether high or low wins, and the worst hand showing can pay to change it.",
    rulings=[
        "An ace as the first card means high-low, cards speak, and while that lasts the worst high hand may buy.",
        "A tie for the worst hand goes to the player nearest the dealer's left.",
        "Old table cards are mucked.",
    ],
)
def dictator(price: Annotated[int, Price("What a new table card costs.")] = 5) -> Game:
    opening, *rest = SEVEN_STUD.steps
    return Game([opening, TurnDecree(), *rest], [HighOrLowByDecree(price)], HIGH_LOW, last_card="choice")


@FAMILY.game(
    "Have a Heart",
    (3, 7),
    "Every heart dealt to you face up lets you take a card from another player.",
    rulings=["You must take a card.", "With trade, the card that you hand back may be the heart itself."],
)
def have_a_heart(trade: Annotated[bool, Flag("The taker hands back a card that lies the same way.")] = False) -> Game:
    return SEVEN_STUD.plus(TakeACard(HEARTS, trade))


@FAMILY.game(
    "Jack the Shifter",
    (3, 7),
    "Whoever gets a jack may change the game, in the middle of the hand.",
    rulings=[
        "A down jack is turned on its owner's betting turn, and does not count as dealt up.",
        "A named game brings its wilds, its rules and its way of winning, but not its limit or its bring-in.",
        "Follow the Queen, named after a queen was the last up card of the hand, turns its middle card then.",
        "A new deal for the same pot starts as plain stud again.",
    ],
)
def jack_the_shifter(
    games: Annotated[tuple[str, ...], GameNames("The games that a jack may name.")] = USUAL_SHIFTS,
) -> Game:
    shifts = tuple(map(shift_to, games))
    return SEVEN_STUD.plus(NameTheGame(JACK, shifts)).but(consent=any(shift.game.consent for shift in shifts))
