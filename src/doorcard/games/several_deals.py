"""Games of several deals."""

from doorcard.engine.game import Game
from doorcard.games.bases import Form, stud_or_draw
from doorcard.games.entry import Family
from doorcard.mechanics.legs import Legs, Middle

FAMILY = Family("Games of several deals")


@FAMILY.game(
    "Mediocre",
    (3, 7),
    "The middle hand takes half the pot and a leg, and three legs take the rest.",
    rulings=[
        "There is no further ante.",
        "Each pot pays half to the middle hand among its own players, and only the main pot gives legs.",
        "On the last deal allowed, the most legs, that deal's included, take the whole pot.",
        "A side pot that the winner has no part in goes whole to the middle hand among its players.",
    ],
)
def mediocre(form: Form = "stud") -> Game:
    return stud_or_draw(form, "DU | U | U | U |").but(prizes=[Middle()], rules=[Legs()])
