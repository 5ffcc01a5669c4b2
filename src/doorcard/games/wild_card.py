"""Wild-card games."""

from typing import Annotated, cast

from doorcard.cards import QUEEN, of_rank
from doorcard.engine.game import Game
from doorcard.errors import OptionError
from doorcard.games.bases import SEVEN_STUD
from doorcard.games.entry import Family
from doorcard.games.kinds import Flag, OneOf, Price
from doorcard.mechanics.follow import FollowTheQueen, LastQueen
from doorcard.mechanics.reactions import Wench, WildPrice

FAMILY = Family("Wild-card games")


@FAMILY.game(
    "Follow the Queen",
    (3, 7),
    "Queens are wild, and so is whatever is dealt up after the last one.",
    rulings=["With followers=all, a queen turned in the middle leaves the earlier followers wild."],
)
def follow_the_queen(
    queens_wild: Annotated[bool, Flag("Queens themselves are wild.")] = True,
    followers: Annotated[str, OneOf("Which followers are wild.", ("last", "all"))] = "last",
    last_queen: Annotated[
        str, OneOf("What is wild if the last up card is a queen.", ("middle", "queens-only", "nothing"))
    ] = "middle",
    wild_price: Annotated[int, Price("Pay this, or fold, for a face-up queen.")] = 0,
    wench: Annotated[bool, Flag("The queen of spades face up ends the deal, and everyone antes again.")] = False,
) -> Game:
    if last_queen == "queens-only" and not queens_wild:
        raise OptionError("Queens cannot be the only wilds when they are not wild; use last-queen=nothing.")
    return SEVEN_STUD.but(last_card="choice").plus(
        *[Wench(everyone=True)] * wench,
        FollowTheQueen(queens_wild, followers == "all", cast(LastQueen, last_queen)),
        *[WildPrice(wild_price, of_rank(QUEEN))] * bool(wild_price),
    )
