"""A game is a frozen value: steps (what happens), rules (what reacts, and what is wild) and prizes (who wins)."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from doorcard.engine.hand import Hand
from doorcard.engine.limits import Limit, Spread
from doorcard.engine.prizes import Prize
from doorcard.engine.rules import Rule
from doorcard.engine.shuffle import make_secret
from doorcard.engine.stakes import Stakes
from doorcard.engine.terms import LastCard, Terms

if TYPE_CHECKING:
    from doorcard.engine.decisions import Flow
    from doorcard.engine.table import Table

_HOUSE_STAKES = Stakes()


class Step(ABC):
    """One thing that happens in a deal. It is immutable: its state lives in `play`'s locals, or in a `Slot`."""

    tags: ClassVar[tuple[str, ...]] = ()
    """The mechanics that it gives a game, for searching the catalogue."""
    bets: ClassVar[bool] = False
    """Whether it holds betting."""
    declares: ClassVar[bool] = False
    redeals: ClassVar[bool] = False
    """Whether it can carry the pot to another deal."""

    @property
    def gives(self) -> str:
        """The cards that each player gains by it, on balance: `D` down, `U` up, `B` down and unseen."""
        return ""

    @abstractmethod
    def play(self, table: Table) -> Flow[None]: ...

    @abstractmethod
    def describe(self) -> str:
        """The step in a sentence or two, for a newcomer."""


@dataclass(frozen=True, repr=False)
class Game:
    steps: Sequence[Step]
    rules: Sequence[Rule] = ()
    prizes: Sequence[Prize] = (Prize(),)
    limit: Limit = field(default_factory=Spread)
    ante: bool = True
    last_card: LastCard | None = None
    share_ties: bool = False
    open_pair: bool = False
    max_deals: int = 20
    consent: bool = False
    """Whether every player must agree before it is dealt."""

    id: str = "custom"
    name: str = "Custom game"
    max_players: int = 12
    options: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The options chosen, as text. With the id, they make this game again."""

    def __post_init__(self) -> None:
        for name in ("steps", "rules", "prizes"):
            object.__setattr__(self, name, tuple(getattr(self, name)))

    def __repr__(self) -> str:
        return f"<Game {' '.join([self.id, *(f'{name}={value}' for name, value in self.options.items())])}>"

    def to_dict(self) -> dict[str, Any]:
        """All that the registry needs to make this game again."""
        return {"id": self.id, "name": self.name, "options": dict(self.options)}

    def but(self, **changes: Any) -> Game:
        """This game with some fields replaced."""
        return replace(self, **changes)

    def plus(self, *additions: Rule | Step) -> Game:
        """This game with more rules, or more steps at the end."""
        return self.but(
            rules=(*self.rules, *(rule for rule in additions if isinstance(rule, Rule))),
            steps=(*self.steps, *(step for step in additions if isinstance(step, Step))),
        )

    @cached_property
    def terms(self) -> Terms:
        """The terms that each deal starts under."""
        return Terms(tuple(self.rules), tuple(self.prizes), self.last_card, self.share_ties, self.declares)

    @cached_property
    def shape(self) -> str:
        """The cards that a player who stays to the end is given, in the letters of `Step.gives`."""
        return "".join(step.gives for step in self.steps)

    @cached_property
    def last_street(self) -> int:
        """The index of the last step that gives cards."""
        return max((index for index, step in enumerate(self.steps) if step.gives), default=-1)

    @property
    def tags(self) -> set[str]:
        """The mechanics that it is made of."""
        return {tag for parts in (self.steps, self.rules, self.prizes) for part in parts for tag in part.tags}

    @property
    def redeals(self) -> bool:
        return any(step.redeals for step in self.steps) or any(rule.redeals for rule in self.rules)

    @property
    def declares(self) -> bool:
        return any(step.declares for step in self.steps)

    def deal(
        self,
        stacks: Sequence[int],
        *,
        stakes: Stakes = _HOUSE_STAKES,
        seed: int | str | None = None,
        deck: str | Sequence[str] | None = None,
        names: Sequence[str] | None = None,
        secret: bytes | None = None,
    ) -> Hand:
        """Start a hand. Seat 0 is on the dealer's left, and the last seat deals.

        `deck` stacks the top of the first shuffle, or, as a list, of each whole-deck shuffle in turn. The rest comes
        from `secret` (an earlier hand's, to replay it), else from `seed`, else from the operating system.
        """
        return Hand(self, stacks, stakes, make_secret(seed) if secret is None else secret, deck, names)
