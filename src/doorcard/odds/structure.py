"""What a game is made of, read from the traits of its parts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from doorcard.cards import CardSet, of_rank
from doorcard.engine import traits
from doorcard.engine.game import Game, Step
from doorcard.engine.position import Position
from doorcard.engine.prizes import Prize
from doorcard.engine.rules import ChangingWild, Rule
from doorcard.engine.terms import Terms
from doorcard.engine.traits import Trait, Traits
from doorcard.odds.kernels import codes
from doorcard.ranking import Ranking

T = TypeVar("T", bound=Trait)

_PURE_FUNCTIONS = {"wild", "readings", "review", "state", "running", "best", "score", "winners"}
_UNDERSTOOD = (Rule, ChangingWild, Prize)


def traits_of(part: object) -> Traits:
    found: Traits = getattr(part, "traits", ())
    return found


def trait_of(part: object, kind: type[T]) -> T | None:
    return next((trait for trait in traits_of(part) if isinstance(trait, kind)), None)


def is_described(part: Rule | Prize | Ranking) -> bool:
    """Whether a part's traits are at least as recent, in its line of descent, as its pure functions."""
    for cls in type(part).__mro__:
        if cls in _UNDERSTOOD or "traits" in vars(cls):
            return True
        if not _PURE_FUNCTIONS.isdisjoint(vars(cls)):
            break
    return False


@dataclass(frozen=True, eq=False)
class Structure:
    steps: Sequence[Step]
    terms: Terms

    def every(self, kind: type[T]) -> list[T]:
        return [trait for trait in self._traits if isinstance(trait, kind)]

    def first(self, kind: type[T]) -> T | None:
        return next(iter(self.every(kind)), None)

    @cached_property
    def _traits(self) -> list[Trait]:
        return [trait for part in (*self.steps, *self.terms.rules, *self.terms.prizes) for trait in traits_of(part)]

    @cached_property
    def letters(self) -> list[str]:
        """The cards that each step gives a player. A last card that is a matter of choice is taken down."""
        letters = [step.gives.replace("B", "D") for step in self.steps]
        last = max((index for index, given in enumerate(letters) if given), default=0)
        if self.terms.last_card and letters[last]:
            letters[last] = letters[last][:-1] + ("U" if self.terms.last_card == "up" else "D")
        return letters

    @cached_property
    def shape(self) -> str:
        return "".join(self.letters)

    @cached_property
    def omens(self) -> list[tuple[int, int, traits.Omen]]:
        """Each omen's step, and how many cards a player gets after it."""
        return [
            (index, len("".join(self.letters[index:])), omen)
            for index, step in enumerate(self.steps)
            if (omen := trait_of(step, traits.Omen))
        ]

    @cached_property
    def changing(self) -> list[ChangingWild[Any]]:
        return [rule for rule in self.terms.rules if isinstance(rule, ChangingWild)]

    @cached_property
    def public(self) -> list[Rule]:
        """The rules whose wilds are the same for everyone, whatever is dealt."""
        return [rule for rule in self.terms.wilding if trait_of(rule, traits.WildForAll)]

    @cached_property
    def earners(self) -> CardSet:
        return sum({of_rank(trait.rank) for trait in self.every(traits.EarnsCard)})

    @cached_property
    def races(self) -> bool:
        return bool(self.every(traits.Race))

    @cached_property
    def thins(self) -> bool:
        return bool(self.every(traits.Thins))

    @cached_property
    def bank(self) -> traits.Banked | None:
        return self.first(traits.Banked)

    @cached_property
    def legs(self) -> traits.TakesLegs | None:
        return self.first(traits.TakesLegs)

    @cached_property
    def zone(self) -> traits.TableCards | None:
        """The table zone that matters, besides the shared cards."""
        return self.first(traits.TableCards)

    @cached_property
    def roles(self) -> set[str]:
        return {trait.role for trait in self.every(traits.TableCards)}

    @cached_property
    def piles(self) -> dict[str, int]:
        """The size of each pile that a prize names."""
        return {name: prize.ranking.size for prize in self.terms.prizes for name in prize.piles}

    @cached_property
    def judged(self) -> list[Prize]:
        """The prizes, and then any that a winner must take as well."""
        return [*self.terms.prizes, *(trait.prize for trait in self.every(traits.AlsoNeeds))]

    @cached_property
    def described(self) -> bool:
        """Whether the traits tell all that the pure functions would."""
        parts: Iterable[Rule | Prize] = (*self.terms.rules, *self.judged)
        return all(map(is_described, parts)) and all(ranking_code(prize.ranking) is not None for prize in self.judged)

    def wild_text(self, position: Position) -> str:
        """What is wild, in a sentence, or nothing in a game that has no wilds."""
        return self.terms.wild_text(position) if self.terms.wilding or self.terms.rereading else ""

    @cached_property
    def reads_facing(self) -> bool:
        """Whether a hand's worth may depend on which of its cards are down."""
        holes = [*self.every(traits.WildLowestHole), *self.every(traits.WildMatchedHole)]
        return bool(holes) or any(top.down_only for top in self.every(traits.TopCard)) or not self.described

    @cached_property
    def compiled(self) -> bool:
        """Whether the kernels can play it."""
        last_words = len(self.terms.having("review")) + bool(self.bank)
        joins = self.every(traits.Joins)
        return (
            self.described
            and len(self.terms.prizes) + last_words <= codes.MOST_PRIZES
            and len(self.piles) <= codes.MOST_PILES
            and all(len(dict(join.pairs)) == len(join.pairs) for join in joins)
            and max(len(joins), len(self.changing), len(self.every(traits.WildWithout))) <= 1
        )


def ranking_code(ranking: Ranking) -> int | None:
    """The kernel that scores a ranking, leaving its trumps aside, if there is one."""
    if (trumps := trait_of(ranking, traits.Trumps)) and is_described(ranking):
        ranking = trumps.base
    return next((code for code, known in enumerate(codes.RANKINGS) if known is ranking), None)


class _Parts(tuple[Any, ...]):
    """A game's steps and terms as a key that goes by identity, since comparing them by value is slow."""

    def _marks(self) -> Iterator[object]:
        steps, terms = self
        yield from map(id, (steps, *terms.rules, None, *terms.prizes))
        yield terms.last_card, terms.share_ties

    def __hash__(self) -> int:
        return hash(tuple(self._marks()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Parts) and tuple(self._marks()) == tuple(other._marks())


@lru_cache(maxsize=128)
def _structure(parts: _Parts) -> Structure:
    return Structure(*parts)


def structure_of(game: Game, terms: Terms) -> Structure:
    return _structure(_Parts((game.steps, terms)))
