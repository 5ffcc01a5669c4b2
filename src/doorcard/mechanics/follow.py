"""Wild ranks that the order of the up cards decides."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from doorcard.cards import ACE, QUEEN, describe_set, of_ranks, parse_set, rank_bits, rank_name
from doorcard.engine.position import Fact, Position
from doorcard.engine.rules import ChangingWild
from doorcard.engine.voice import capital
from doorcard.errors import OptionError, quoted

_QUEENS = 1 << (QUEEN - 2)
LastQueen = Literal["middle", "queens-only", "nothing"]


def parse_ranks(text: str) -> int:
    """A referee's answer about wild ranks, as thirteen bits: `9`, `4 9` or `none`."""
    return 0 if text.strip().lower() in ("none", "no", "nothing", "-") else rank_bits(parse_set(text))


def parse_wild_rank(text: str) -> int:
    """The same, where at most one rank can be wild."""
    ranks = parse_ranks(text)
    if ranks.bit_count() > 1:
        raise OptionError(f"Only one rank can be wild here, not {quoted(text)}.")
    return ranks


class Following(NamedTuple):
    wild: int
    """The wild ranks, as thirteen bits."""
    waiting: bool = False
    """Whether the next up card names a wild rank."""


@dataclass(frozen=True)
class WildAfterQueen(ChangingWild[Following]):
    fact = Fact(
        "follower",
        "Which rank followed the last queen? Say none if no rank did, and Q if the last up card was a queen.",
        parse_ranks,
    )
    queens_wild: bool = True
    keep_followers: bool = False
    last_queen: LastQueen = "middle"

    @property
    def start(self) -> Following:
        return Following(_QUEENS if self.queens_wild else 0)

    def advance(self, state: Following, rank: int, pairs: bool) -> Following:
        if rank == QUEEN:
            return Following(state.wild, waiting=True)
        return Following(self._kept(state) | 1 << (rank - 2)) if state.waiting else state

    def ranks(self, state: Following) -> int:
        return state.wild

    def told(self, value: int) -> Following:
        return Following(self.start.wild | value & ~_QUEENS, waiting=bool(value & _QUEENS))

    def needs_card(self, state: Following) -> bool:
        return state.waiting and self.last_queen == "middle"

    def finish(self, state: Following, middle: int | None) -> Following:
        if not state.waiting:
            return state
        if self.last_queen != "middle":
            return self.start if self.last_queen == "queens-only" else Following(0)
        if middle == QUEEN:
            return Following(self._kept(state))
        return self.advance(state, middle, pairs=False) if middle else state

    def _kept(self, state: Following) -> int:
        return state.wild if self.keep_followers else self.start.wild

    def wild_news(self, position: Position) -> str:
        followers = self.state(position).wild & ~_QUEENS
        return f"{capital(describe_set(of_ranks(followers)))} follow the queen" if followers else ""

    def describe(self) -> str:
        earlier = "as well as any that did so before" if self.keep_followers else "in place of the last one that did"
        ending = {
            "middle": "one more card is turned in the middle to name the follower; nobody shares it",
            "queens-only": "only queens are wild",
            "nothing": "nothing is wild",
        }[self.last_queen]
        return (
            f"Queens are {'' if self.queens_wild else 'not '}wild. The next up card after a face-up queen, whoever gets"
            f" it, makes its rank wild, {earlier}. If the hand's last up card is a queen, {ending}."
        )


@dataclass(frozen=True)
class WildAfterPair(ChangingWild[Following]):
    fact = Fact("wild", "Which rank was dealt up after the last pair? Say none if nothing is wild.", parse_wild_rank)

    @property
    def start(self) -> Following:
        return Following(0)

    def advance(self, state: Following, rank: int, pairs: bool) -> Following:
        return Following(1 << (rank - 2) if state.waiting else state.wild, waiting=pairs)

    def ranks(self, state: Following) -> int:
        return state.wild

    def told(self, value: int) -> Following:
        return Following(value)

    def finish(self, state: Following, middle: int | None) -> Following:
        return self.start if state.waiting else state

    def wild_news(self, position: Position) -> str:
        if wild := self.state(position).wild:
            return f"{capital(describe_set(of_ranks(wild)))} follow the pair"
        return "The last up card made a pair" if self.running(position).waiting and position.dealt else ""

    def describe(self) -> str:
        return (
            "When an up card pairs another of that player's up cards, the next up card, whoever gets it, makes its rank"
            " wild in place of the last one that did. If the hand's last up card makes a pair, nothing is wild."
        )


@dataclass(frozen=True)
class ClimbingWild(ChangingWild[int]):
    """Its state is how many ranks, from the deuce, have come up in turn."""

    fact = Fact("wild", "Which rank did the run of up cards reach? Say none if no deuce came up.", parse_wild_rank)

    @property
    def start(self) -> int:
        return 0

    def advance(self, state: int, rank: int, pairs: bool) -> int:
        return state + (rank == state + 2)

    def ranks(self, state: int) -> int:
        return 1 << state >> 1

    def told(self, value: int) -> int:
        return value.bit_length()

    def wild_news(self, position: Position) -> str:
        due = self.state(position) + 2
        if position.dealt or due > ACE:
            return ""
        return f"{capital(rank_name(due, plural=True))} become wild when one is next dealt up"

    def describe(self) -> str:
        return (
            "The first deuce dealt up makes deuces wild. A three dealt up after that makes threes wild instead, and so"
            " on up to the ace. A card that came before its turn does not count."
        )
