"""How a game is played: steps (what happens), rules (what reacts, and what is wild) and prizes (who wins)."""

from __future__ import annotations

import itertools
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from doorcard.cards import JOKERS, Card, deck_of, set_of
from doorcard.engine.decisions import Flow
from doorcard.engine.limits import Limit, Spread
from doorcard.engine.parts import Part
from doorcard.engine.prizes import Prize
from doorcard.engine.rules import Resizing, Rule, WildJokers
from doorcard.engine.stakes import MAX_SEATS
from doorcard.engine.terms import LastCard, Terms
from doorcard.engine.verdict import Bank
from doorcard.engine.zones import Shape, is_board
from doorcard.fields import TABLE_ANTE, AnteSize, Number, Price, Rank

if TYPE_CHECKING:
    from doorcard.engine.table import Table


class Step(Part, ABC):
    """One thing that happens in a deal. Its state lives in the locals of `play`, or under a `StateKey`."""

    @abstractmethod
    def play(self, table: Table) -> Flow[None]:
        """Act on the table, yielding any decisions. After any yield, a player may be gone."""

    @abstractmethod
    def describe(self) -> str:
        """The step in a sentence or two, for a newcomer."""

    def goal(self, prize: Prize) -> str:
        """How the game is won, in a sentence, if the step settles up in a way that the prize does not tell."""
        return ""

    def check(self, game: Ruleset, index: int) -> None:
        """Raise an `OptionError` if it cannot be played as this step of this game."""
        return

    @property
    def inner(self) -> Sequence[Step]:
        """The steps that it may play as part of itself."""
        return ()

    @property
    def rules(self) -> Sequence[Rule]:
        """The rules that a game has by having this step."""
        return ()

    @property
    def gives(self) -> str:
        """Each player's new cards: `D` down, `U` up, `B` seen by nobody, `F` by all but its player."""
        return ""

    def reshape(self, hand: str) -> str:
        """A player's cards after the step, given those before it, in the letters of `gives`."""
        return hand + self.gives

    @property
    def lays(self) -> Mapping[str, int]:
        """The table zones that it puts cards in for other parts to use, and how many it takes off the deck for each."""
        return {}

    @property
    def asks(self) -> Mapping[str, str]:
        """The table zones that decide who wins, each with the question that a referee asks for its cards."""
        return {}

    @property
    def watches(self) -> Sequence[str]:
        """The table zones whose cards it reads the rank of."""
        return ()

    @property
    def board_shape(self) -> Shape | None:
        """The shape in which it lays the shared cards, if not a row."""
        return None

    @property
    def resizes(self) -> Resizing | None:
        """What it can do to some hands and not to others."""
        return None

    @property
    def turns_up(self) -> bool:
        """Whether some players may come to have more up cards in it than others."""
        return False

    @property
    def counts_cards(self) -> bool:
        """Whether every player must have just the cards that the deal gives, so that none can be a shared one."""
        return False

    @property
    def settles(self) -> bool:
        """Whether it decides by itself who wins and who pays, with no ordinary showdown."""
        return False

    @property
    def bets(self) -> bool:
        """Whether it holds betting."""
        return False

    @property
    def sells(self) -> bool:
        """Whether players pay for what they get in it."""
        return False

    @property
    def declares(self) -> bool:
        """Whether players say in it which prizes they play for."""
        return False

    @property
    def both_ways(self) -> bool:
        """Whether they may say both."""
        return False

    @property
    def no_peek(self) -> bool:
        """Whether players turn their cards in it until only one is left."""
        return False

    @property
    def bank(self) -> Bank | None:
        """How it pays, if it settles each hand against the dealer's, with no pot."""
        return None

    @property
    def redeals(self) -> bool:
        """Whether it can carry the pot to another deal."""
        return False

    def openers(self, deal: int) -> int | None:
        """The rank of the least pair that may make its first bet, if there is one. The first deal is 1."""
        return None


@dataclass(frozen=True, repr=False)
class Ruleset:
    steps: Annotated[Sequence[Step], "What happens in a deal, in order."]
    rules: Annotated[Sequence[Rule], "What is wild, and what reacts to a card or a showdown."] = ()
    prizes: Annotated[Sequence[Prize], "Who wins. The prizes share each pot equally."] = (Prize(),)
    limit: Annotated[Limit, "How much may be bet."] = field(default_factory=Spread)
    ante: Annotated[int, AnteSize("True for the table's ante, false for none, or so many minimum bets.")] = TABLE_ANTE
    last_card: Annotated[LastCard | None, "How the last card is dealt, if not as its step says."] = None
    share_ties: Annotated[bool, "A player who declares both ways survives a tie."] = False
    open_pair: Annotated[bool, "Once a pair shows, the higher limit applies."] = False
    max_deals: Annotated[int, Number("The most deals that one pot may take.", 1, 100)] = 20
    jokers: Annotated[int, Number("How many jokers the deck has.", 0, 2)] = 0
    joker: Annotated[Literal["wild", "bug"], "A bug is an ace, or completes a straight or a flush."] = "wild"
    lowest_rank: Annotated[int, Rank("The lowest rank in the deck.")] = 2
    cap: Annotated[int, Price("The most that matching the pot can cost; 0 for no cap.")] = 20
    max_players: Annotated[int, Number("The most players that it deals to.", 2, MAX_SEATS)] = MAX_SEATS

    def __post_init__(self) -> None:
        for name in ("steps", "rules", "prizes"):
            object.__setattr__(self, name, tuple(getattr(self, name)))
        if self.ante is True:
            object.__setattr__(self, "ante", TABLE_ANTE)

    def __getstate__(self) -> dict[str, Any]:
        """The fields alone, without the cached properties."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def but(self, **changes: Any) -> Self:
        """This game with some fields replaced."""
        return replace(self, **changes)

    def plus(self, *additions: Rule | Step) -> Self:
        """This game with more rules, or more steps at the end."""
        return self.but(
            rules=(*self.rules, *(rule for rule in additions if isinstance(rule, Rule))),
            steps=(*self.steps, *(step for step in additions if isinstance(step, Step))),
        )

    @cached_property
    def terms(self) -> Terms:
        """The terms that each deal starts under."""
        jokers = [WildJokers(set_of(JOKERS[: self.jokers]))] * (self.jokers > 0 and self.joker == "wild")
        goal = next((goal for step in self.steps for prize in self.prizes if (goal := step.goal(prize))), "")
        rules = (*self.rules, *jokers, *dict.fromkeys(rule for step in self.steps for rule in step.rules))
        return Terms(rules, tuple(self.prizes), self.last_card, self.share_ties, self.declares, goal)

    @cached_property
    def all_steps(self) -> tuple[Step, ...]:
        """Its steps, and those within them."""
        return tuple(each for step in self.steps for each in (step, *step.inner))

    @cached_property
    def reads_ups(self) -> bool:
        """Whether any part may go by the history of up cards."""
        return bool(self.terms.rules) or any(step.inner for step in self.steps)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return deck_of(self.jokers, self.lowest_rank)

    @cached_property
    def shapes(self) -> list[str]:
        """A player's cards before each step, and then after the last, in the letters of `Step.gives`."""
        return list(itertools.accumulate(self.steps, lambda hand, step: step.reshape(hand), initial=""))

    @property
    def shape(self) -> str:
        """The cards that a player who stays in ends with."""
        return self.shapes[-1]

    @cached_property
    def last_street(self) -> int:
        """The index of the last step that gives cards."""
        return max((index for index, step in enumerate(self.steps) if step.gives), default=-1)

    @cached_property
    def last_change(self) -> int:
        """The index of the last step that gives, turns or takes away every player's cards."""
        return max((index for index in range(len(self.steps)) if self.shapes[index] != self.shape), default=-1)

    @property
    def up_cards(self) -> int:
        """The most up cards that a player can come to hold."""
        if self.no_peek:
            return len(self.shape)
        last = self.last_card or ("up" if self.shape.endswith("U") else "down")
        return max(self.shape[:-1].count("U") + (last != "down"), any(step.turns_up for step in self.steps))

    @cached_property
    def discards(self) -> bool:
        """Whether players are dealt more cards than they end with."""
        return any(len(shape) > len(self.shape) for shape in self.shapes)

    @property
    def tags(self) -> set[str]:
        """Words to find it by in the catalogue."""
        return {tag for parts in (self.steps, self.rules, self.prizes) for part in parts for tag in part.tags}

    @cached_property
    def redeals(self) -> bool:
        return any(step.redeals for step in self.steps) or any(rule.redeals for rule in self.rules)

    @cached_property
    def declares(self) -> bool:
        return any(step.declares for step in self.steps)

    @property
    def declarations(self) -> list[str]:
        """What a player may declare."""
        both = ["both"] * any(step.both_ways for step in self.steps)
        return [*(prize.name for prize in self.prizes), *both] if self.declares else []

    @cached_property
    def no_peek(self) -> bool:
        return any(step.no_peek for step in self.steps)

    @cached_property
    def bank(self) -> Bank | None:
        return next((step.bank for step in self.steps if step.bank), None)

    @cached_property
    def bets(self) -> bool:
        return any(step.bets for step in self.steps)

    @cached_property
    def counts_cards(self) -> bool:
        return any(step.counts_cards for step in self.steps)

    @property
    def settles(self) -> bool:
        return any(step.settles for step in self.steps)

    @cached_property
    def boards(self) -> dict[str, int]:
        """How many cards each board has in the end, by its zone."""
        zones = dict.fromkeys(zone for step in self.steps for zone in step.lays if is_board(zone))
        return {zone: sum(step.lays.get(zone, 0) for step in self.steps) for zone in zones}

    @cached_property
    def board_shape(self) -> Shape | None:
        return next((step.board_shape for step in self.steps if step.board_shape), None)

    @property
    def uneven(self) -> bool:
        """Whether players can come to hold different numbers of cards."""
        return any(step.resizes for step in self.steps) or any(rule.resizes for rule in self.rules)

    def watches(self, zone: str) -> bool:
        """Whether some part reads the rank of the cards in a table zone."""
        return any(zone in step.watches for step in self.steps) or any(zone in rule.watches for rule in self.rules)

    def reads(self, zone: str) -> bool:
        """Whether the cards in a table zone matter to some part."""
        parts: list[Step | Rule] = [*self.steps, *self.rules]
        return any(zone in part.watches or zone in part.asks for part in parts)

    def laid(self, zone: str, before: int | None = None) -> bool:
        """Whether a rule or a step, or a step before a given index, puts cards in a table zone."""
        by_rules = filter(None, (rule.lays for rule in self.rules))
        return any(zone in step.lays for step in self.steps[:before]) or zone in by_rules
