"""The words in which a step, rule, prize or ranking tells the odds and the referee what it does.

A part lists them in an attribute, `traits`. They are optional: a rule or prize that has none is asked through its pure
functions, one deal at a time, which is as right and some thousand times slower. So is a subclass that overrides one of
those functions without restating its traits.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from doorcard.cards import CardSet
from doorcard.engine.position import Fact, Side
from doorcard.engine.prizes import Prize
from doorcard.ranking import HandValue, Ranking


class Trait:
    pass


Traits: TypeAlias = tuple[Trait, ...]


# What is wild. A `ChangingWild` describes itself.


@dataclass(frozen=True)
class WildForAll(Trait):
    """The rule's wilds depend on no holding, and on no card to come but an `Omen`."""


@dataclass(frozen=True)
class WildLowestHole(Trait):
    side: Side | None = None


@dataclass(frozen=True)
class WildMatchedHole(Trait):
    with_matches: bool


@dataclass(frozen=True)
class WildWithout(Trait):
    """Some cards are wild in a hand that has none of the `spoilers`."""

    cards: CardSet
    spoilers: CardSet


@dataclass(frozen=True)
class Joins(Trait):
    """Once, cards of a pair of ranks may be joined into one wild, which makes the `bonus` cards wild too."""

    pairs: tuple[tuple[int, int], ...]
    """No rank comes first in two of them."""
    bonus: CardSet


# What happens to the cards. The odds play these out, and take whatever has no trait not to happen.


@dataclass(frozen=True)
class EarnsCard(Trait):
    """An up card of this rank brings its player one more down card."""

    rank: int


@dataclass(frozen=True)
class Omen(Trait):
    """At this step a table card is turned, and its rank is wild, is discarded by all, or puts out those who show it."""

    effect: Literal["wild", "discard", "out"]
    fact: Fact[Any] | None = None
    """The fact that records the rank."""


@dataclass(frozen=True)
class Thins(Trait):
    """Players throw cards away until their hands are the size of the game's shape."""


@dataclass(frozen=True)
class Passes(Trait):
    """Cards go from one hand to another, so hands differ in size."""


@dataclass(frozen=True)
class Race(Trait):
    """Players turn their down cards until they have the best hand showing, and the last one left wins."""


@dataclass(frozen=True)
class TableCards(Trait):
    """The cards in a table zone matter.

    In a `Race`, a `mark` must be beaten, a `ceiling` must not be, and a `deadly` rank must not be turned. At the
    showdown, a `rival` that beats the winner carries the pot.
    """

    zone: str
    role: Literal["mark", "ceiling", "deadly", "rival"]
    question: str
    """What a referee asks for them."""


@dataclass(frozen=True)
class ToldByCard(Trait):
    """The first table card gives this fact, which can read the card's rank."""

    fact: Fact[Any]


# Who wins.


@dataclass(frozen=True)
class Picks(Trait):
    """The prize goes to a hand other than the best."""

    place: Literal["second", "middle"]


@dataclass(frozen=True)
class TopCard(Trait):
    """The prize goes to the highest printed card of a suit."""

    suit: int
    down_only: bool


@dataclass(frozen=True)
class Trumps(Trait):
    """The ranking is `base`, but for hands with one of these numbers of a rank, which all get `score`."""

    rank: int
    counts: tuple[int, ...]
    score: int
    base: Ranking


@dataclass(frozen=True)
class Banked(Trait):
    """Each hand plays the last seat's alone, and wins if that scores less than it or than `qualifier`."""

    qualifier: int
    winnings: Callable[[HandValue, HandValue, int, int], int]
    """What a hand gains from the bank's, given its ante and its bet."""
    antes_bet: int = 2


@dataclass(frozen=True)
class AlsoNeeds(Trait):
    """Before the last deal allowed, the pot is carried unless a winner would take this prize too."""

    prize: Prize


@dataclass(frozen=True)
class TakesLegs(Trait):
    """Winners get a leg and half the pot. Those with the most take it all, at `needed` legs or in the last deal."""

    fact: Fact[Any]
    needed: int
