"""The deals that most games start from, and the options that several of them share."""

from typing import Annotated

from doorcard.engine.game import Game
from doorcard.games.kinds import Flag, Number, OneOf, Price
from doorcard.mechanics.bet import Bet
from doorcard.mechanics.draw import Draw
from doorcard.mechanics.patterns import streets

SEVEN = "DDU | U | U | U | D |"
SIX = "DDU | U | U | D |"
FIVE = "DU | U | U | D |"

SEVEN_STUD = Game(streets(SEVEN))
SIX_STUD = Game(streets(SIX))

Form = Annotated[str, OneOf("Deal it as stud, or as five-card draw for up to seven.", ("stud", "draw"))]
MaxDraw = Annotated[int, Number("How many cards a player may swap.", 1, 5)]
FourPrice = Annotated[int, Price("What the extra card for a four costs; 0 makes it free and automatic.")]
Rainout = Annotated[bool, Flag("The queen of spades face up is a rainout, and the pot stays for a new deal.")]


def draw(swap: Draw | None = None, opening: str = "DDDDD") -> Game:
    return Game([*streets(f"{opening} |"), swap or Draw(), Bet()], max_players=7)


def stud_or_draw(form: str, pattern: str = FIVE) -> Game:
    return draw() if form == "draw" else Game(streets(pattern))
